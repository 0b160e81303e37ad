#pragma once

#include "core/trivia/questions/validation.h"
#include "core/trivia/quiz/view.h"
#include "core/trivia/text/rich_text.h"

#include <algorithm>

// Small questions of every type for quizzes and classes. Each lasts 10 seconds.
namespace triada::testing {

inline trivia::QuestionPtr asking(std::string text, trivia::Draft draft, double points = 1) {
    draft.prompt = {
        .text = std::move(text), .duration = std::chrono::seconds(10), .explanation = "Así es.", .points = points};
    return trivia::makeQuestion(std::move(draft)).value();
}

inline trivia::QuestionPtr riverQuestion(double points = 1) {
    return asking("¿Qué río pasa por El Cairo?", trivia::draftOfChoices({{"Nilo", true}, {"Tigris"}, {"Níger"}}),
                  points);
}

inline trivia::QuestionPtr authorQuestion() {
    return asking("¿Quién escribió el Quijote?", trivia::textualDraft({{"Cervantes"}}));
}

inline trivia::QuestionPtr legsQuestion() {
    return asking("¿Cuántas patas tiene una araña?", trivia::numericDraft({{"8"}}));
}

inline trivia::QuestionPtr primesQuestion() {
    return asking("¿Cuáles son primos?", trivia::multipleChoiceDraft({{"2", true}, {"3", true}, {"4"}, {"6"}}));
}

inline trivia::QuestionPtr planetsQuestion() {
    return asking("Ordena desde el Sol.", trivia::orderingDraft({{"Mercurio"}, {"Venus"}, {"Tierra"}}));
}

inline trivia::QuestionPtr capitalsQuestion() {
    return asking("Une cada país con su capital.",
                  trivia::matchingDraft({{{"Perú"}, {"Lima"}}, {{"Chile"}, {"Santiago"}}}, {{"Quito"}}));
}

inline trivia::QuestionPtr waterQuestion() {
    const trivia::Run gap{.kind = trivia::RunKind::Gap};
    const trivia::RichText text(std::vector<trivia::Run>{{"El agua tiene "}, gap, {" y "}, gap, {"."}});
    return asking(text.packed(), trivia::gapsDraft({{.answers = {{"hidrógeno"}}}, {.answers = {{"oxígeno"}}}}));
}

inline std::vector<trivia::QuestionPtr> questionsOfEveryType() {
    return {riverQuestion(),   authorQuestion(),   legsQuestion(), primesQuestion(),
            planetsQuestion(), capitalsQuestion(), waterQuestion()};
}

inline quiz::Setup threeQuestions(const quiz::Settings& settings = {}) {
    return {{riverQuestion(), authorQuestion(), legsQuestion()}, settings, 7};
}

inline int positionOf(const quiz::Record& record, quiz::QuestionId question, const std::string& choice) {
    const std::vector<std::string>& choices = record.dealt(question).shown().choices;
    return static_cast<int>(std::ranges::find(choices, choice) - choices.begin());
}

constexpr quiz::QuestionId river{0};
constexpr quiz::QuestionId author{1};
constexpr quiz::QuestionId legs{2};
constexpr quiz::PlayerId ana{0};
constexpr quiz::PlayerId beto{1};

// A quiz that Ana and Beto have joined, on a clock of its own.
struct QuizOfTwo {
    explicit QuizOfTwo(quiz::Setup setup) : quiz(std::move(setup), now) {
        quiz.join(Nickname("Ana"));
        quiz.join(Nickname("Beto"));
    }
    explicit QuizOfTwo(const quiz::Settings& settings = {}) : QuizOfTwo(threeQuestions(settings)) {}

    // Stops at each deadline on the way, as the quiz's owner does.
    void wait(Millis time) {
        const Millis end = now + time;
        while (isDue(quiz.nextDeadline(), end)) {
            now = std::max(now, *quiz.nextDeadline());
            quiz.advance(now);
        }
        now = end;
        quiz.advance(now);
    }

    // To the question that the player is at: types the text, or picks the choice that has it.
    quiz::Receipt say(quiz::PlayerId player, const std::string& text) {
        const quiz::QuestionId question = view(player).question.value();
        const bool typed = record().dealt(question).shown().choices.empty();
        return quiz.answer(player, question, typed ? trivia::Reply(text) : positionOf(record(), question, text));
    }

    // From a reveal, past the standings.
    void nextQuestion() {
        quiz.next();
        quiz.next();
    }

    [[nodiscard]] quiz::PlayerView view(quiz::PlayerId player) const { return viewOf(quiz, player, now); }
    [[nodiscard]] const quiz::Record& record() const { return quiz.record(); }

    Millis now{50'000};
    quiz::Quiz quiz;
};

} // namespace triada::testing
