#pragma once

#include "core/trivia/quiz/record.h"

// How the answers to one question are spread. It tells what is right, so it is for the leader, or for after the reveal.
namespace triada::quiz {

// All who typed the same, as far as the question tells spellings apart.
struct TypedAnswer {
    int part = 0;     // The gap, or 0.
    std::string text; // Plain, as most of them spelt it.
    int count = 0;
    bool right = false; // By the question's own judging.
    bool nearMiss = false;
    bool accepted = false;
};

struct Tally {
    int answered = 0;
    int right = 0;
    std::vector<int> picks;      // Single and multiple choice: how many picked each choice, as they were shown.
    std::vector<int> partsRight; // Ordering, matching and gaps: how many had each place, pair or gap right.
    // Near misses first, then the other wrong ones, then the right ones; within each, the commonest first.
    std::vector<TypedAnswer> typed;
};

[[nodiscard]] Tally tallyOf(const Record& record, QuestionId question);
// Tally::answered alone, which is quicker, and safe to show while the question is open.
[[nodiscard]] int answeredCount(const Record& record, QuestionId question);

} // namespace triada::quiz
