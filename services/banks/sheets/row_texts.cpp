#include "services/banks/sheets/row_texts.h"

#include "core/trivia/text/delimiters.h"
#include "services/banks/sheets/cell_lists.h"
#include "services/banks/text/markup.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

QString RowTexts::text(const Row& row, Column role) const {
    return tidied(layout_.cell(row, role), row, role);
}

QStringList RowTexts::texts(const Row& row, Column role) const {
    QStringList cells = layout_.cells(row, role);
    for (QString& cell : cells) {
        cell = tidied(std::move(cell), row, role);
    }
    return cells;
}

QStringList RowTexts::choices(const Row& row) const {
    if (layout_.has(Column::Choice) || !layout_.has(Column::ChoiceList)) {
        return texts(row, Column::Choice);
    }
    return choicesInCell(text(row, Column::ChoiceList));
}

QStringList RowTexts::wrongChoices(const Row& row) const {
    QStringList wrong = texts(row, Column::Wrong);
    for (const QString& list : texts(row, Column::WrongList)) {
        wrong += wrongChoicesInCell(list);
    }
    return wrong;
}

bool RowTexts::isFiller(const Row& row) const {
    static const QRegularExpression letter(R"(\p{L})");
    const QString question = layout_.cell(row, Column::Question);
    const QString key = layout_.cell(row, Column::Right);
    if (question.isEmpty()) {
        return allEmpty(layout_.cells(row, Column::Choice)) && allEmpty(wrongChoices(row)) &&
               (key.isEmpty() || layout_.has(Column::Choice));
    }
    const auto isMerged = [&](Column role) { return row.has(layout_.of(role).value(0, -1), CellRemark::Kind::Merged); };
    if (isMerged(Column::Question) && (key.isEmpty() || isMerged(Column::Right))) {
        return true;
    }
    return !layout_.own && (question.startsWith(u"Text of the question") ||
                            (section_.headed && row.cells == section_.rows.front().cells) ||
                            (&row == &section_.rows.back() && keyword(question) == u"total" && !key.contains(letter)));
}

QString RowTexts::tidied(QString cell, const Row& row, Column role) const {
    if (layout_.own || cell.isEmpty()) {
        const bool typeset = (role == Column::Question || role == Column::Choice || role == Column::Explanation) &&
                             cell.contains(u'\\') && layout_.cell(row, Column::Format) == ownFormatWithFormulas;
        return typeset ? qtText(trivia::findFormulas(coreText(cell)).packed()) : cell;
    }
    // A workbook's escape for a carriage return, which scripts copy into their exports.
    if (cell.contains(u"_x000", Qt::CaseInsensitive)) {
        static const QRegularExpression carriageReturn("_x000[dD]_\n?");
        cell = cell.replace(carriageReturn, "\n").trimmed();
    }
    return readMarkup(cell, Markup::Cell).text;
}

bool allEmpty(const QStringList& texts) {
    return std::ranges::all_of(texts, &QString::isEmpty);
}

} // namespace triada::banks
