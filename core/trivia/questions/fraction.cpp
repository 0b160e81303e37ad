#include "core/trivia/questions/fraction.h"

#include "core/trivia/questions/numbers.h"

#include <charconv>
#include <cstdint>
#include <numeric>

namespace triada::trivia {

namespace {

bool takeSign(std::string_view& text, char sign) {
    if (!text.starts_with(sign)) {
        return false;
    }
    text.remove_prefix(text.substr(1).starts_with(' ') ? 2 : 1);
    return true;
}

// With the space after it, if there is one.
std::optional<std::int64_t> takeWholeNumber(std::string_view& text) {
    constexpr std::size_t mostDigits = 9;
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    const bool padded =
        digits.size() > 1 && digits.front() == '0'; // As in the date 01/02, or the thousands of 1 000/3.
    if (digits.empty() || digits.size() > mostDigits || padded) {
        return std::nullopt;
    }
    std::int64_t number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    text.remove_prefix(digits.size());
    takeSign(text, ' ');
    return number;
}

} // namespace

std::optional<Fraction> parseFraction(std::string_view text) {
    if (text.find_first_not_of("0123456789.,-") == std::string_view::npos) {
        return std::nullopt; // Most numbers, at no cost.
    }
    const std::string tidied = tidiedNumber(text, LetterCase::Keep);
    std::string_view rest = tidied;
    const bool negative = !takeSign(rest, '+') && takeSign(rest, '-');
    const auto first = takeWholeNumber(rest);
    const auto second = takeWholeNumber(rest);
    const auto below = takeSign(rest, '/') ? takeWholeNumber(rest) : std::nullopt;
    if (!first || !below || *below == 0 || !rest.empty() || (second && *second >= *below)) {
        return std::nullopt;
    }
    const std::int64_t above = second.value_or(*first);
    const std::int64_t numerator = above + (second ? *first * *below : 0);
    std::string spelling = negative ? "-" : "";
    spelling += second ? std::to_string(*first) + ' ' : "";
    spelling += std::to_string(above) + '/' + std::to_string(*below);
    return Fraction{.value = {{negative, std::to_string(numerator), 0}, {false, std::to_string(*below), 0}},
                    .spelling = std::move(spelling),
                    .reduced = std::gcd(above, *below) == 1,
                    .approximately =
                        static_cast<double>(negative ? -numerator : numerator) / static_cast<double>(*below)};
}

std::optional<Ratio> parseNumericAnswer(std::string_view text) {
    if (const auto number = parseNumber(text)) {
        return Ratio{*number};
    }
    const auto fraction = parseFraction(text);
    return fraction ? std::optional(fraction->value) : std::nullopt;
}

} // namespace triada::trivia
