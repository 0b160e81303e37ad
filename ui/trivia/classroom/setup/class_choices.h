#pragma once

#include "services/classroom/class_archive.h"
#include "ui/common/preferences.h"
#include "ui/trivia/screens/question_source.h"

namespace triada::trivia {

// What a teacher picks on the set-up page. It is remembered for the next class.
struct ClassChoices {
    enum class Kind { Game, Test, ShowOfHands };
    enum class Timer { On, Longer, Off };

    Kind kind = Kind::Game;
    quiz::Pace pace = quiz::Pace::Led;
    Timer timer = Timer::On;
    bool speedBonus = false;
    int teams = 0;
    QString listName;
    // These two are remembered only for the same bank.
    int count = 0;
    bool shuffled = false;

    [[nodiscard]] static ClassChoices recall(const Preferences& preferences, const QuestionSource& source);
    void remember(Preferences& preferences, const QuestionSource& source) const;

    // Without the choices that do not apply to its kind.
    [[nodiscard]] quiz::Settings settings() const;
    [[nodiscard]] classroom::ClassPlan plan(const QString& title, const std::vector<QuestionPtr>& questions,
                                            classroom::ClassArchive& archive, Seed seed) const;
};

} // namespace triada::trivia
