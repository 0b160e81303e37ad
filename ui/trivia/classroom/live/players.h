#pragma once

#include "core/trivia/quiz/quiz.h"
#include "ui/trivia/classroom/display/placing.h"
#include "ui/trivia/classroom/display/pupil_board.h"

// A quiz's players and teams, as the projector shows them.
namespace triada::trivia {

// As they joined, without the removed. A chip's avatar is its player's id.
[[nodiscard]] std::vector<PupilBoard::Chip> chipsOf(const quiz::Quiz& quiz, bool withProgress);

// The best teams, or else the best pupils. No pupil is shown last or with no points, however small the class.
[[nodiscard]] std::vector<Placing> leadersOf(const quiz::Record& record, int most);

[[nodiscard]] int finishedCount(const quiz::Record& record);

} // namespace triada::trivia
