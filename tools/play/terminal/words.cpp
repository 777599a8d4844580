#include "tools/play/terminal/words.hpp"

#include "tools/play/lobby/built_in.hpp"
#include "tools/play/page/page.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace bagh {
namespace {

std::string_view valueOf(const Phrase& phrase, std::string_view name) {
    const auto found = std::ranges::find(phrase.values, name, &Phrase::Values::value_type::first);
    return found == phrase.values.end() ? std::string_view() : found->second;
}

std::string patternOf(const Phrase& phrase) {
    static const nlohmann::json catalogue = nlohmann::json::parse(pageFile("words/en.json").value_or("{}"));
    const auto entry = catalogue.find(phrase.key);
    if (entry == catalogue.end()) return phrase.key;
    return (entry->is_object() ? entry->at(valueOf(phrase, "count") == "1" ? "one" : "other") : *entry)
        .get<std::string>();
}

} // namespace

std::string say(const Phrase& phrase) {
    const std::string pattern = patternOf(phrase);
    std::string text;
    std::string_view rest = pattern;
    for (std::size_t open = 0, close = 0; (close = rest.find('}', open = rest.find('{'))) != std::string_view::npos;) {
        text.append(rest.substr(0, open)).append(valueOf(phrase, rest.substr(open + 1, close - open - 1)));
        rest.remove_prefix(close + 1);
    }
    return text.append(rest);
}

Phrase::Values factsAbout(const Variant& variant) {
    Phrase::Values facts;
    if (!isBuiltIn(variant)) return facts;
    for (const auto& [fact, group] :
         {std::pair("title", "variant."), std::pair("region", "region."), std::pair("origin", "about."),
          std::pair("other_names", "aliases."), std::pair("reading", "reading.")}) {
        const std::string key = group + variant.name;
        if (const std::string words = say({key}); words != key) facts.emplace_back(fact, words);
    }
    return facts;
}

} // namespace bagh
