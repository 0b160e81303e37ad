#include "core/trivia/questions/question.h"

#include "core/trivia/questions/choice_order.h"
#include "core/trivia/questions/choices.h"
#include "core/trivia/questions/typed_judging.h"
#include "core/trivia/text/rich_text.h"

#include <algorithm>
#include <iterator>

namespace triada::trivia {

Question::Question(Draft draft)
    : draft_(withoutUnusedFields(std::move(draft))),
      plainText_(isPlainText(draft_.prompt.text) ? std::string() : plainOf(draft_.prompt.text)) {}

ShownQuestion Question::shown() const {
    ShownQuestion shown{.type = type(),
                        .text = prompt().text,
                        .category = category(),
                        .picture = picture(),
                        .pictureDescription = prompt().pictureDescription,
                        .duration = duration(),
                        .passage = prompt().passage,
                        .points = prompt().points};
    addControls(shown);
    return shown;
}

std::vector<int> Question::dealChoices(Random& random) const {
    return draft_.shuffle ? shuffledOrder(draft_.choices, random) : firstPositions(draft_.choices.size());
}

Judgement Question::judgeReply(const Reply& reply) const {
    return isReadable(reply, shown()) ? judgeReadable(reply) : Judgement();
}

Judgement Question::judgeTexts(const std::vector<std::string>& texts) const {
    const std::optional<Reply> reply = replyOf(texts, shown());
    return reply ? judgeReply(*reply) : judgementOf(0);
}

Verdict Question::judge(std::string_view response) const {
    return judgeTexts({std::string(response)}).verdict;
}

std::string Question::rightAnswer() const {
    return plainOf(solutionText(rightReply(), shown()));
}

SingleChoiceQuestion::SingleChoiceQuestion(Validated, Draft&& draft) : Question(std::move(draft)) {}

const std::vector<std::string>& SingleChoiceQuestion::choices() const {
    return choices_.filledBy([this](std::vector<std::string>& texts) {
        for (const Choice& choice : draft().choices) {
            texts.push_back(plainOf(choice.text));
        }
    });
}

int SingleChoiceQuestion::rightIndex() const {
    const auto right = std::ranges::find_if(draft().choices, &Choice::correct);
    return right != draft().choices.end() ? static_cast<int>(right - draft().choices.begin()) : unpicked;
}

void SingleChoiceQuestion::addControls(ShownQuestion& shown) const {
    showChoices(draft().choices, shown);
}

Judgement SingleChoiceQuestion::judgeReadable(const Reply& reply) const {
    return judgementOf(creditOf(draft().choices[std::get<int>(reply)]));
}

NumericQuestion::NumericQuestion(Validated, Draft&& draft) : Question(std::move(draft)) {}

const std::vector<Answer>& NumericQuestion::answers() const {
    return answers_.filledBy([this](std::vector<Answer>& right) {
        std::ranges::copy_if(draft().answers, std::back_inserter(right), &Answer::isRight);
    });
}

Reply NumericQuestion::rightReply() const {
    return firstRightOf(draft().answers);
}

void NumericQuestion::addControls(ShownQuestion& shown) const {
    shown.unit = unit();
    shown.exact = draft().exact;
    shown.number = numberFormatOf(draft().answers, draft().otherUnits);
}

Judgement NumericQuestion::judgeReadable(const Reply& reply) const {
    return judgeNumber(std::get<std::string>(reply), draft().answers,
                       {text(), unit(), draft().otherUnits, draft().exact});
}

TextualQuestion::TextualQuestion(Validated, Draft&& draft) : Question(std::move(draft)) {}

const std::vector<std::string>& TextualQuestion::answers() const {
    return answers_.filledBy([this](std::vector<std::string>& right) {
        for (const Answer& answer : draft().answers) {
            if (answer.isRight()) {
                right.push_back(answer.text);
            }
        }
    });
}

Reply TextualQuestion::rightReply() const {
    return firstRightOf(draft().answers);
}

void TextualQuestion::addControls(ShownQuestion& shown) const {
    shown.exact = exact();
}

Judgement TextualQuestion::judgeReadable(const Reply& reply) const {
    const bool fillsGap = text().find("___") != std::string::npos;
    return judgeText(std::get<std::string>(reply), draft().answers, {text(), exact(), fillsGap || draft().card});
}

} // namespace triada::trivia
