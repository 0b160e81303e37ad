#include "core/trivia/questions/draft.h"

#include "core/trivia/questions/question_factory.h"

#include <algorithm>

namespace triada::trivia {

namespace {

template <class Item>
void pointAtAll(std::vector<const Item*>& pointers, const std::vector<Item>& items) {
    for (const Item& item : items) {
        pointers.push_back(&item);
    }
}

} // namespace

Passage::Passage(Content content) {
    if (content != Content()) { // In a duel, a picture's description arrives apart from the picture.
        content_ = std::make_shared<const Content>(std::move(content));
    }
}

const Content& Passage::content() const {
    static const Content none;
    return content_ ? *content_ : none;
}

Choice choiceOf(Content content, bool correct) {
    return {std::move(content.text), correct, std::move(content.picture), std::move(content.pictureDescription)};
}

Draft draftOfChoices(std::vector<Choice> choices) {
    const bool several = std::ranges::count_if(choices, &Choice::correct) > 1;
    return {.type = several ? QuestionType::MultipleChoice : QuestionType::SingleChoice, .choices = std::move(choices)};
}

Draft multipleChoiceDraft(std::vector<Choice> choices) {
    return {.type = QuestionType::MultipleChoice, .choices = std::move(choices)};
}

Draft numericDraft(std::vector<Answer> answers) {
    return {.type = QuestionType::Numeric, .answers = std::move(answers)};
}

Draft textualDraft(std::vector<Answer> answers) {
    return {.type = QuestionType::Textual, .answers = std::move(answers)};
}

Draft orderingDraft(std::vector<Choice> items) {
    return {.type = QuestionType::Ordering, .choices = std::move(items)};
}

Draft matchingDraft(std::vector<Pair> pairs, std::vector<Choice> spares) {
    return {.type = QuestionType::Matching, .pairs = std::move(pairs), .spares = std::move(spares)};
}

Draft gapsDraft(std::vector<Gap> gaps) {
    return {.type = QuestionType::Gaps, .gaps = std::move(gaps)};
}

Draft withoutUnusedFields(Draft draft) {
    return QuestionFactory::build(draft)->toDraft();
}

std::vector<const Choice*> allChoicesOf(const Draft& draft) {
    std::vector<const Choice*> choices;
    choices.reserve(draft.choices.size());
    pointAtAll(choices, draft.choices);
    for (const Pair& pair : draft.pairs) {
        choices.push_back(&pair.left);
        choices.push_back(&pair.right);
    }
    pointAtAll(choices, draft.spares);
    for (const Gap& gap : draft.gaps) {
        pointAtAll(choices, gap.choices);
    }
    return choices;
}

std::vector<const Answer*> allAnswersOf(const Draft& draft) {
    std::vector<const Answer*> answers;
    pointAtAll(answers, draft.answers);
    for (const Gap& gap : draft.gaps) {
        pointAtAll(answers, gap.answers);
    }
    return answers;
}

std::vector<const Answer*> numbersOf(const Draft& draft) {
    std::vector<const Answer*> numbers;
    if (draft.type == QuestionType::Numeric) {
        pointAtAll(numbers, draft.answers);
    }
    for (const Gap& gap : draft.gaps) {
        if (draft.type == QuestionType::Gaps && gap.numeric && gap.choices.empty()) {
            pointAtAll(numbers, gap.answers);
        }
    }
    return numbers;
}

std::vector<double> weightsOf(const std::vector<Choice>& choices) {
    const auto agrees = [](const Choice& choice) { return choice.correct == (choice.percent.value_or(0) > 0); };
    const auto rightCount = static_cast<double>(std::ranges::count_if(choices, &Choice::correct));
    const double wrongCount = static_cast<double>(choices.size()) - rightCount;
    const bool weighted = rightCount > 0 && std::ranges::all_of(choices, agrees);
    double total = 0;
    for (const Choice& choice : choices) {
        total += choice.correct ? choice.percent.value_or(0) : 0;
    }
    std::vector<double> weights;
    for (const Choice& choice : choices) {
        if (weighted) { // Three times 33 is meant as 100.
            weights.push_back(choice.percent.value_or(0) * (choice.correct ? fullPercent / total : 1));
        } else {
            weights.push_back(choice.correct ? fullPercent / rightCount : -fullPercent / wrongCount);
        }
    }
    return weights;
}

std::vector<Choice> matchingChoicesOf(const std::vector<Pair>& pairs, const std::vector<Choice>& spares) {
    std::vector<Choice> choices;
    const auto offer = [&](const Choice& choice) {
        if (std::ranges::none_of(choices, [&](const Choice& other) { return looksTheSame(choice, other); })) {
            choices.push_back(choice);
        }
    };
    std::ranges::for_each(pairs, offer, &Pair::right);
    std::ranges::for_each(spares, offer);
    return choices;
}

bool looksTheSame(const Choice& one, const Choice& other) {
    return one.text == other.text && one.picture == other.picture;
}

} // namespace triada::trivia
