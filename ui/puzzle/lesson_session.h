#pragma once

#include "core/puzzle/lesson.h"
#include "ui/puzzle/session.h"

namespace triada::puzzle {

// A board played as a lesson. It gives help when asked, or when the player stands still or gets no nearer, and takes
// it away once that leg of the way is done. It has no score, and leaves no result in the store.
class LessonSession final : public Session {
    Q_OBJECT

public:
    static constexpr Millis longestStandstill{20'000};
    static constexpr int mostIdleMoves = 10;

    LessonSession(const Context& context, SavedGame game);

    void askForHint() override;

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] std::optional<Hint> hint() const override;

private:
    void followLastMove() override;
    void recordIfFinal() override;
    void runClock() override;
    void help();

    Lesson lesson_;
    Moves help_;                  // Empty while none is shown.
    std::size_t shortestWay_ = 0; // The nearest that the player has come to doing this task.
    int idleMoves_ = 0;           // Since then.
    std::unique_ptr<Alarm> standstill_;
};

} // namespace triada::puzzle
