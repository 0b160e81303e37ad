#include "services/banks/export.h"

#include <algorithm>

namespace triada::banks {

void Export::warnOf(const trivia::Bank& bank, bool (*affects)(const trivia::Question&), QString (*warning)(int)) {
    const auto count =
        std::ranges::count_if(bank.questions, [&](const trivia::QuestionPtr& question) { return affects(*question); });
    if (count > 0) {
        warnings += warning(static_cast<int>(count));
    }
}

void Export::warnOfTitle(const trivia::Bank& bank) {
    if (!bank.title.empty() || !bank.language.empty()) {
        warnings += tr("This format cannot hold the bank's title or language.");
    }
}

void Export::warnOfPictures(const trivia::Bank& bank) {
    warnOf(
        bank,
        [](const trivia::Question& question) {
            return !question.picture().empty() || !question.prompt().passage.content().picture.empty();
        },
        [](int count) {
            return tr("This format cannot hold pictures: %n question(s) lost theirs. Trivia.xml and Moodle XML can.",
                      nullptr, count);
        });
}

bool hasOwnDuration(const trivia::Question& question) {
    return question.duration() != trivia::defaultDuration;
}

} // namespace triada::banks
