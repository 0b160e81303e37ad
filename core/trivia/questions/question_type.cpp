#include "core/trivia/questions/question_type.h"

#include <algorithm>

namespace triada::trivia {

std::string_view nameOf(QuestionType type) {
    return visitType(
        type, [](kinds::SingleChoice) { return "single_choice"; }, [](kinds::Numeric) { return "numeric"; },
        [](kinds::Textual) { return "textual"; }, [](kinds::MultipleChoice) { return "multiple_choice"; },
        [](kinds::Ordering) { return "ordering"; }, [](kinds::Matching) { return "matching"; },
        [](kinds::Gaps) { return "gaps"; });
}

std::optional<QuestionType> questionTypeNamed(std::string_view name) {
    const auto found = std::ranges::find(allQuestionTypes, name, [](QuestionType type) { return nameOf(type); });
    return found != allQuestionTypes.end() ? std::optional(*found) : std::nullopt;
}

} // namespace triada::trivia
