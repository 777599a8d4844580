#include "tests/fuzz/fuzz.hpp"

#include "engine/game/catalog.hpp"
#include "engine/game/notation.hpp"
#include "engine/record/notations.hpp"
#include "engine/support/text.hpp"
#include "protocol/loop/command.hpp"
#include "protocol/settings/options.hpp"
#include "protocol/uci/go.hpp"

#include <algorithm>

namespace bagh::fuzz {
namespace {

void fuzzVariants(std::string_view text) {
    const auto catalog = Catalog::parse(text);
    if (!accepted(catalog)) return;
    Game game{Rules(catalog->variants().back())};
    for (std::size_t ply = 0; ply < 12 && !game.isOver(); ++ply) {
        const MoveList moves = game.legalMoves();
        game.play(moves[(text.size() + ply) % moves.size()]);
    }
    checkGame(game);
}

void fuzzPosition(const Rules& rules, std::string_view line) {
    if (const auto game = readGame(rules, line); accepted(game)) checkGame(*game);
}

void fuzzOption(std::string_view assignment, Settings& settings) {
    const std::size_t end = std::min(assignment.find(" value "), assignment.size());
    const auto option = findOption(assignment.substr(0, end));
    // Setting a file option would read whatever file the input names.
    if (!accepted(option) || (*option)->type == OptionType::file) return;
    const std::string before = (*option)->get(settings);
    const std::string_view value = assignment.substr(std::min(end + 7, assignment.size()));
    if (!accepted((*option)->set(settings, value)))
        expect((*option)->get(settings) == before, "a refusal changes nothing");
    expect(static_cast<bool>(Rules::make(settings.variant, settings.house)), "the settings make a game");
}

/// Reads commands as the protocol loop does, but starts no search: the input could make that endless.
void fuzzCommands(std::string_view bytes) {
    const std::size_t chunk = 1 + (bytes.size() % 64);
    LineReader reader([&](std::span<char> buffer) -> Result<std::size_t> {
        const std::size_t count = bytes.copy(buffer.data(), std::min(chunk, buffer.size()));
        bytes.remove_prefix(count);
        return count;
    });
    Settings settings;
    std::optional<Game> game(settings.rules());
    while (const auto line = reader.next()) {
        const auto command = protocol::Command::from(*line);
        if (!command) continue;
        if (command->name() == "position") {
            const auto parsed = parseGame(settings.rules(), command->arguments());
            game = accepted(parsed) ? std::optional(*parsed) : std::nullopt;
            if (game) checkGame(*game);
        } else if (command->name() == "go") {
            const protocol::Go go = parseGo(command->arguments(), game, protocol::Flavour::uci);
            if (go.fault) checkLine(go.fault->message);
            for (const Move move : go.limits.searchMoves)
                expect(game && game->legalMoves().contains(move), "only legal moves are searched");
        } else if (command->name() == "setoption" && command->arguments().starts_with("name ")) {
            fuzzOption(command->arguments().substr(5), settings);
        }
    }
}

} // namespace

/// The protocol's commands, positions and variants files.
void parse(std::string_view bytes) {
    static const std::array<Rules, 3> ruleSets{
        Rules(*Catalog::builtIn().find("baghchal")), Rules(*Catalog::builtIn().find("baghbandi")),
        Rules(*Catalog::builtIn().find("aaduhuli"), {.goats = 3, .repetition = Repetition::forbid})};
    const std::string text = decodeText(bytes);
    fuzzCommands(bytes);
    fuzzVariants(text);
    for (const Rules& rules : ruleSets) {
        for (const std::string_view line : splitLines(text))
            fuzzPosition(rules, line);
    }
}

} // namespace bagh::fuzz
