#include "services/banks/text/formula_check.h"

#include "core/trivia/text/rich_text.h"
#include "services/banks/text/words.h"
#include "services/wording/formula_fault_text.h"

namespace triada::banks {

QStringList FormulaCheck::remarksOn(const trivia::Draft& draft) {
    QStringList remarks;
    if (!draft.prompt.passage.empty() && draft.prompt.passage != lastPassage_) {
        lastPassage_ = draft.prompt.passage;
        check(lastPassage_.content().text, remarks);
    }
    check(draft.prompt.text, remarks);
    for (const trivia::Choice* choice : allChoicesOf(draft)) {
        check(choice->text, remarks);
    }
    check(draft.prompt.explanation, remarks);
    return remarks;
}

void FormulaCheck::check(const std::string& packed, QStringList& remarks) {
    if (trivia::isPlainText(packed)) {
        return;
    }
    for (const trivia::Run& run : trivia::RichText(packed).runs()) {
        if (run.kind == trivia::RunKind::Words || run.kind == trivia::RunKind::Gap) {
            continue;
        }
        if (const auto formula = trivia::parseFormula(run.text); !formula) {
            remarks += tr("The formula “%1” is not understood, and is shown as it is written. %2")
                           .arg(excerpt(qtText(run.text)), describe(formula.error()));
        }
    }
}

} // namespace triada::banks
