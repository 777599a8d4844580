#include "tools/play/lobby/saved_room.hpp"

#include "engine/search/searcher.hpp"
#include "engine/support/text.hpp"
#include "protocol/views/json.hpp"
#include "tools/play/lobby/fields.hpp"

namespace bagh {
namespace {

Json offerJson(const std::optional<Offer>& offer) {
    if (!offer) return nullptr;
    return {{"proposal", proposalNames[static_cast<std::size_t>(offer->proposal)]}, {"by", sideName(offer->by)}};
}

Json seatJson(const Room& room, Side side) {
    const Seat& seat = room.seat(side);
    Json refused = Json::array();
    for (std::size_t proposal = 0; proposal < proposalNames.size(); ++proposal)
        if (seat.refused[proposal]) refused.push_back(proposalNames[proposal]);
    return {
        {"name", seat.name}, {"token", seat.token}, {"refused", refused}, {"keys", seat.keys}, {"left", seat.hasLeft}};
}

std::optional<Offer> readOffer(const Fields& saved, std::string_view key) {
    if (!saved.has(key)) return std::nullopt;
    const Fields offer = saved.object(key);
    return Offer{offer.choice<Proposal>("proposal", proposalNames), offer.choice<Side>("by", sideNames)};
}

Seat readSeat(const Fields& saved) {
    Seat seat{saved.text("name"), saved.text("token")};
    if (saved.has("keys")) seat.keys = saved.texts("keys");
    seat.hasLeft = saved.has("left") && saved.flag("left");
    if (saved.has("refused"))
        for (const std::string& name : saved.texts("refused"))
            for (std::size_t proposal = 0; proposal < proposalNames.size(); ++proposal)
                if (name == proposalNames[proposal]) seat.refused[proposal] = true;
    return seat;
}

Room readRoom(const Fields& saved) {
    Room room = Room::fromRecord(importRecord(saved.text("record"), {}).record);
    room.code = saved.text("code");
    room.company = saved.choice<Company>("company", companyNames);
    room.level = static_cast<int>(saved.number("level", 1, fullStrength));
    room.touched = saved.number("touched", 0, INT64_MAX);
    room.offer = readOffer(saved, "offer");
    room.drawOfferPly = static_cast<std::size_t>(saved.number("draw_offer_ply", 0, std::ssize(room.game.moves())));
    for (const Side side : {Side::goats, Side::tigers})
        room.seat(side) = readSeat(saved.object(sideName(side)));
    if (const auto declined = readOffer(saved, "declined")) room.noteDeclined(*declined);
    if (saved.has("rematches")) room.rematches = saved.number("rematches", 0, INT64_MAX - 1);
    room.previous = saved.text("previous", "");
    room.clock = RoomClock::savedIn(saved);
    room.watchCode = saved.text("watch", "");
    room.event = saved.text("event", "");
    return room;
}

} // namespace

std::string formatRoom(const Room& room) {
    return formatJson({{"format", savedRoomVersion},
                       {"code", room.code},
                       {"company", companyNames[static_cast<std::size_t>(room.company)]},
                       {"level", room.level},
                       {"touched", room.touched},
                       {"offer", offerJson(room.offer)},
                       {"declined", offerJson(room.declined)},
                       {"draw_offer_ply", room.drawOfferPly},
                       {"rematches", room.rematches},
                       {"previous", room.previous},
                       {"clock", room.clock ? room.clock->json() : Json()},
                       {"watch", room.watchCode},
                       {"event", room.event},
                       {"record", formatRecord(room.record())},
                       {"goats", seatJson(room, Side::goats)},
                       {"tigers", seatJson(room, Side::tigers)}});
}

Result<Room> parseRoom(std::string_view line) {
    try {
        const Fields saved(line);
        if (auto known = checkVersion(std::to_string(saved.number("format", 0, INT32_MAX)), savedRoomVersion); !known)
            return known.error();
        return readRoom(saved);
    } catch (const Refusal& refusal) {
        const Phrase::Values& values = refusal.phrase().values;
        return error("it is damaged{}", values.empty() ? "" : " (" + values.front().second + ")");
    }
}

} // namespace bagh
