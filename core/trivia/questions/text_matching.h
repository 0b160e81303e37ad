#pragma once

#include <string>
#include <string_view>

namespace triada::trivia {

// Exact also tells apart letter case, and accents on Latin vowels.
enum class Strictness { Lenient, Exact };

// Two texts are the same answer when their keys are equal. A key has lost the Unicode composition, the spare spaces,
// the kind of quote mark and the sentence punctuation at the ends.
[[nodiscard]] std::string matchingKey(std::string_view text, Strictness strictness = Strictness::Lenient);

// What a key may overlook besides the Unicode composition, invisible characters and spare spaces.
struct Overlooked {
    bool letterCase = false;
    bool typography = false; // The kind of quote mark or minus, subscripts, and spaces beside an operator.
    bool endMarks = false;   // Sentence punctuation at the ends.
    bool innerMarks = false; // A comma or a point after a letter, which becomes a space.
    bool accents = false;    // On Latin vowels.
};

// For judging typed answers, which asks for ever looser keys.
[[nodiscard]] std::u32string answerKey(std::string_view text, Overlooked overlooked);

// Whether the question spells it out, as whole words.
[[nodiscard]] bool isCopiedFrom(std::string_view question, std::string_view typed);

} // namespace triada::trivia
