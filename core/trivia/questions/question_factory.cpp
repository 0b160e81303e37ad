#include "core/trivia/questions/question_factory.h"

#include "core/trivia/questions/compound_questions.h"

namespace triada::trivia {

namespace {

template <class Type>
QuestionPtr questionOfType(Question::Validated proof, Draft& draft) {
    return std::make_shared<Type>(proof, draft);
}

} // namespace

QuestionPtr QuestionFactory::build(Draft& draft) {
    const auto proof = Question::Validated();
    return visitType(
        draft.type, [&](kinds::SingleChoice) { return questionOfType<SingleChoiceQuestion>(proof, draft); },
        [&](kinds::Numeric) { return questionOfType<NumericQuestion>(proof, draft); },
        [&](kinds::Textual) { return questionOfType<TextualQuestion>(proof, draft); },
        [&](kinds::MultipleChoice) { return questionOfType<MultipleChoiceQuestion>(proof, draft); },
        [&](kinds::Ordering) { return questionOfType<OrderingQuestion>(proof, draft); },
        [&](kinds::Matching) { return questionOfType<MatchingQuestion>(proof, draft); },
        [&](kinds::Gaps) { return questionOfType<GapsQuestion>(proof, draft); });
}

} // namespace triada::trivia
