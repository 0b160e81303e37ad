#include "core/arena/notation.h"

#include <algorithm>
#include <charconv>

namespace triada::arena {
namespace {

std::string replaced(std::string_view original, std::initializer_list<std::string_view> olds, std::string_view with) {
    std::string text(original);
    for (const std::string_view old : olds) {
        std::string result;
        std::size_t done = 0;
        for (auto at = text.find(old); at != std::string::npos; at = text.find(old, done)) {
            result.append(text, done, at - done).append(with);
            done = at + old.size();
        }
        text = result.append(text, done);
    }
    return text;
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> lowerCaseWords) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return std::ranges::any_of(lowerCaseWords,
                               [&](std::string_view known) { return std::ranges::equal(word, known, {}, lower); });
}

template <class Value, std::size_t count>
std::optional<Value> withKeyword(std::string_view word, const std::array<Value, count>& values) {
    const auto found = std::ranges::find_if(values, [word](Value value) { return isOneOf(word, {keywordOf(value)}); });
    return found != values.end() ? std::optional(*found) : std::nullopt;
}

std::optional<PlayerId> parseTarget(std::string_view word) {
    const bool isTag = word.size() == 2 && parseHeroClass(word.substr(1));
    return parseInteger(isTag ? word.substr(0, 1) : word);
}

} // namespace

std::string tagOf(const Fighter& fighter) {
    return std::to_string(fighter.id) + fighter.hero().letter();
}

std::string_view keywordOf(BotLevel level) {
    constexpr std::array<std::string_view, botLevels.size()> keywords{"easy", "greedy", "hard", "careful"};
    return keywords[static_cast<int>(level)];
}

std::string_view keywordOf(RuleSet ruleSet) {
    constexpr std::array<std::string_view, ruleSets.size()> keywords{"classic", "siege", "quick"};
    return keywords[static_cast<int>(ruleSet)];
}

std::vector<std::string> splitWords(std::string_view line) {
    const std::string visible = replaced(line, {"\uFEFF", "\u200B"}, "");
    const std::string text = replaced(visible, {"\t", "\r", "\u00A0", "\u202F", "\u3000"}, " ");
    std::vector<std::string> words;
    for (auto start = text.find_first_not_of(' '); start != std::string::npos;) {
        const auto end = text.find(' ', start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(' ', end);
    }
    return words;
}

std::optional<int> parseInteger(std::string_view word) {
    const bool plus = word.starts_with('+');
    const std::string text = replaced(word.substr(plus ? 1 : 0), {"\u2212", "\u2013", "\u2011"}, "-");
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || (plus && text.starts_with('-'))) {
        return std::nullopt;
    }
    return value;
}

std::optional<Cell> parseCell(std::string_view word) {
    const auto comma = word.find(',');
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    const auto x = parseInteger(word.substr(0, comma));
    const auto y = parseInteger(word.substr(comma + 1));
    return x && y ? std::optional(Cell{*x, *y}) : std::nullopt;
}

std::optional<HeroClass> parseHeroClass(std::string_view word) {
    if (isOneOf(word, {"g", "guerrero", "warrior"})) {
        return HeroClass::Warrior;
    }
    if (isOneOf(word, {"m", "mago", "mage"})) {
        return HeroClass::Mage;
    }
    if (isOneOf(word, {"a", "arquero", "archer"})) {
        return HeroClass::Archer;
    }
    return std::nullopt;
}

std::optional<BotLevel> parseBotLevel(std::string_view word) {
    return withKeyword(word, botLevels);
}

std::optional<RuleSet> parseRuleSet(std::string_view word) {
    return withKeyword(word, ruleSets);
}

std::optional<Command> parseCommand(std::string_view line) {
    // A comma and a space separate numbers. A bare comma does not: "1,5 2" could be a decimal.
    const std::vector<std::string> words = splitWords(replaced(line, {", "}, " "));
    if (words.size() == 1 && isOneOf(words[0], {"r", "resign", "rendirse"})) {
        return Resignation{};
    }
    if (words.size() != 2 && words.size() != 3) {
        return std::nullopt;
    }
    const auto dx = parseInteger(words[0]);
    const auto dy = parseInteger(words[1]);
    const auto target = words.size() == 3 ? parseTarget(words[2]) : std::nullopt;
    if (!dx || !dy || (words.size() == 3 && !target)) {
        return std::nullopt;
    }
    return Turn{{*dx, *dy}, target};
}

} // namespace triada::arena
