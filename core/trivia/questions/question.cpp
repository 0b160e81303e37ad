#include "core/trivia/questions/question.h"

#include "core/trivia/questions/choice_order.h"
#include "core/trivia/questions/numbers.h"
#include "core/trivia/questions/text_matching.h"
#include "core/trivia/questions/unicode.h"

#include <algorithm>

namespace triada::trivia {

namespace {

Verdict rightIf(bool right) {
    return right ? Verdict::Right : Verdict::Wrong;
}

bool accepts(const Answer& answer, const Decimal& reading) {
    const Decimal tolerance = parseNumber(answer.tolerance).value_or(Decimal());
    return (reading - parseNumber(answer.text).value_or(Decimal())).magnitude() <= tolerance;
}

} // namespace

ShownQuestion Question::shown() const {
    ShownQuestion shown{.type = type(),
                        .text = text(),
                        .category = category(),
                        .picture = picture(),
                        .pictureDescription = prompt().pictureDescription,
                        .duration = duration()};
    addControls(shown);
    return shown;
}

std::vector<int> Question::dealChoices(Random& random) const {
    const Draft draft = toDraft();
    return draft.shuffle ? shuffledOrder(draft.choices, random) : firstPositions(draft.choices.size());
}

Judgement Question::judgeReply(const Reply& reply) const {
    const ShownQuestion question = shown();
    return {isReadable(reply, question) ? judge(summaryOf(reply, question)) : Verdict::Unreadable};
}

SingleChoiceQuestion::SingleChoiceQuestion(Validated, Draft draft)
    : Question(std::move(draft.prompt)), shuffle_(draft.shuffle) {
    choices_.reserve(draft.choices.size());
    for (Choice& choice : draft.choices) {
        if (choice.correct) {
            rightIndex_ = static_cast<int>(choices_.size());
        }
        choices_.push_back(std::move(choice.text));
    }
}

Verdict SingleChoiceQuestion::judge(std::string_view response) const {
    if (isBlank(response)) {
        return Verdict::Unreadable;
    }
    if (const auto picked = std::ranges::find(choices_, response); picked != choices_.end()) {
        return rightIf(picked - choices_.begin() == rightIndex_);
    }
    // Choices may differ only in case or accents, so a looser spelling must name the right one and no other.
    for (const Strictness strictness : {Strictness::Exact, Strictness::Lenient}) {
        const std::string key = matchingKey(response, strictness);
        const auto matches = [&](const std::string& choice) { return matchingKey(choice, strictness) == key; };
        if (const auto count = std::ranges::count_if(choices_, matches); count > 0) {
            return rightIf(count == 1 && rightIndex_ >= 0 && matches(choices_[rightIndex_]));
        }
    }
    return Verdict::Wrong;
}

Reply SingleChoiceQuestion::rightReply() const {
    return rightIndex_;
}

void SingleChoiceQuestion::addControls(ShownQuestion& shown) const {
    shown.choices = choices_;
}

Draft SingleChoiceQuestion::toDraft() const {
    Draft draft{.type = type(), .prompt = prompt(), .shuffle = shuffle_};
    for (const std::string& choice : choices_) {
        draft.choices.push_back({choice, std::ssize(draft.choices) == rightIndex_});
    }
    return draft;
}

NumericQuestion::NumericQuestion(Validated, Draft draft)
    : Question(std::move(draft.prompt)), answers_(std::move(draft.answers)), unit_(std::move(draft.unit)) {}

Verdict NumericQuestion::judge(std::string_view response) const {
    const std::string typed = bareNumber(response, unit_);
    const std::vector<Decimal> readings = readingsOf(typed);
    if (readings.empty()) {
        return Verdict::Unreadable;
    }
    return rightIf(std::ranges::any_of(answers_, [&](const Answer& answer) {
        return typed == bareNumber(answer.text) ||
               std::ranges::any_of(readings, [&](const Decimal& reading) { return accepts(answer, reading); });
    }));
}

Reply NumericQuestion::rightReply() const {
    return answers_.empty() ? std::string() : answers_.front().text;
}

void NumericQuestion::addControls(ShownQuestion& shown) const {
    shown.unit = unit_;
}

Draft NumericQuestion::toDraft() const {
    return {.type = type(), .prompt = prompt(), .answers = answers_, .unit = unit_};
}

TextualQuestion::TextualQuestion(Validated, Draft draft) : Question(std::move(draft.prompt)), exact_(draft.exact) {
    answers_.reserve(draft.answers.size());
    for (Answer& answer : draft.answers) {
        answers_.push_back(std::move(answer.text));
    }
}

Verdict TextualQuestion::judge(std::string_view response) const {
    if (isBlank(response)) {
        return Verdict::Unreadable;
    }
    const Strictness strictness = exact_ ? Strictness::Exact : Strictness::Lenient;
    const std::string key = matchingKey(response, strictness);
    return rightIf(std::ranges::any_of(
        answers_, [&](const std::string& answer) { return matchingKey(answer, strictness) == key; }));
}

Reply TextualQuestion::rightReply() const {
    return answers_.empty() ? std::string() : answers_.front();
}

void TextualQuestion::addControls(ShownQuestion& shown) const {
    shown.exact = exact_;
}

Draft TextualQuestion::toDraft() const {
    Draft draft{.type = type(), .prompt = prompt(), .exact = exact_};
    for (const std::string& answer : answers_) {
        draft.answers.push_back({answer});
    }
    return draft;
}

} // namespace triada::trivia
