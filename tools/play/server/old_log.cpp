#include "tools/play/server/old_log.hpp"

#include "engine/support/text.hpp"
#include "tools/play/lobby/saved_room.hpp"

#include <algorithm>
#include <tuple>

namespace bagh {
namespace {

constexpr std::string_view logHeader = "bagh-games ";
constexpr int logVersion = 1;
constexpr std::string_view copyOpening = R"({"format":)";

/// More than a clock is ever put back.
constexpr std::int64_t secondsOfDrift = std::int64_t{24} * 3600;

/// Whether a game can have gone from one copy to the other. Damage that leaves a line readable shows in this.
bool canLeadTo(const Room& earlier, const Room& later) {
    const auto isKept = [&](const Seat& seat) { return seat.token.empty() || later.sideOf(seat.token).has_value(); };
    const auto [before, after] = std::pair(earlier.game.moves(), later.game.moves());
    const std::size_t shared = std::min(before.size(), after.size());
    const auto settings = [](const Room& room) {
        const Rules& rules = room.game.rules();
        return std::tuple(room.company, room.level, rules.goats(), rules.captures(), rules.quietLimit());
    };
    return settings(earlier) == settings(later) && std::ranges::all_of(earlier.seats, isKept) &&
           later.touched >= earlier.touched - secondsOfDrift &&
           std::ranges::equal(before.first(shared), after.first(shared));
}

class OldLogReader {
public:
    /// A line whose end is damaged runs into the next, so this takes each copy or bare code that it holds.
    void addLine(std::string_view line, std::size_t number, bool mayEndInRemoval) {
        line_ = number;
        constexpr std::size_t beforeCopy = roomCodeLength + 1;
        for (std::size_t next = 0; (next = line.find(copyOpening, beforeCopy + 1)) != std::string_view::npos;) {
            addEntry(line.substr(0, next - beforeCopy - 1), true);
            line.remove_prefix(next - beforeCopy);
        }
        addEntry(line, mayEndInRemoval);
    }

    [[nodiscard]] bool hasFoundGames() const { return hasFoundGames_; }

    OldLog finish() {
        for (const auto& [code, copies] : copies_) {
            const std::size_t last = copies.size() - 1;
            const auto leads = [&, &all = copies](std::size_t from, std::size_t to) {
                return canLeadTo(all[from].room, all[to].room);
            };
            const bool isOutvoted = last == 2 && leads(0, 1) && !leads(0, 2) && !leads(1, 2);
            if (isOutvoted) log_.damagedLines.push_back(copies[last].line);
            log_.games[code] = copies[isOutvoted ? last - 1 : last].text;
        }
        std::ranges::sort(log_.damagedLines);
        log_.damagedLines.erase(std::ranges::unique(log_.damagedLines).begin(), log_.damagedLines.end());
        return std::move(log_);
    }

private:
    struct Copy {
        std::size_t line = 0;
        std::string_view text;
        Room room;
    };

    void addEntry(std::string_view entry, bool mayEndInRemoval) {
        const std::size_t open = entry.find('{');
        const std::size_t close = entry.rfind('}');
        const bool hasCopy = open < close && close != std::string_view::npos;
        if (hasCopy) addCopy(entry.substr(0, std::min(open, roomCodeLength)), entry.substr(open, close + 1 - open));
        const std::string_view rest = hasCopy ? entry.substr(close + 1) : entry;
        if (rest.empty() || !mayEndInRemoval) return;
        // After a copy comes the byte that should have ended its line.
        const std::string_view code = rest.substr(hasCopy ? 1 : 0);
        if (code.size() == roomCodeLength)
            copies_.erase(std::string(code));
        else if (line_ > 1 && !trim(rest).empty())
            log_.damagedLines.push_back(line_);
    }

    void addCopy(std::string_view key, std::string_view text) {
        Result<Room> room = parseRoom(text);
        const bool isSound = room && (room->code == key || !copies_.contains(std::string(key))) &&
                             (room->company != Company::screen || room->seats[0].token == room->seats[1].token);
        if (!isSound) {
            log_.damagedLines.push_back(line_);
            return;
        }
        hasFoundGames_ = true;
        std::vector<Copy>& copies = copies_[room->code];
        if (copies.size() == 3) copies.erase(copies.begin());
        copies.push_back({line_, text, *std::move(room)});
    }

    std::map<std::string, std::vector<Copy>> copies_; ///< the last three of each game
    OldLog log_;
    std::size_t line_ = 0;
    bool hasFoundGames_ = false;
};

} // namespace

Result<OldLog> readOldLog(std::string_view text) {
    text = text.substr(0, text.find_last_not_of('\0') + 1);
    const std::vector<std::string_view> lines = splitLines(text);
    if (trim(text).empty() || logHeader.starts_with(text)) return OldLog();
    const bool hasHeader = lines.front().starts_with(logHeader);
    if (const std::string_view version = hasHeader ? trim(lines.front().substr(logHeader.size())) : "";
        parseInteger(version, "", logVersion + 1, INT64_MAX))
        return checkVersion(version, logVersion).error();

    OldLogReader reader;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        // A code that is cut off from its copy is no removal.
        const bool isWhole =
            i + 1 < lines.size() ? !lines[i + 1].starts_with('{') : text.ends_with('\n') || text.ends_with('\r');
        reader.addLine(lines[i], i + 1, isWhole);
    }
    if (!hasHeader && !reader.hasFoundGames()) return error("it is not a file of Bagh's games");
    return reader.finish();
}

} // namespace bagh
