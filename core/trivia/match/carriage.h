#pragma once

#include "core/trivia/questions/question.h"
#include "core/trivia/questions/shown.h"

#include <cstddef>
#include <string>
#include <vector>

// Which questions a duel can carry to a guest, and how their pictures are taken out to travel ahead.
namespace triada::trivia {

// A picture travels in parts, so that a slow link still shows signs of life. A guest takes only so many messages
// between two questions, which limits the parts of all one question's pictures.
constexpr std::size_t picturePartBytes = 32 * 1024;
constexpr std::size_t mostPictureParts = 96;
// The question's own, its passage's, and one for each choice and each pair.
constexpr int mostPictures = 2 + maxPartChoices + maxParts;

// Named in a hello and in a view by a program that knows all seven types, rich text, passages, pictures as choices and
// numbers in words.
inline constexpr const char* richQuestions = "rich_questions";
[[nodiscard]] bool hasRichQuestions(const std::vector<std::string>& features);

[[nodiscard]] bool fitsInADuel(const Question& question);
// Whether a guest without that feature can show it and answer it. Its explanation may still have to be made plain.
[[nodiscard]] bool suitsRelease1(const Question& question);

// Puts these in the place of a question's pictures, and returns those that it had. A picture's index is its slot, and
// the question's own is the first. Slots past the end of the list are left with none.
std::vector<Picture> swapPictures(ShownQuestion& question, std::vector<Picture> pictures = {});

} // namespace triada::trivia
