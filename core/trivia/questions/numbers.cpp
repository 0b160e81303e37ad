#include "core/trivia/questions/numbers.h"

#include "core/trivia/text/tex_tokens.h"

#include <algorithm>
#include <charconv>
#include <iterator>

namespace triada::trivia {

namespace {

using tex::isDigit;

constexpr std::size_t groupSize = 3;
constexpr std::size_t maxExponentDigits = 3;
constexpr auto nowhere = std::string_view::npos;

// The two ways to read the marks of a number. Either may be impossible.
struct Readings {
    std::optional<Decimal> withDecimals; // The last mark, if any, is the decimal one.
    std::optional<Decimal> asThousands;  // Every mark groups thousands.
};

bool isDigits(std::string_view text) {
    return std::ranges::all_of(text, isDigit);
}

bool takePrefix(std::string_view& text, char prefix) {
    const bool present = text.starts_with(prefix);
    text.remove_prefix(present ? 1 : 0);
    return present;
}

// The digits of "1.234.567", if its groups are well made.
std::optional<std::string> ungrouped(std::string_view text, char mark) {
    const std::size_t lead = text.find(mark);
    if (lead == 0 || lead > groupSize || text.front() == '0' || (text.size() - lead) % (groupSize + 1) != 0) {
        return std::nullopt;
    }
    std::string digits(text.substr(0, lead));
    for (std::size_t group = lead; group < text.size(); group += groupSize + 1) {
        if (text[group] != mark) {
            return std::nullopt;
        }
        digits += text.substr(group + 1, groupSize);
    }
    return isDigits(digits) ? std::optional(digits) : std::nullopt;
}

std::optional<int> parseExponent(std::string_view text) {
    const bool negative = !takePrefix(text, '+') && takePrefix(text, '-');
    if (text.empty() || text.size() > maxExponentDigits || !isDigits(text)) {
        return std::nullopt;
    }
    int exponent = 0;
    std::from_chars(text.data(), text.data() + text.size(), exponent);
    return negative ? -exponent : exponent;
}

std::optional<Decimal> readWithDecimals(std::string_view text, bool negative, int exponent) {
    const std::size_t mark = text.find_last_of(".,'");
    const std::string_view whole = text.substr(0, mark);
    const std::string_view decimals = mark == nowhere ? std::string_view() : text.substr(mark + 1);
    std::optional<std::string> digits;
    if (isDigits(whole)) {
        digits = whole;
    } else if (const char grouping = whole[whole.find_first_not_of("0123456789")];
               mark != nowhere && grouping != text[mark] && (grouping == '.' || grouping == ',')) {
        digits = ungrouped(whole, grouping);
    }
    // An apostrophe is a decimal mark only between digits: 5' is five feet or five minutes.
    const bool strayApostrophe = text.starts_with('\'') || text.ends_with('\'');
    if (!digits || !isDigits(decimals) || (whole.empty() && decimals.empty()) || strayApostrophe) {
        return std::nullopt;
    }
    return Decimal(negative, std::move(digits->append(decimals)), exponent - static_cast<int>(decimals.size()));
}

Readings readBothWays(std::string_view text) {
    const bool negative = takePrefix(text, '-');
    if (const std::size_t letter = text.find('e'); letter != nowhere) {
        const auto exponent = parseExponent(text.substr(letter + 1));
        return {exponent ? readWithDecimals(text.substr(0, letter), negative, *exponent) : std::nullopt};
    }
    Readings readings{readWithDecimals(text, negative, 0)};
    if (const std::size_t mark = text.find_first_of(".,"); mark != nowhere) {
        if (auto digits = ungrouped(text, text[mark])) {
            readings.asThousands = Decimal(negative, std::move(*digits), 0);
        }
    }
    return readings;
}

char32_t asciiTwin(char32_t character) {
    if (isMinus(character)) {
        return U'-';
    }
    if (character == U'’' || character == U'´' || character == U'‘') { // What phones and dead keys make of it.
        return U'\'';
    }
    if (character == U'⁄' || character == U'∕') {
        return U'/';
    }
    if (character == U'º') { // The key that Spanish keyboards have for degrees.
        return U'°';
    }
    const bool fullWidth = character >= U'！' && character <= U'～';
    return fullWidth ? character - U'！' + U'!' : character;
}

std::string squeezed(std::string_view text) {
    if (std::ranges::all_of(text,
                            [](char next) { return isDigit(next) || next == '.' || next == ',' || next == '-'; })) {
        return std::string(text);
    }
    std::string kept = tidiedNumber(text, LetterCase::Fold);
    std::erase(kept, ' ');
    return kept;
}

std::string withoutPlus(std::string number) {
    const bool spare = number.starts_with('+') && number.find_first_of("+-", 1) != 1;
    return spare ? number.substr(1) : std::move(number);
}

// A unit follows its number, or comes first as in "$5" and "-$5".
void removeUnit(std::string& number, const std::string& unit) {
    const std::size_t afterSign = number.starts_with('-') ? 1 : 0;
    if (number.ends_with(unit)) {
        number.erase(number.size() - unit.size());
    } else if (number.compare(afterSign, unit.size(), unit) == 0) {
        number.erase(afterSign, unit.size());
    }
}

} // namespace

std::string tidiedNumber(std::string_view text, LetterCase letterCase) {
    std::u32string kept;
    const auto addSpace = [&] { kept += kept.empty() || kept.ends_with(U' ') ? U"" : U" "; };
    for (const char32_t character : decompose(text, letterCase)) {
        const std::u32string spelt = spellOutFraction(character);
        if (isSpace(character) || spelt.size() > 1) { // "1½" is "1 1/2".
            addSpace();
        }
        if (!isSpace(character) && !isUnspoken(character)) {
            std::ranges::transform(spelt, std::back_inserter(kept), asciiTwin);
        }
    }
    return toUtf8(kept.ends_with(U' ') ? kept.substr(0, kept.size() - 1) : kept);
}

bool isReadableNumber(std::string_view typed, std::string_view unit) {
    return !readingsOf(bareNumber(typed, unit)).empty();
}

std::string bareNumber(std::string_view text, std::string_view unit) {
    std::string number = withoutPlus(squeezed(text));
    // What is a number as it stands is left whole, so that an odd unit such as "e3" cannot eat its digits.
    if (!unit.empty() && readingsOf(number).empty()) {
        removeUnit(number, squeezed(unit));
    }
    return withoutPlus(std::move(number));
}

std::vector<Decimal> readingsOf(std::string_view bare) {
    const auto [withDecimals, asThousands] = readBothWays(bare);
    std::vector<Decimal> readings;
    if (asThousands) {
        readings.push_back(*asThousands);
    }
    // Nobody pads three decimals with a zero, so "7.000" is never 7.
    if (withDecimals && !(asThousands && bare.ends_with('0'))) {
        readings.push_back(*withDecimals);
    }
    return readings;
}

std::optional<Decimal> parseNumber(std::string_view text) {
    const Readings readings = readBothWays(bareNumber(text));
    return readings.withDecimals ? readings.withDecimals : readings.asThousands;
}

bool couldBeThousands(std::string_view text) {
    const std::string bare = bareNumber(text);
    if (bare.size() <= groupSize || isDigit(bare[bare.size() - groupSize - 1])) {
        return false; // Most numbers, which do not end in a group.
    }
    const Readings readings = readBothWays(bare);
    return readings.withDecimals && readings.asThousands;
}

} // namespace triada::trivia
