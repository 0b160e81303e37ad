#include "core/trivia/questions/question.h"

#include "core/trivia/questions/choice_order.h"
#include "core/trivia/questions/choices.h"
#include "core/trivia/questions/typed_judging.h"
#include "core/trivia/text/rich_text.h"

#include <algorithm>

namespace triada::trivia {

Question::Question(Draft& draft, bool shuffle)
    : prompt_(std::move(draft.prompt)),
      plainText_(isPlainText(prompt_.text) ? std::string() : plainOf(prompt_.text)),
      type_(draft.type),
      shuffle_(shuffle),
      hasPicturedChoices_(
          std::ranges::any_of(allChoicesOf(draft), [](const Choice* choice) { return !choice->picture.empty(); })) {}

Draft Question::toDraft() const {
    Draft draft{.type = type_, .prompt = prompt_, .choices = listedChoices(), .shuffle = shuffle_};
    addParts(draft);
    return draft;
}

std::vector<Picture> Question::pictures() const {
    std::vector<Picture> pictures;
    const auto add = [&](const Picture& picture) {
        if (!picture.empty()) {
            pictures.push_back(picture);
        }
    };
    add(picture());
    add(prompt_.passage.content().picture);
    if (hasPicturedChoices_) {
        const Draft draft = toDraft();
        std::ranges::for_each(allChoicesOf(draft), add, &Choice::picture);
    }
    return pictures;
}

ShownQuestion Question::shown() const {
    ShownQuestion shown{.type = type(),
                        .text = prompt().text,
                        .category = category(),
                        .picture = picture(),
                        .pictureDescription = prompt().pictureDescription,
                        .duration = duration(),
                        .passage = prompt().passage,
                        .points = prompt().points};
    showChoices(listedChoices(), shown);
    addControls(shown);
    return shown;
}

std::vector<int> Question::dealChoices(Random& random) const {
    const std::vector<Choice> choices = listedChoices();
    return shuffle_ ? shuffledOrder(choices, random) : firstPositions(choices.size());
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

SingleChoiceQuestion::SingleChoiceQuestion(Validated, Draft& draft) : Question(draft, draft.shuffle) {
    const auto isBare = [](const Choice& choice) {
        return isPlainText(choice.text) && choice.picture.empty() && choice.pictureDescription.empty() &&
               !choice.percent;
    };
    // An unfinished draft may have several right ones.
    if (!std::ranges::all_of(draft.choices, isBare) || std::ranges::count_if(draft.choices, &Choice::correct) > 1) {
        listed_ = draft.choices;
        for (Choice& choice : draft.choices) {
            choice.text = plainOf(std::move(choice.text));
        }
    }
    choices_.reserve(draft.choices.size());
    for (Choice& choice : draft.choices) {
        if (choice.correct && rightIndex_ == unpicked) {
            rightIndex_ = static_cast<int>(choices_.size());
        }
        choices_.push_back(std::move(choice.text));
    }
}

std::vector<Choice> SingleChoiceQuestion::listedChoices() const {
    if (!listed_.empty()) {
        return listed_;
    }
    std::vector<Choice> choices;
    choices.reserve(choices_.size());
    for (const std::string& text : choices_) {
        choices.push_back({text, std::ssize(choices) == rightIndex_});
    }
    return choices;
}

Judgement SingleChoiceQuestion::judgeReadable(const Reply& reply) const {
    return judgementOf(creditOf(listedChoices()[std::get<int>(reply)]));
}

NumericQuestion::NumericQuestion(Validated, Draft& draft)
    : Question(draft),
      answers_(std::move(draft.answers)),
      unit_(std::move(draft.unit)),
      otherUnits_(std::move(draft.otherUnits)),
      exact_(draft.exact) {
    if (!std::ranges::all_of(answers_, &Answer::isRight)) {
        listed_ = answers_;
        std::erase_if(answers_, [](const Answer& answer) { return !answer.isRight(); });
    }
}

Reply NumericQuestion::rightReply() const {
    return firstRightOf(answers_);
}

void NumericQuestion::addParts(Draft& draft) const {
    draft.answers = listedAnswers();
    draft.unit = unit_;
    draft.otherUnits = otherUnits_;
    draft.exact = exact_;
}

void NumericQuestion::addControls(ShownQuestion& shown) const {
    shown.unit = unit_;
    shown.exact = exact_;
    shown.number = numberFormatOf(listedAnswers(), otherUnits_);
}

Judgement NumericQuestion::judgeReadable(const Reply& reply) const {
    return judgeNumber(std::get<std::string>(reply), listedAnswers(), {text(), unit_, otherUnits_, exact_});
}

TextualQuestion::TextualQuestion(Validated, Draft& draft) : Question(draft), exact_(draft.exact), card_(draft.card) {
    const auto isBare = [](const Answer& answer) { return answer.percent == fullPercent; };
    if (!std::ranges::all_of(draft.answers, isBare)) {
        listed_ = withoutTolerances(draft.answers);
    }
    for (Answer& answer : draft.answers) {
        if (answer.isRight()) {
            answers_.push_back(std::move(answer.text));
        }
    }
}

std::vector<Answer> TextualQuestion::listedAnswers() const {
    if (!listed_.empty()) {
        return listed_;
    }
    std::vector<Answer> answers;
    for (const std::string& text : answers_) {
        answers.push_back({text});
    }
    return answers;
}

Reply TextualQuestion::rightReply() const {
    return answers_.empty() ? std::string() : answers_.front();
}

void TextualQuestion::addParts(Draft& draft) const {
    draft.answers = listedAnswers();
    draft.exact = exact_;
    draft.card = card_;
}

void TextualQuestion::addControls(ShownQuestion& shown) const {
    shown.exact = exact_;
}

Judgement TextualQuestion::judgeReadable(const Reply& reply) const {
    const bool fillsGap = text().find("___") != std::string::npos;
    return judgeText(std::get<std::string>(reply), listedAnswers(), {text(), exact_, fillsGap || card_});
}

} // namespace triada::trivia
