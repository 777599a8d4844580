#include "tools/play/lobby/rooms.hpp"

#include "engine/support/text.hpp"
#include "protocol/views/json.hpp"

namespace bagh {
namespace {

/// With no vowels to spell words, and no letters that look like digits.
constexpr std::string_view alphabet = "BCDFGHJKMNPQRSTVWXYZ23456789";
constexpr std::size_t codeLength = 6;

Json offerJson(const std::optional<Offer>& offer) {
    if (!offer) return nullptr;
    return {{"proposal", proposalNames[static_cast<std::size_t>(offer->proposal)]}, {"by", sideName(offer->by)}};
}

std::string formatRoom(const Room& room) {
    Json json{{"format", savedRoomVersion},
              {"code", room.code},
              {"company", companyNames[static_cast<std::size_t>(room.company)]},
              {"level", room.level},
              {"touched", room.touched},
              {"offer", offerJson(room.offer)},
              {"declined", offerJson(room.declined)},
              {"draw_offer_ply", room.drawOfferPly},
              {"record", formatRecord(room.record())}};
    for (const Side side : {Side::goats, Side::tigers})
        json[std::string(sideName(side))] = {{"name", room.seat(side).name}, {"token", room.seat(side).token}};
    return formatJson(json);
}

std::optional<Offer> readOffer(const Fields& saved, std::string_view key) {
    if (!saved.has(key)) return std::nullopt;
    const Fields offer = saved.object(key);
    return Offer{offer.choice<Proposal>("proposal", proposalNames), offer.choice<Side>("by", sideNames)};
}

Room readRoom(const Fields& saved) {
    Room room = importRoom(saved.text("record"), {});
    room.code = saved.text("code");
    room.company = saved.choice<Company>("company", companyNames);
    room.level = static_cast<int>(saved.number("level", 1, fullStrength));
    room.touched = saved.number("touched", 0, INT64_MAX);
    room.offer = readOffer(saved, "offer");
    room.declined = readOffer(saved, "declined");
    room.drawOfferPly = static_cast<std::size_t>(saved.number("draw_offer_ply", 0, std::ssize(room.game.moves())));
    for (const Side side : {Side::goats, Side::tigers}) {
        const Fields seat = saved.object(sideName(side));
        room.seat(side) = {seat.text("name"), seat.text("token")};
    }
    return room;
}

} // namespace

Status Rooms::restore(std::string_view line) {
    try {
        const Fields saved(line);
        if (auto known = checkVersion(std::to_string(saved.number("format", 0, INT32_MAX)), savedRoomVersion); !known)
            return known;
        const Room room = readRoom(saved);
        entries_.insert_or_assign(room.code, Entry{room});
        return {};
    } catch (const Refusal& refusal) {
        const Phrase::Values& values = refusal.phrase().values;
        return error("it is damaged{}", values.empty() ? "" : " (" + values.front().second + ")");
    }
}

Rooms::Entry* Rooms::find(std::string_view code) {
    std::string plain;
    for (const char c : code)
        if (c != ' ' && c != '-') plain += c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    const auto found = entries_.find(plain);
    return found == entries_.end() ? nullptr : &found->second;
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
    if (!guest.empty()) makeSpace(maxRoomsPerGuest, guest);
    makeSpace(limit_, "");
    while (room.code.empty() || entries_.contains(room.code))
        room.code = randomText(codeLength);
    save(room);
    return entries_.emplace(room.code, Entry{room, guest}).first->second;
}

void Rooms::replace(Entry& entry, Room room) {
    save(room);
    entry.room = std::move(room);
}

void Rooms::remove(const Room& room) {
    host_.forget(room.code);
    entries_.erase(entries_.find(room.code));
}

void Rooms::dropExpired() {
    const std::int64_t now = host_.now();
    std::erase_if(entries_, [&](const auto& item) {
        const bool expired = item.second.clients.empty() && now - item.second.room.touched > secondsToKeepRoom;
        if (expired) host_.forget(item.first);
        return expired;
    });
}

void Rooms::save(Room& room) {
    room.touched = host_.now();
    if (!host_.save(room.code, formatRoom(room))) throw Refusal("not_saved");
}

/// Counts the games of one creator, or else all.
void Rooms::makeSpace(std::size_t limit, std::string_view creator) {
    if (entries_.size() < limit) return;
    const std::int64_t now = host_.now();
    std::size_t count = 0;
    const Room* oldest = nullptr;
    for (const auto& [code, entry] : entries_) {
        if (!creator.empty() && entry.creator != creator) continue;
        ++count;
        if (!entry.clients.empty() || (oldest != nullptr && oldest->touched <= entry.room.touched)) continue;
        if (now - entry.room.touched > secondsToHoldRoom || entry.room.isOver()) oldest = &entry.room;
    }
    if (count < limit) return;
    if (oldest == nullptr) throw Refusal(creator.empty() ? "server_full" : "too_many_games", limit);
    remove(*oldest);
}

std::string Rooms::randomText(std::size_t length) {
    std::string text;
    while (text.size() < length)
        text += alphabet[host_.random() % alphabet.size()];
    return text;
}

} // namespace bagh
