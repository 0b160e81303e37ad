#include "core/trivia/text/delimiters.h"
#include "services/banks/sheets/cell_lists.h"
#include "services/banks/sheets/sections.h"
#include "services/banks/text/markup.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {
namespace {

QString tidiedCell(QString cell, const Layout& layout, const Row& row, Column role) {
    if (layout.own || cell.isEmpty()) {
        const bool typeset = (role == Column::Question || role == Column::Choice || role == Column::Explanation) &&
                             cell.contains(u'\\') && layout.cell(row, Column::Format) == ownFormatWithFormulas;
        return typeset ? qtText(trivia::findFormulas(coreText(cell)).packed()) : cell;
    }
    // A workbook's escape for a carriage return, which scripts copy into their exports.
    if (cell.contains(u"_x000", Qt::CaseInsensitive)) {
        static const QRegularExpression carriageReturn("_x000[dD]_\n?");
        cell = cell.replace(carriageReturn, "\n").trimmed();
    }
    return readMarkup(cell, Markup::Cell).text;
}

} // namespace

QString Section::text(const Row& row, Column role) const {
    return tidiedCell(layout.cell(row, role), layout, row, role);
}

QStringList Section::texts(const Row& row, Column role) const {
    QStringList cells = layout.cells(row, role);
    for (QString& cell : cells) {
        cell = tidiedCell(std::move(cell), layout, row, role);
    }
    return cells;
}

QStringList Section::choices(const Row& row) const {
    if (layout.has(Column::Choice) || !layout.has(Column::ChoiceList)) {
        return texts(row, Column::Choice);
    }
    return choicesInCell(text(row, Column::ChoiceList));
}

QStringList Section::wrongChoices(const Row& row) const {
    QStringList wrong = texts(row, Column::Wrong);
    for (const QString& list : texts(row, Column::WrongList)) {
        wrong += wrongChoicesInCell(list);
    }
    return wrong;
}

bool Section::isFiller(const Row& row) const {
    static const QRegularExpression letter(R"(\p{L})");
    const QString question = layout.cell(row, Column::Question);
    const QString key = layout.cell(row, Column::Right);
    if (question.isEmpty()) {
        return allEmpty(layout.cells(row, Column::Choice)) && allEmpty(wrongChoices(row)) &&
               (key.isEmpty() || layout.has(Column::Choice));
    }
    const auto isMerged = [&](Column role) { return row.has(layout.of(role).value(0, -1), CellRemark::Kind::Merged); };
    if (isMerged(Column::Question) && (key.isEmpty() || isMerged(Column::Right))) {
        return true;
    }
    return !layout.own &&
           (question.startsWith(u"Text of the question") || (headed && row.cells == rows.front().cells) ||
            (&row == &rows.back() && keyword(question) == u"total" && !key.contains(letter)));
}

bool allEmpty(const QStringList& texts) {
    return std::ranges::all_of(texts, &QString::isEmpty);
}

} // namespace triada::banks
