#include "services/banks/text/gap_marks.h"

#include "core/trivia/text/rich_text.h"
#include "services/banks/text/words.h"

namespace triada::banks {

std::string withGapsMarked(const std::string& packed) {
    std::vector<trivia::Run> runs;
    for (const trivia::Run& run : trivia::RichText(packed).runs()) {
        const QStringList pieces = qtText(run.text).split(gapStandIn.front());
        for (qsizetype index = 0; index < pieces.size(); ++index) {
            if (index > 0) {
                runs.push_back({.kind = trivia::RunKind::Gap});
            }
            const bool blank = pieces.size() > 1 && pieces[index].trimmed().isEmpty();
            runs.push_back({pieces[index].toStdString(), run.style, blank ? trivia::RunKind::Words : run.kind});
        }
    }
    return trivia::RichText(std::move(runs)).packed();
}

std::string withGapsAsStandIns(const std::string& packed) {
    std::vector<trivia::Run> runs = trivia::RichText(packed).runs();
    for (trivia::Run& run : runs) {
        if (run.kind == trivia::RunKind::Gap) {
            run = {gapStandIn.toString().toStdString()};
        }
    }
    return trivia::RichText(std::move(runs)).packed();
}

} // namespace triada::banks
