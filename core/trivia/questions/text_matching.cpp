#include "core/trivia/questions/text_matching.h"

#include "core/trivia/questions/unicode.h"

#include <algorithm>

namespace triada::trivia {

namespace {

constexpr std::u32string_view quoteMarks = U"'\"`´‘’‚‛“”„‟«»‹›′″ʼ「」『』";
constexpr std::u32string_view sentenceMarks = U" .,;:!?¡¿…。、，！？：；।؟،";
constexpr std::u32string_view latinVowels = U"aeiouyæø";

bool isOneOf(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

bool isAccent(char32_t character) {
    return character >= U'\u0300' && character <= U'\u036F';
}

std::u32string_view withoutSentenceMarks(std::u32string_view text) {
    std::size_t first = text.find_first_not_of(sentenceMarks);
    if (first == std::u32string_view::npos) {
        return text; // The marks themselves are the answer.
    }
    // The point of ".5" belongs to the number.
    if (first > 0 && isOneOf(text[first - 1], U".,") && isOneOf(text[first], U"0123456789")) {
        --first;
    }
    return text.substr(first, text.find_last_not_of(sentenceMarks) + 1 - first);
}

// The marks may also stand inside quotes, as in "Niebla."
std::u32string withoutEndMarks(std::u32string_view text) {
    const std::u32string_view bare = withoutSentenceMarks(text);
    if (bare.size() > 2 && bare.starts_with(U'\'') && bare.ends_with(U'\'')) {
        return U'\'' + std::u32string(withoutSentenceMarks(bare.substr(1, bare.size() - 2))) + U'\'';
    }
    return std::u32string(bare);
}

// Decomposed, with single spaces and none at the ends.
std::u32string spelling(std::string_view text, bool foldCase, bool dropAccents, bool (*isDropped)(char32_t)) {
    std::u32string key;
    for (const char32_t character : decompose(text, foldCase ? LetterCase::Fold : LetterCase::Keep)) {
        const char32_t previous = key.empty() ? U' ' : key.back();
        const bool spareSpace = isSpace(character) && previous == U' ';
        const bool spareAccent = dropAccents && isAccent(character) && isOneOf(previous, latinVowels);
        if (!spareSpace && !spareAccent && !isDropped(character)) {
            key += isSpace(character) ? U' ' : character;
        }
    }
    if (key.ends_with(U' ')) {
        key.pop_back();
    }
    return key;
}

std::u32string withOneKindOfQuote(std::u32string text) {
    std::ranges::replace_if(text, [](char32_t character) { return isOneOf(character, quoteMarks); }, U'\'');
    return text;
}

std::u32string withInnerMarksAsSpaces(std::u32string_view text) {
    std::u32string result;
    bool afterLetter = false;
    for (const char32_t character : text) {
        const bool pause = character == U' ' || (afterLetter && isOneOf(character, U".,"));
        if (!pause || !result.ends_with(U' ')) {
            result += pause ? U' ' : character;
        }
        afterLetter = isLetter(character) || (afterLetter && isAccent(character));
    }
    return result;
}

std::u32string withPlainOperators(std::u32string_view text) {
    constexpr std::u32string_view operators = U"+-=/%<>";
    std::u32string result;
    for (const char32_t written : text) {
        for (const char32_t spelt : spellOutSubscript(written)) {
            const char32_t character = isMinus(spelt) ? U'-' : spelt;
            if (isOneOf(character, operators) && result.ends_with(U' ')) {
                result.pop_back();
            }
            if (character != U' ' || result.empty() || !isOneOf(result.back(), operators)) {
                result += character;
            }
        }
    }
    return result;
}

} // namespace

std::string matchingKey(std::string_view text, Strictness strictness) {
    const bool lenient = strictness == Strictness::Lenient;
    return toUtf8(withoutEndMarks(withOneKindOfQuote(spelling(text, lenient, lenient, isInvisible))));
}

std::u32string answerKey(std::string_view text, Overlooked overlooked) {
    std::u32string key = spelling(text, overlooked.letterCase, overlooked.accents, isUnspoken);
    if (overlooked.typography) {
        key = withOneKindOfQuote(std::move(key));
    }
    if (overlooked.endMarks) {
        key = withoutEndMarks(key);
    }
    if (overlooked.innerMarks) {
        key = withInnerMarksAsSpaces(key);
    }
    return overlooked.typography ? withPlainOperators(key) : key;
}

bool isCopiedFrom(std::string_view question, std::string_view typed) {
    const auto keyOf = [](std::string_view text) { return withOneKindOfQuote(spelling(text, true, true, isUnspoken)); };
    const std::u32string whole = U' ' + keyOf(question) + U' ';
    const std::u32string part = withoutEndMarks(keyOf(typed));
    for (auto place = whole.find(part); !part.empty() && place != std::u32string::npos;
         place = whole.find(part, place + 1)) {
        if (!isPartOfWord(whole[place - 1]) && !isPartOfWord(whole[place + part.size()])) {
            return true;
        }
    }
    return false;
}

} // namespace triada::trivia
