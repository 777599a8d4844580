#include "protocol/xboard/answers.hpp"

#include "engine/support/text.hpp"
#include "protocol/settings/options.hpp"
#include "protocol/settings/version.hpp"
#include "protocol/xboard/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace bagh::protocol {
namespace {

/// XBoard keeps a feature's value in a buffer of 512 bytes.
constexpr std::size_t longestValue = 400;

/// XBoard's convention: a win in N moves scores N more than this.
constexpr int mateScore = 100000;

/// The variant in play comes first, since XBoard turns to the first when it is started with none.
std::string variantList(const Settings& settings) {
    std::string list = settings.variant.name;
    for (const Variant& variant : settings.catalog.variants())
        if (variant.name != settings.variant.name && list.size() + variant.name.size() < longestValue &&
            checkForXboard(variant))
            list += "," + variant.name;
    return list;
}

std::string control(const Option& option, const Settings& settings) {
    const std::string value = option.get(settings);
    switch (option.type) {
    case OptionType::check: return value == "true" ? "-check 1" : "-check 0";
    case OptionType::spin: return fmt::format("-spin {} {} {}", value, option.least, option.most);
    case OptionType::combo: {
        std::vector<std::string> choices = option.choices(settings);
        std::ranges::replace(choices, value, "*" + value);
        return fmt::format("-combo {}", fmt::join(choices, " /// "));
    }
    case OptionType::file:
    case OptionType::folder: {
        // A feature has no escapes, so a path that would need one is not shown.
        const bool plain = excerpt(value, longestValue) == value && value.find('"') == std::string::npos;
        return (option.type == OptionType::file ? "-file " : "-path ") + (plain ? value : "");
    }
    case OptionType::button: break;
    }
    return "-button";
}

std::string highlight(const Board& board, const std::function<char(Point)>& mark) {
    return "highlight " + Grid(board).rows(mark, false);
}

} // namespace

std::vector<std::string> featureLines(const Settings& settings) {
    std::vector<std::string> lines{
        fmt::format(R"(feature myname="Bagh {}" variants="{}")", programVersion(), variantList(settings)),
        "feature setboard=1 usermove=1 ping=1 sigint=0 sigterm=0 colors=0 highlight=1 san=0",
        "feature analyze=1 playother=1 debug=1 nps=0"};
    for (const Option& option : optionTable()) {
        // XBoard has its own say in these.
        if (option.name == variantOption || option.name == ponderOption || option.name == moveStyleOption) continue;
        lines.push_back(fmt::format(R"(feature option="{} {}")", option.name, control(option, settings)));
    }
    lines.push_back(fmt::format(R"(feature option="{} -check 1")", showHolesOption));
    lines.emplace_back("feature done=1");
    return lines;
}

std::vector<std::string> thinkingLines(const Game& game, const Report& report) {
    const auto centiseconds = std::chrono::duration_cast<Milliseconds>(report.elapsed).count() / 10;
    std::vector<std::string> lines;
    for (const Line& line : report.lines) {
        Score score = line.score;
        if (const auto moves = forcedMoves(score)) score = *moves + (score > 0 ? mateScore : -mateScore);
        std::string text = fmt::format("{} {} {} {}", report.depth, score, centiseconds, report.nodes);
        Side mover = game.position().side;
        for (const Move move : line.moves)
            text += " " + formatXboardMove(game.board(), move, std::exchange(mover, opponent(mover)));
        if (line.moves.empty()) text += fmt::format(" ({})", reasonText(game.ending()));
        lines.push_back(std::move(text));
    }
    return lines;
}

std::string resultLine(Ending ending) {
    std::string_view score = "1/2-1/2";
    if (const auto side = winner(ending)) score = *side == Side::goats ? "1-0" : "0-1";
    return fmt::format("{} {{{}}}", score, reasonText(ending));
}

std::string highlightTargets(const Game& game, std::optional<Point> from) {
    std::array<char, maxPoints> marks{};
    for (const Move move : game.legalMoves()) {
        if (move.isPlacement() ? from.has_value() : from != move.from()) continue;
        if (move.isCapture())
            marks[move.prey()] = 'C';
        else
            marks[move.to()] = 'Y';
    }
    return highlight(game.board(), [&](Point point) { return marks[point]; });
}

std::string highlightLanding(const Board& board, Move jump) {
    return highlight(board, [&](Point point) { return point == jump.to() ? 'R' : '\0'; });
}

} // namespace bagh::protocol
