// What the libFuzzer targets share. Each other file here is one, and between them they cover every parser of ours.

#include "tests/fuzz/fuzz.hpp"

#include "engine/game/notation.hpp"
#include "tests/harness/temp_folder.hpp"

#include <algorithm>
#include <stdexcept>

namespace bagh::fuzz {

void expect(bool holds, const char* claim) {
    if (!holds) throw std::logic_error(claim);
}

void checkLine(std::string_view line) {
    expect(line.size() < 480, "an error is short");
    expect(std::ranges::none_of(line, [](unsigned char c) { return c < ' '; }), "an error is one printable line");
}

void checkGame(const Game& game) {
    const Board& board = game.board();
    const Position position = game.position();
    const auto reread = parseFen(game.rules(), formatFen(board, position));
    expect(reread && *reread == position, "a FEN reads back");
    for (const Move move : game.legalMoves()) {
        const auto read = parseMove(game, formatMove(board, move));
        expect(read && *read == move, "a move reads back");
        expect((position.after(move).occupied() - board.points()).empty(), "pieces stay on the board");
    }
}

std::string scratchFile(std::string_view name, std::string_view bytes) {
    static const test::TempFolder folder;
    return folder.write(name, bytes);
}

} // namespace bagh::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    bagh::fuzz::parse({reinterpret_cast<const char*>(data), size});
    return 0;
}
