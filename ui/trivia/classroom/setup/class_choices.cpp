#include "ui/trivia/classroom/setup/class_choices.h"

#include <algorithm>

namespace triada::trivia {
namespace {

// A bank up to this size is taken for one lesson, and played whole and in order. A larger one is drawn from.
constexpr int longestLesson = 40;
constexpr int usualDraw = 10;

QString bankMark(const QuestionSource& source) {
    return QString("%1 %2").arg(source.bank->questions.size()).arg(source.title);
}

} // namespace

ClassChoices ClassChoices::recall(const Preferences& preferences, const QuestionSource& source) {
    const bool isLesson = std::ssize(source.bank->questions) <= longestLesson;
    const int teams = preferences.recallInt("class/teams", 2, quiz::maxTeams, 0);
    ClassChoices choices{.kind = static_cast<Kind>(preferences.recallInt("class/kind", 0, 2, 0)),
                         .pace = static_cast<quiz::Pace>(preferences.recallInt("class/pace", 0, 2, 0)),
                         .timer = static_cast<Timer>(preferences.recallInt("class/timer", 0, 2, 0)),
                         .speedBonus = preferences.recall("class/speedBonus").toBool(),
                         .teams = teams,
                         .listName = preferences.recall("class/list").toString(),
                         .count = isLesson ? longestLesson : usualDraw,
                         .shuffled = !isLesson};
    if (preferences.recall("class/bank").toString() == bankMark(source)) {
        choices.count = preferences.recallInt("class/count", 1, classroom::maxQuestions, choices.count);
        choices.shuffled = preferences.recall("class/shuffled").toBool();
    }
    return choices;
}

void ClassChoices::remember(Preferences& preferences, const QuestionSource& source) const {
    preferences.remember("class/kind", static_cast<int>(kind));
    preferences.remember("class/pace", static_cast<int>(pace));
    preferences.remember("class/timer", static_cast<int>(timer));
    preferences.remember("class/speedBonus", speedBonus);
    preferences.remember("class/teams", teams);
    preferences.remember("class/list", listName);
    preferences.remember("class/bank", bankMark(source));
    preferences.remember("class/count", count);
    preferences.remember("class/shuffled", shuffled);
}

quiz::Settings ClassChoices::settings() const {
    const bool isGame = kind == Kind::Game;
    quiz::Settings settings{.pace = kind == Kind::Test ? quiz::Pace::Own : quiz::Pace::Led,
                            .timed = timer != Timer::Off,
                            .timePercent = timer == Timer::Longer ? 2 * quiz::normalTime : quiz::normalTime,
                            .speedBonus = isGame && speedBonus && timer != Timer::Off,
                            .teams = isGame ? teams : 0,
                            .test = kind == Kind::Test,
                            .revealTime = std::chrono::seconds(8), // Long enough to read an explanation.
                            .standingsTime = std::chrono::seconds(4)};
    if (isGame) {
        settings.pace = pace;
    }
    return settings;
}

classroom::ClassPlan ClassChoices::plan(const QString& title, const std::vector<QuestionPtr>& questions,
                                        classroom::ClassArchive& archive, Seed seed) const {
    Random random(seed);
    classroom::ClassPlan plan{.title = title, .showOfHands = kind == Kind::ShowOfHands};
    plan.setup = {quiz::pickQuestions(questions, count, shuffled, random), settings(), random.next()};
    for (const classroom::ClassList& list : archive.classLists()) {
        if (list.name == listName && !plan.showOfHands) {
            plan.listName = list.name;
            plan.roster = list.pupils;
        }
    }
    return plan;
}

} // namespace triada::trivia
