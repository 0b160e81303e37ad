#include "services/editing/draft_changes.h"

#include <algorithm>

namespace triada::trivia {

Draft blankDraft(QuestionType type) {
    Draft draft;
    changeType(draft, type);
    return draft;
}

void changeType(Draft& draft, QuestionType type) {
    constexpr int usualChoices = 4;
    const auto untyped = [](const auto& options) {
        return std::ranges::all_of(options, [](const auto& option) { return option.text.empty(); });
    };
    draft.type = type;
    if (type == QuestionType::SingleChoice && untyped(draft.choices)) {
        draft.choices.assign(usualChoices, {});
        if (!untyped(draft.answers)) {
            draft.choices.front() = {draft.answers.front().text, true};
        }
    } else if (type != QuestionType::SingleChoice && untyped(draft.answers)) {
        const auto right = std::ranges::find_if(draft.choices, &Choice::correct);
        draft.answers = {{right != draft.choices.end() ? right->text : std::string(), {}}};
    }
}

} // namespace triada::trivia
