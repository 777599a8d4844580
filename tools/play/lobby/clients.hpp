#pragma once

#include "tools/play/lobby/rooms.hpp"

namespace bagh {

inline constexpr std::size_t maxMessagesInTenSeconds = 500;

/// So many times within a span of seconds, which begins with the first.
class RateLimit {
public:
    RateLimit(std::size_t most, std::int64_t seconds) : most_(most), seconds_(seconds) {}

    [[nodiscard]] bool isIdle(std::int64_t now) const {
        return count_ == 0 || now < since_ || now >= since_ + seconds_;
    }
    [[nodiscard]] bool isReached(std::int64_t now) const { return !isIdle(now) && count_ >= most_; }

    void count(std::int64_t now) {
        if (isIdle(now)) {
            since_ = now;
            count_ = 0;
        }
        ++count_;
    }

private:
    std::size_t most_;
    std::int64_t seconds_;
    std::int64_t since_ = 0;
    std::size_t count_ = 0;
};

/// Counts wrong codes by address, so that nobody can try them all.
class Guesses {
public:
    explicit Guesses(std::size_t mostInMinute) : most_(mostInMinute) {}

    /// Refuses any code, right or wrong, once the limit is reached.
    void admit(const Visitor& visitor, std::int64_t now) {
        if (of(visitor).isReached(now)) throw Refusal("too_many_guesses", most_);
    }
    void countWrong(const Visitor& visitor, std::int64_t now) { of(visitor).count(now); }
    void forgetOld(std::int64_t now) {
        std::erase_if(byAddress_, [now](const auto& item) { return item.second.isIdle(now); });
    }

private:
    RateLimit& of(const Visitor& visitor) { return byAddress_.try_emplace(visitor.address, most_, 60).first->second; }

    std::size_t most_;
    std::map<std::string, RateLimit> byAddress_;
};

/// A client's interest in an event.
struct Following {
    std::string code;
    std::string token;
    std::string hostToken;
    bool wantsBoards = false;
};

struct Client {
    ClientId id = 0;
    Visitor visitor;
    RateLimit messages{maxMessagesInTenSeconds, 10};
    std::int64_t request = 0; ///< the number of the one in hand
    Rooms::Entry* entry = nullptr;
    std::string token; ///< empty for a spectator
    Following following;
    std::int64_t slowRequest = 0; ///< the number of the one that is being worked on, if any
    std::stop_source slowWork;

    [[nodiscard]] Rooms::Entry& game() const { return entry != nullptr ? *entry : throw Refusal("no_game"); }
    [[nodiscard]] bool isWatching() const { return entry != nullptr && token.empty(); }
    [[nodiscard]] Side side() const { return game().room.sideOf(token).value_or(Side::goats); }
};

/// Those who are connected, and what is sent to them.
class Clients : public std::map<ClientId, Client> {
public:
    /// Gives an answer, or null if that will come later, or throws a `Refusal`.
    using Reply = std::function<Json(Client&)>;

    explicit Clients(Host& host) : host_(host) {}

    void answer(Client& client, const Reply& reply);
    void tell(ClientId id, const Json& message);
    void tellTrouble(ClientId id, const Refusal& refusal);

    /// Answers the request in hand after `work`, which is done on another thread. It replaces the client's earlier
    /// work.
    void answerLater(Client& client, std::function<Reply(Searcher&, const std::stop_token&)> work);

private:
    Host& host_;
};

} // namespace bagh
