#pragma once

#include "core/common/random.h"
#include "core/trivia/questions/question.h"

#include <optional>
#include <string>
#include <vector>

namespace triada::trivia {

enum class Order {
    Endless, // Shuffled, and shuffled again when all have come.
    Once,    // As listed. The match ends after the last.
};

struct MatchSetup {
    std::string nickname;
    std::string title;
    std::vector<QuestionPtr> questions; // With none, the match is over at once.
    Seed seed = 0;
    Order order = Order::Endless;
    int timePercent = 100;     // Of each question's own duration.
    std::optional<int> length; // The match ends after so many questions, or after as many as there are.
    // Of an endless match: some of its questions, which are asked first and in this order, to finish an earlier lap.
    std::vector<QuestionPtr> opening;
    // Of an endless match alone: the question that shows as the player leaves comes again, at the end of its lap.
    bool returnsUnanswered = false;
};

} // namespace triada::trivia
