#pragma once

#include "tools/match/players/connection.hpp"
#include "tools/match/players/engine_spec.hpp"

#include <set>

namespace bagh {

/// What all the engines of one run share.
struct Venue {
    /// The rules and other settings that differ from the defaults, for each engine that has such an option.
    std::vector<OptionValue> options;
    Duration timeout{}; ///< for any answer that no clock limits
    std::shared_ptr<TrafficLog> log;
};

/// A UCI or UGI engine in a process of its own. Throws `Exit` if it cannot be run at all, or refuses a setting.
class EnginePlayer : public Player {
public:
    /// Both must outlive the player.
    EnginePlayer(const EngineSpec& spec, const Venue& venue) : spec_(spec), venue_(venue) {}
    EnginePlayer(const EnginePlayer&) = delete;
    EnginePlayer& operator=(const EnginePlayer&) = delete;
    ~EnginePlayer() override;

    std::string introduce() override;
    void newGame(std::string_view label, std::uint64_t seed) override;
    Reply choose(const Game& game, const Allowance& allowance) override;

private:
    void start();
    void shakeHands();
    bool hearGreeting(std::string_view line);
    void configure();
    bool hearSearch(std::string_view line, std::string& answer);
    void beginGame(std::uint64_t seed);
    void synchronise();
    void noteRefusal(std::string_view line);
    [[nodiscard]] bool declares(std::string_view option) const;
    [[nodiscard]] bool isSetBySpec(std::string_view option) const;
    [[nodiscard]] std::string party() const;
    [[nodiscard]] std::string goCommand(Side side, const Allowance& allowance) const;
    [[nodiscard]] Connection::Wait moveWait(const Allowance& allowance) const;

    const EngineSpec& spec_;
    const Venue& venue_;
    std::unique_ptr<Connection> connection_;
    bool sound_ = false; ///< its last exchange ended well, so it can be used again
    bool ugi_ = false;
    bool owesReady_ = false; ///< it has yet to answer an `isready` that was sent during a search
    std::string label_ = "start";
    std::string ownName_;
    std::set<std::string> declared_; ///< its options, in lower case
    std::string refusal_;            ///< its first `info string error` since this was cleared
};

} // namespace bagh
