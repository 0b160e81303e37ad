#pragma once

#include <string>
#include <string_view>

namespace triada::trivia {

enum class LetterCase { Keep, Fold };

// The canonical decomposition (NFD) of UTF-8 text. A byte that is not UTF-8 becomes U+FFFD.
[[nodiscard]] std::u32string decompose(std::string_view text, LetterCase letterCase);
// The way back (NFC), so that a letter with its accent counts as one.
[[nodiscard]] std::u32string compose(std::u32string_view decomposed);
[[nodiscard]] std::string toUtf8(std::u32string_view text);

[[nodiscard]] bool isSpace(char32_t character);
// Zero-width marks that come along with pasted text and spell nothing.
[[nodiscard]] bool isInvisible(char32_t character);
// Those, and joiners, direction marks and variation selectors, which shape their neighbours and spell nothing either.
[[nodiscard]] bool isUnspoken(char32_t character);
[[nodiscard]] bool isLetter(char32_t character);
// A letter, a digit, or a mark that sits on one.
[[nodiscard]] bool isPartOfWord(char32_t character);
// U+2212, hyphens and dashes.
[[nodiscard]] bool isMinus(char32_t character);
// "2" for "₂" and "3⁄4" for "¾". Any other character stays.
[[nodiscard]] std::u32string spellOutSubscript(char32_t character);
[[nodiscard]] std::u32string spellOutFraction(char32_t character);
[[nodiscard]] bool isBlank(std::string_view text);
// In code points.
[[nodiscard]] int lengthOf(std::string_view text);

} // namespace triada::trivia
