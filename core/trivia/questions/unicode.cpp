#include "core/trivia/questions/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <vector>

namespace triada::trivia {

namespace {

const utf8proc_uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

char32_t takeCodePoint(std::string_view& text) {
    utf8proc_int32_t codePoint = 0;
    const auto length = utf8proc_iterate(bytesOf(text), std::ssize(text), &codePoint);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? static_cast<char32_t>(codePoint) : U'\uFFFD';
}

std::string repaired(std::string_view text) {
    std::u32string codePoints;
    while (!text.empty()) {
        codePoints += takeCodePoint(text);
    }
    return toUtf8(codePoints);
}

utf8proc_category_t categoryOf(char32_t character) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

std::u32string spellOut(char32_t character, utf8proc_decomp_type_t kind) {
    const auto codePoint = static_cast<utf8proc_int32_t>(character);
    if (utf8proc_get_property(codePoint)->decomp_type != kind) {
        return {character};
    }
    std::array<utf8proc_int32_t, 8> parts{};
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
    const auto length = utf8proc_decompose_char(codePoint, parts.data(), parts.size(), options, nullptr);
    return {parts.begin(), parts.begin() + std::clamp<utf8proc_ssize_t>(length, 0, parts.size())};
}

} // namespace

std::u32string decompose(std::string_view text, LetterCase letterCase) {
    const std::string valid = repaired(text);
    const auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | (letterCase == LetterCase::Fold ? UTF8PROC_CASEFOLD : 0));
    const auto length = utf8proc_decompose(bytesOf(valid), std::ssize(valid), nullptr, 0, options);
    if (length <= 0) {
        return {};
    }
    std::vector<utf8proc_int32_t> codePoints(length);
    utf8proc_decompose(bytesOf(valid), std::ssize(valid), codePoints.data(), length, options);
    return {codePoints.begin(), codePoints.end()};
}

std::u32string compose(std::u32string_view decomposed) {
    std::vector<utf8proc_int32_t> codePoints(decomposed.begin(), decomposed.end());
    const auto length = utf8proc_normalize_utf32(codePoints.data(), std::ssize(codePoints), UTF8PROC_COMPOSE);
    return {codePoints.begin(), codePoints.begin() + std::max<utf8proc_ssize_t>(length, 0)};
}

std::string toUtf8(std::u32string_view text) {
    std::string encoded;
    for (const char32_t character : text) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
        encoded.append(bytes.begin(), bytes.begin() + length);
    }
    return encoded;
}

bool isSpace(char32_t character) {
    const auto category = categoryOf(character);
    return (character >= U'\t' && character <= U'\r') || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

bool isInvisible(char32_t character) {
    return std::u32string_view(U"\u00AD\u200B\u200E\u200F\u2060\uFEFF").find(character) != std::u32string_view::npos;
}

bool isUnspoken(char32_t character) {
    const bool selectsVariation = character >= U'\uFE00' && character <= U'\uFE0F';
    return selectsVariation || categoryOf(character) == UTF8PROC_CATEGORY_CF;
}

bool isLetter(char32_t character) {
    const auto category = categoryOf(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool isPartOfWord(char32_t character) {
    const auto category = categoryOf(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

bool isMinus(char32_t character) {
    return character == U'-' || character == U'−' || (character >= U'\u2010' && character <= U'—');
}

std::u32string spellOutSubscript(char32_t character) {
    return spellOut(character, UTF8PROC_DECOMP_TYPE_SUB);
}

std::u32string spellOutFraction(char32_t character) {
    return spellOut(character, UTF8PROC_DECOMP_TYPE_FRACTION);
}

bool isBlank(std::string_view text) {
    while (!text.empty()) {
        if (const char32_t character = takeCodePoint(text); !isSpace(character) && !isInvisible(character)) {
            return false;
        }
    }
    return true;
}

int lengthOf(std::string_view text) {
    const auto startsCodePoint = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    return static_cast<int>(std::ranges::count_if(text, startsCodePoint));
}

} // namespace triada::trivia
