#include "tools/match/identity.hpp"

#include "engine/support/text.hpp"
#include "engine/support/text_file.hpp"
#include "engine/system/user_folders.hpp"

#include <fmt/format.h>

namespace bagh {
namespace {

class Digest {
public:
    explicit Digest(std::uint64_t seed) : value_(scramble(seed)) {}

    void add(std::string_view text) {
        addBytes(text);
        value_ = scramble(value_ + text.size());
    }

    void addFile(const std::string& path) {
        const ByteSource source = orFail(openFile(path));
        std::vector<char> chunk(mebibyte);
        while (const std::size_t count = orFail(source(chunk)))
            addBytes({chunk.data(), count});
    }

    [[nodiscard]] std::string text() const { return fmt::format("{:016x}", value_); }

private:
    void addBytes(std::string_view bytes) {
        for (const char c : bytes)
            value_ = scramble(value_ + static_cast<unsigned char>(c));
    }

    std::uint64_t value_;
};

/// With `~` for the home folder. The rest of a path counts, since it may be all that tells two engines apart.
std::string portable(const std::string& word) {
    const std::filesystem::path path = (std::filesystem::path(word) / "").lexically_normal();
    const std::filesystem::path inHome = path.lexically_relative(homeFolder());
    const bool inside = path.is_absolute() && !inHome.empty() && *inHome.begin() != "..";
    return inside ? "~/" + inHome.generic_string() : word;
}

void addEngine(Digest& digest, const EngineSpec& engine) {
    // An engine that gives no name goes by its command, path and all.
    digest.add(engine.name.starts_with(engine.command) && !engine.words.empty()
                   ? engine.name.substr(engine.command.size())
                   : engine.name);
    if (engine.words.empty()) digest.add(engine.command);
    for (const std::string& word : engine.words)
        digest.add(portable(word));
    digest.add("dir=" + portable(engine.folder));
    digest.add(formatLimits(engine.limits));
    for (const auto& [name, value] : engine.options)
        digest.add(fmt::format("{}={}", toLower(name), portable(value)));
}

/// The rules and the tables count by what they are, and not by the options that led to them.
bool countsAsOption(const Option& option) {
    return option.topic != OptionTopic::game && option.topic != OptionTopic::drawRules &&
           option.topic != OptionTopic::tables;
}

void addSharedOption(Digest& digest, const Option& option, const std::string& value) {
    digest.add(option.name);
    if (option.type == OptionType::file)
        digest.addFile(value);
    else
        digest.add(value);
}

} // namespace

std::string identifyMatch(const MatchPlan& plan, const Roster& roster, const Openings& openings) {
    Digest digest(plan.seed);
    for (const EngineSpec& engine : roster.engines())
        addEngine(digest, engine);
    for (const auto& [name, value] : roster.venue().options)
        if (const Option& option = **findOption(name); countsAsOption(option)) addSharedOption(digest, option, value);
    for (const Tag& tag : ruleTags(plan.rules, plan.rules.start()))
        digest.add(tag.value);
    digest.add(plan.tables ? "tables" : "no tables");
    digest.add(openings.identity());
    digest.add(std::to_string(plan.referee.maxPlies));
    if (plan.schedule.format() == MatchFormat::gauntlet) digest.add("gauntlet");
    return digest.text();
}

std::string describeSharedSettings(const MatchPlan& plan, const Roster& roster, const Openings& openings) {
    std::vector<MatchSetting> settings{{"--max-plies", std::to_string(plan.referee.maxPlies)},
                                       {"tables", plan.tables ? "true" : "false"}};
    if (const auto& setting = openings.setting()) settings.push_back(*setting);
    for (const auto& [name, value] : roster.venue().options) {
        const Option& option = **findOption(name);
        if (!countsAsOption(option)) continue;
        Digest digest(0);
        addSharedOption(digest, option, value);
        settings.push_back({name, option.type == OptionType::file ? digest.text() : value});
    }
    return formatSettings(settings);
}

std::string describeEngineSettings(const EngineSpec& engine) {
    std::vector<MatchSetting> settings{{"cmd", engine.words.empty() ? engine.command : ""}};
    for (const std::string& word : engine.words)
        settings.front().value += portable(word) + "\n";
    if (!engine.folder.empty()) settings.push_back({"dir", portable(engine.folder)});
    for (const auto& [name, value] : engine.options)
        settings.push_back({"option." + toLower(name), portable(value)});
    return formatSettings(settings);
}

} // namespace bagh
