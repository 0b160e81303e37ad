#include "services/banks/export.h"

namespace triada::banks {

const Caveat lostPictures{
    [](const trivia::Draft& draft) {
        return !draft.prompt.picture.empty() || !draft.prompt.passage.content().picture.empty();
    },
    QT_TRANSLATE_N_NOOP(
        "Export", "This format cannot hold pictures: %n question(s) lost theirs. Trivia.xml and Moodle XML can.")};

void Export::warnOf(const trivia::Bank& bank, const std::vector<Caveat>& caveats) {
    std::vector<int> counts(caveats.size());
    for (const trivia::QuestionPtr& question : bank.questions) {
        const trivia::Draft draft = question->toDraft();
        for (std::size_t index = 0; index < caveats.size(); ++index) {
            counts[index] += caveats[index].affects(draft) ? 1 : 0;
        }
    }
    for (std::size_t index = 0; index < caveats.size(); ++index) {
        if (counts[index] > 0) {
            warnings += tr(caveats[index].warning, nullptr, counts[index]);
        }
    }
}

void Export::warnOfTitle(const trivia::Bank& bank) {
    if (!bank.title.empty() || !bank.language.empty()) {
        warnings += tr("This format cannot hold the bank's title or language.");
    }
}

} // namespace triada::banks
