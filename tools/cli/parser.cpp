#include "tools/cli/subcommand.hpp"

#include <boost/program_options.hpp>

#include <sstream>

namespace bagh {
namespace {

namespace po = boost::program_options;

constexpr unsigned helpWidth = 100;
constexpr std::string_view optionFlag = "option";

Flag flagOf(const Option& option) {
    Flag flag{std::string(option.flag), "", std::string(option.help)};
    const std::string byDefault = option.get(Settings());
    switch (option.type) {
    case OptionType::spin: flag.value = "N"; break;
    case OptionType::combo: flag.value = "NAME"; break;
    case OptionType::file: flag.value = "FILE"; break;
    case OptionType::folder: flag.value = "DIR"; break;
    default: flag.help = (byDefault == "true" ? "do not " : "") + flag.help; return flag;
    }
    if (!byDefault.empty()) flag.help += fmt::format(" (default: {})", byDefault);
    return flag;
}

std::vector<Flag> sharedFlags(const Subcommand& subcommand) {
    std::vector<Flag> shared;
    for (const Option& option : optionTable())
        if (!option.flag.empty() && std::ranges::count(subcommand.topics, option.topic) > 0)
            shared.push_back(flagOf(option));
    if (!subcommand.topics.empty())
        shared.push_back({std::string(optionFlag), "NAME=VALUE", "set any option of the protocol", Arity::repeated});
    return shared;
}

void declare(po::options_description& declared, const std::vector<Flag>& flags) {
    for (const Flag& flag : flags) {
        if (flag.value.empty()) {
            declared.add_options()(flag.name.c_str(), flag.help.c_str());
            continue;
        }
        auto* value = po::value<std::vector<std::string>>()->value_name(flag.value);
        if (flag.arity == Arity::repeatedWords) value->multitoken();
        declared.add_options()(flag.name.c_str(), value, flag.help.c_str());
    }
}

std::vector<po::option> tokenize(const std::vector<Flag>& flags, const std::vector<std::string>& words) {
    po::options_description declared;
    declare(declared, flags);
    try {
        // A shortened flag would stop working on the day that a new one starts with the same letters.
        const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
        return po::command_line_parser(words).options(declared).style(style).run().options;
    } catch (const po::error& fault) {
        failUsage({excerpt(fault.what(), 200)});
    }
}

struct Choice {
    const Option* option;
    std::string value;
};

Choice parseChoice(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) failUsage(error("--option takes NAME=VALUE, not {}", quote(assignment)));
    return {orFailUsage(findOption(assignment.substr(0, equals))), std::string(trim(assignment.substr(equals + 1)))};
}

/// Sets options in the table's order, so that `--variant` may come before the `--variants` that defines it.
void applyOptions(const Subcommand& subcommand, Arguments& arguments) {
    std::vector<Choice> choices;
    for (const Option& option : optionTable()) {
        if (!arguments.has(option.flag) || std::ranges::count(subcommand.topics, option.topic) == 0) continue;
        const std::string reversed = option.get(Settings()) == "true" ? "false" : "true";
        choices.push_back({&option, arguments.text(option.flag).value_or(reversed)});
    }
    if (!subcommand.topics.empty())
        for (const auto& words : arguments.all(optionFlag))
            choices.push_back(parseChoice(words.front()));

    std::ranges::stable_sort(choices, {}, &Choice::option);
    for (const auto& [option, value] : choices) {
        const Status status = option->set(arguments.settings, value);
        if (option->topic == OptionTopic::level) arguments.level = arguments.settings.level;
        if (status) continue;
        // Whether these two are right depends on a file, not on the command line alone.
        if (option->name == variantPathOption || option->name == variantOption) fail(status.error());
        failUsage(status.error());
    }
    for (const std::string& notice : arguments.settings.catalog.notices())
        printNote(fmt::format("Note: {}.", notice));
}

} // namespace

Arguments parseArguments(const Subcommand& subcommand, const std::vector<std::string>& words) {
    std::vector<Flag> flags = sharedFlags(subcommand);
    flags.insert(flags.end(), subcommand.flags.begin(), subcommand.flags.end());

    Arguments arguments;
    for (po::option& token : tokenize(flags, words)) {
        const auto flag = std::ranges::find(flags, token.string_key, &Flag::name);
        if (flag == flags.end()) {
            arguments.operands.insert(arguments.operands.end(), token.value.begin(), token.value.end());
            continue;
        }
        if (flag->arity == Arity::once && arguments.has(flag->name))
            failUsage(error("--{} is given twice", flag->name));
        // The parser takes the next flag for the value that was left out before it.
        if (token.original_tokens.size() > 1 && token.value.front().starts_with("--"))
            failUsage(error("--{} needs a value", flag->name));
        arguments.uses.push_back({flag->name, std::move(token.value)});
    }
    if (arguments.operands.size() > subcommand.maxOperands)
        failUsage(error("unexpected argument {}", quote(arguments.operands[subcommand.maxOperands])));
    applyOptions(subcommand, arguments);
    return arguments;
}

std::string describeFlags(const Subcommand& subcommand) {
    po::options_description declared("Options", helpWidth);
    declare(declared, subcommand.flags);
    declare(declared, sharedFlags(subcommand));
    declared.add_options()("help,h", "show this help");
    std::ostringstream text;
    text << declared;
    return text.str();
}

} // namespace bagh
