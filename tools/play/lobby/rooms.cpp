#include "tools/play/lobby/rooms.hpp"

#include "tools/play/lobby/saved_room.hpp"

#include <tuple>

namespace bagh {
namespace {

/// With no vowels to spell words, and no letters that look like digits.
constexpr std::string_view alphabet = "BCDFGHJKMNPQRSTVWXYZ23456789";

} // namespace

std::string plainCode(std::string_view typed) {
    std::string plain;
    for (const char c : typed)
        if (c != ' ' && c != '-') plain += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return plain;
}

Status Rooms::restore(std::string_view line) {
    Result<Room> room = parseRoom(line);
    if (!room) return room.error();
    if (room->company == Company::distant && room->watchCode.empty()) room->watchCode = randomText(watchCodeLength);
    entries_.insert_or_assign(room->code, Entry{*room});
    return {};
}

Rooms::Entry* Rooms::find(std::string_view code) {
    const auto found = entries_.find(plainCode(code));
    return found == entries_.end() ? nullptr : &found->second;
}

Rooms::Entry* Rooms::findWatched(std::string_view code) {
    const std::string plain = plainCode(code);
    for (auto& [own, entry] : entries_)
        if (isSameSecret(entry.room.watchCode, plain)) return &entry;
    return nullptr;
}

Rooms::Entry* Rooms::openedWith(std::string_view token) {
    Entry* latest = nullptr;
    for (auto& [code, entry] : entries_)
        if (entry.room.sideOf(token) && (latest == nullptr || latest->room.rematches < entry.room.rematches))
            latest = &entry;
    return latest;
}

Rooms::Entry& Rooms::claim(const Fields& seat) {
    const std::string token = seat.text("token");
    Entry* const entry = find(seat.text("code"));
    // One answer for both faults, so that this is no way to try out codes.
    if (entry == nullptr || !entry->room.sideOf(token)) throw Refusal("no_game");
    return *entry;
}

Rooms::Entry& Rooms::add(Room room, const Visitor& creator) {
    const std::string guest = creator.isOwner ? "" : creator.address;
    const Space space = spaceFor(guest);
    if (space.refusal) throw Refusal(*space.refusal);
    if (entries_.contains(room.code)) throw Refusal("not_saved");
    if (room.code.empty()) room.code = newCode();
    if (room.company == Company::distant) room.watchCode = randomText(watchCodeLength);
    room.touched = host_.now();
    save({&room}, space.givingWay);
    return entries_.emplace(room.code, Entry{room, guest}).first->second;
}

void Rooms::replace(Entry& entry, Room room) {
    room.touched = host_.now();
    if (room.rematches == entry.room.rematches) {
        save({&room}, {});
    } else {
        // A lobby with no space takes it all the same, since it is the first to give way.
        Room finished = entry.room;
        finished.dropOffers();
        if (!finished.watchCode.empty()) finished.watchCode = randomText(watchCodeLength);
        room.previous = finished.code = newCode();
        save({&finished, &room}, spaceFor(entry.creator).givingWay);
        entries_.emplace(room.previous, Entry{std::move(finished), entry.creator});
    }
    entry.room = std::move(room);
}

std::set<ClientId> Rooms::remove(const Entry& entry) {
    std::set<ClientId> clients = entry.clients;
    save({}, {entry.room.code});
    return clients;
}

void Rooms::dropExpired() {
    std::vector<std::string> expired;
    for (const auto& [code, entry] : entries_)
        if (entry.clients.empty() && host_.now() - entry.room.touched > secondsToKeepRoom) expired.push_back(code);
    if (!expired.empty()) std::ignore = trySave({}, expired); // or else the next time
}

bool Rooms::trySave(const std::vector<const Room*>& rooms, const std::vector<std::string>& removed) {
    std::vector<SavedGame> changes;
    changes.reserve(removed.size() + rooms.size());
    for (const std::string& code : removed)
        changes.push_back({code, ""});
    for (const Room* const room : rooms)
        changes.push_back({room->code, formatRoom(*room)});
    if (!host_.store(changes)) return false;
    for (const std::string& code : removed)
        entries_.extract(code).mapped().stopComputer();
    return true;
}

void Rooms::save(const std::vector<const Room*>& rooms, const std::vector<std::string>& removed) {
    if (!trySave(rooms, removed)) throw Refusal("not_saved");
}

Rooms::Space Rooms::spaceFor(std::string_view guest) const {
    if (!guest.empty())
        if (Space space = spaceAmong(guest, maxRoomsPerGuest); space.refusal || !space.givingWay.empty()) return space;
    return spaceAmong("", limit_);
}

/// Counts the games of one creator, or else all.
Rooms::Space Rooms::spaceAmong(std::string_view creator, std::size_t limit) const {
    if (entries_.size() < limit) return {};
    const std::int64_t now = host_.now();
    std::size_t count = 0;
    const Room* oldest = nullptr;
    for (const auto& [code, entry] : entries_) {
        if (!creator.empty() && entry.creator != creator) continue;
        ++count;
        if (!entry.clients.empty() || (oldest != nullptr && oldest->touched <= entry.room.touched)) continue;
        if (now - entry.room.touched > secondsToHoldRoom || entry.room.isOver()) oldest = &entry.room;
    }
    if (count < limit) return {};
    if (oldest != nullptr) return {.givingWay = {oldest->code}};
    return {.refusal = creator.empty() ? Refusal("server_full", limit) : Refusal("too_many_games", limit)};
}

std::string Rooms::newCode() {
    std::string code;
    while (code.empty() || entries_.contains(code))
        code = randomText(roomCodeLength);
    return code;
}

std::string Rooms::randomText(std::size_t length) {
    std::string text;
    while (text.size() < length)
        text += alphabet[host_.random() % alphabet.size()];
    return text;
}

} // namespace bagh
