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
void addSharedOption(Digest& digest, const OptionValue& setting) {
    const Option& option = **findOption(setting.first);
    if (option.topic == OptionTopic::game || option.topic == OptionTopic::drawRules ||
        option.topic == OptionTopic::tables)
        return;
    digest.add(option.name);
    if (option.type == OptionType::file)
        digest.addFile(setting.second);
    else
        digest.add(setting.second);
}

} // namespace

std::string identifyMatch(const MatchPlan& plan, const Roster& roster, const Openings& openings) {
    Digest digest(plan.seed);
    for (const EngineSpec& engine : roster.engines())
        addEngine(digest, engine);
    for (const OptionValue& setting : roster.venue().options)
        addSharedOption(digest, setting);
    for (const Tag& tag : ruleTags(plan.rules, plan.rules.start()))
        digest.add(tag.value);
    digest.add(plan.tables ? "tables" : "no tables");
    digest.add(openings.identity());
    digest.add(std::to_string(plan.referee.maxPlies));
    return digest.text();
}

} // namespace bagh
