#include "core/trivia/questions/choices.h"

#include "core/trivia/questions/text_matching.h"
#include "core/trivia/text/rich_text.h"

#include <algorithm>

namespace triada::trivia {

std::vector<std::string> textsOfChoices(const std::vector<Choice>& choices) {
    std::vector<std::string> texts;
    texts.reserve(choices.size());
    for (const Choice& choice : choices) {
        texts.push_back(choice.text);
    }
    return texts;
}

void showChoices(const std::vector<Choice>& choices, ShownQuestion& shown) {
    shown.choices = textsOfChoices(choices);
    if (std::ranges::any_of(choices, [](const Choice& choice) { return !choice.picture.empty(); })) {
        for (const Choice& choice : choices) {
            shown.choicePictures.push_back({choice.picture, choice.pictureDescription});
        }
    }
}

double creditOf(const Choice& choice) {
    return choice.correct ? 1 : std::max(0.0, choice.percent.value_or(0) / fullPercent);
}

std::optional<int> findByText(const std::vector<std::string>& texts, const std::string& wanted) {
    for (const bool packed : {true, false}) {
        const auto isSame = [&](const std::string& text) { return (packed ? text : plainOf(text)) == wanted; };
        if (const auto same = std::ranges::find_if(texts, isSame); same != texts.end()) {
            return static_cast<int>(same - texts.begin());
        }
    }
    for (const Strictness strictness : {Strictness::Exact, Strictness::Lenient}) {
        const std::string key = matchingKey(wanted, strictness);
        const auto fits = [&](const std::string& text) { return matchingKey(plainOf(text), strictness) == key; };
        if (const auto first = std::ranges::find_if(texts, fits); first != texts.end()) {
            const bool alone =
                std::all_of(first, texts.end(), [&](const std::string& text) { return text == *first || !fits(text); });
            return alone ? std::optional(static_cast<int>(first - texts.begin())) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::vector<Answer> withoutTolerances(std::vector<Answer> answers) {
    for (Answer& answer : answers) {
        answer.tolerance.clear();
    }
    return answers;
}

std::string firstRightOf(const std::vector<Answer>& answers) {
    const auto right = std::ranges::find_if(answers, &Answer::isRight);
    return right != answers.end() ? right->text : std::string();
}

} // namespace triada::trivia
