#pragma once

#include "core/trivia/review/schedule.h"

// Carries the endless game's promise, that no question comes twice before all have come, from one sitting to the next.
// A lap is one pass through the questions, and each question is marked with the last lap in which it came. Marks
// belong to questions, not to banks, so they outlast editing the bank and picking other categories.
namespace triada::trivia {

struct LapMark {
    std::string key; // See keyOf().
    int lap = 0;
    bool judged = false; // Or else the player left while it showed.
};

class Laps {
public:
    // The marks of the questions in play, the latest last.
    explicit Laps(std::span<const LapMark> marks);

    // For MatchSetup::opening: the questions still to come in this lap, or a whole new lap. Those left unanswered come
    // last. Nothing for a player who has met none of them.
    [[nodiscard]] std::vector<QuestionPtr> opening(std::span<const QuestionPtr> questions, Random random) const;
    // A question has come. Returns its new mark, to be kept.
    LapMark mark(const std::string& key, bool judged);

private:
    [[nodiscard]] LapMark markOf(const std::string& key) const;
    [[nodiscard]] bool isDone(const LapMark& mark) const { return mark.lap == lap_ && mark.judged; }

    std::unordered_map<std::string, LapMark> marks_;
    std::string latest_;
    int lap_ = 1;
};

} // namespace triada::trivia
