#include "core/trivia/questions/question_factory.h"

namespace triada::trivia {

namespace {

template <class Type>
QuestionPtr questionOfType(Question::Validated proof, Draft& draft) {
    return std::make_shared<Type>(proof, std::move(draft));
}

} // namespace

QuestionPtr QuestionFactory::build(Draft draft) {
    const auto proof = Question::Validated();
    return visitType(
        draft.type, [&](kinds::SingleChoice) { return questionOfType<SingleChoiceQuestion>(proof, draft); },
        [&](kinds::Numeric) { return questionOfType<NumericQuestion>(proof, draft); },
        [&](kinds::Textual) { return questionOfType<TextualQuestion>(proof, draft); });
}

} // namespace triada::trivia
