#include "core/trivia/questions/typed_number.h"

#include "core/trivia/questions/number_words.h"
#include "core/trivia/questions/numbers.h"
#include "core/trivia/questions/text_matching.h"

#include <algorithm>
#include <cstdlib>

namespace triada::trivia {

namespace {

std::optional<TypedNumber> readUnitless(std::string_view text, bool fractions) {
    TypedNumber number{.spelling = bareNumber(text)};
    for (const Decimal& reading : readingsOf(number.spelling)) {
        number.readings.push_back({reading});
    }
    if (!number.readings.empty()) {
        return number;
    }
    if (const auto fraction = fractions ? parseFraction(text) : std::nullopt) {
        return TypedNumber{{fraction->value}, fraction->spelling, fraction->reduced};
    }
    if (const auto whole = parseNumberWords(text)) {
        return TypedNumber{{{Decimal(*whole < 0, std::to_string(std::abs(*whole)), 0)}}};
    }
    return std::nullopt;
}

// What is left once the letters are taken from the front, whatever spaces lie among them.
template <class Text>
std::optional<std::string> afterLetters(const Text& text, const Text& letters) {
    auto next = text.begin();
    for (const char letter : letters) {
        next = std::find_if(next, text.end(), [](char character) { return character != ' '; });
        if (letter != ' ' && (next == text.end() || *next++ != letter)) {
            return std::nullopt;
        }
    }
    return std::string(next, text.end());
}

std::string backwards(std::string text) {
    std::ranges::reverse(text);
    return text;
}

// A unit follows its number, or comes first as in "$5" and "-$5". Both texts are tidied.
std::optional<TypedNumber> readWithUnit(const std::string& text, const std::string& unit, bool fractions) {
    if (unit.empty()) {
        return std::nullopt;
    }
    if (const auto rest = afterLetters(backwards(text), backwards(unit))) {
        return readUnitless(backwards(*rest), fractions);
    }
    const std::size_t afterSign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const auto rest = afterLetters(text.substr(afterSign), unit);
    return rest ? readUnitless(text.substr(0, afterSign) + *rest, fractions) : std::nullopt;
}

// Letter case is heeded first, since it is all that tells mW from MW.
std::optional<TypedNumber> readWithAnyUnit(std::string_view typed, const NumberQuestion& field) {
    const std::vector<std::string>& others = field.format.otherUnits;
    for (const LetterCase letterCase : {LetterCase::Keep, LetterCase::Fold}) {
        const std::string text = tidiedNumber(typed, letterCase);
        for (int other = -1; other < std::ssize(others); ++other) {
            const std::string unit = tidiedNumber(other < 0 ? field.unit : others[other], letterCase);
            if (auto number = readWithUnit(text, unit, field.format.fractions)) {
                number->otherUnit = other < 0 ? std::nullopt : std::optional(other);
                return number;
            }
        }
    }
    return std::nullopt;
}

// "6 patas", for "¿Cuántas patas tiene…?"
std::optional<TypedNumber> readWithCountedWord(std::string_view typed, const NumberQuestion& field) {
    constexpr Overlooked spelling{.letterCase = true, .accents = true};
    const std::u32string question = U' ' + answerKey(field.question, spelling);
    const std::u32string text = answerKey(typed, spelling);
    for (const std::u32string_view opening : {U"cuantos ", U"cuantas ", U"how many "}) {
        for (auto place = question.find(opening); place != std::u32string::npos;
             place = question.find(opening, place + 1)) {
            const std::u32string_view rest = std::u32string_view(question).substr(place + opening.size());
            const std::u32string_view word =
                rest.substr(0, std::ranges::find_if_not(rest, isPartOfWord) - rest.begin());
            if (!isPartOfWord(question[place - 1]) && !word.empty() && isLetter(word.front()) && text.ends_with(word)) {
                return readUnitless(toUtf8(text.substr(0, text.size() - word.size())), field.format.fractions);
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<TypedNumber> readTypedNumber(std::string_view typed, const NumberQuestion& field) {
    auto number = readUnitless(typed, field.format.fractions);
    number = number ? number : readWithAnyUnit(typed, field);
    const bool inDigits =
        number && !number->otherUnit && !number->spelling.empty() && number->spelling.find('\'') == std::string::npos;
    number = number ? number : readWithCountedWord(typed, field);
    // "Write «twelve» in digits" and "Convert 2 km to metres" are not answered by repeating them.
    return inDigits || !number || !isCopiedFrom(field.question, typed) ? number : std::nullopt;
}

} // namespace triada::trivia
