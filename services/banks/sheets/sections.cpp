#include "services/banks/sheets/sections.h"

#include "services/banks/import.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

std::span<const Row> firstRows(std::span<const Row> rows) {
    return rows.first(std::min(rows.size(), maxRowsBeforeHeader));
}

bool hasEveryCellOf(const Row& row, const Row& other) {
    return std::ranges::all_of(other.cells, [&](const QString& cell) {
        return cell.isEmpty() || row.cells.contains(cell, Qt::CaseInsensitive);
    });
}

// In another order, or with columns added or dropped.
bool rearranges(const Row& row, const Row& header) {
    return row.cells.size() >= 2 && row.cells != header.cells &&
           (hasEveryCellOf(row, header) || hasEveryCellOf(header, row));
}

bool looksLikePlace(const QString& cell) {
    static const QRegularExpression place = wholly("[A-Fa-f0-6]?");
    return matches(place, cell);
}

QList<int> spareColumns(const Section& section) {
    QList<int> spare = section.unusedColumns(firstRows(section.body()));
    spare.removeIf([&](int column) { return headsRowNumbers(section.heading(column)); });
    return spare;
}

// Something for the user to start from: the wordiest column asks, one that points at others answers, and the rest
// are choices.
void proposeColumns(Section& section) {
    Layout& layout = section.layout;
    const auto rows = firstRows(section.rows.subspan(section.rows.size() > 1 ? 1 : 0));
    QList<int> spare = spareColumns(section);
    const auto wordsIn = [&](int column) {
        const QString cell = rows.front().cells.value(column);
        return std::pair(cell.contains(u'?'), cell.count(u' ') + (looksLikePlace(cell) ? 0 : 1));
    };
    if (!layout.has(Column::Question) && !spare.isEmpty()) {
        layout.columns[Column::Question] = {*std::ranges::max_element(spare, {}, wordsIn)};
    }
    spare.removeIf([&](int column) { return column <= layout.of(Column::Question).value(0); });
    const auto pointsAtOthers = [&](int column) {
        return std::ranges::all_of(rows, [&](const Row& row) {
            return looksLikePlace(row.cells.value(column)) || row.cells.count(row.cells.value(column)) > 1;
        });
    };
    const auto key = std::find_if(spare.rbegin(), spare.rend(), pointsAtOthers);
    if (!layout.has(Column::Right) && (key != spare.rend() || (spare.size() == 1 && !layout.hasChoices()))) {
        layout.columns[Column::Right] = {key != spare.rend() ? *key : spare.front()};
        spare.removeOne(layout.of(Column::Right).front());
    }
    if (!layout.hasChoices() && !layout.has(Column::Wrong) && spare.size() >= trivia::minChoices) {
        layout.columns[Column::Choice] = spare.mid(0, trivia::maxChoices);
    }
}

// It starts at the row with the most known headers, or else at the first that has two cells.
std::optional<Section> unknownTable(std::span<const Row> rows) {
    const auto isWide = [](const Row& row) { return row.cells.size() - row.cells.count(QString()) >= 2; };
    std::optional<Section> best;
    for (std::size_t index = 0; index < firstRows(rows).size(); ++index) {
        if (isWide(rows[index])) {
            Layout layout = layoutAtTop(rows.subspan(index));
            std::erase_if(layout.columns, [](const auto& entry) { return entry.second.isEmpty(); });
            if (!best || layout.columns.size() > std::max<std::size_t>(1, best->layout.columns.size())) {
                best = Section{std::move(layout), rows.subspan(index)};
            }
        }
    }
    if (!best || std::ranges::count_if(firstRows(rows), isWide) < 2) {
        return std::nullopt;
    }
    const QStringList& top = best->rows.front().cells;
    const bool numbersChoices = best->layout.of(Column::Choice).size() >= trivia::minChoices;
    const auto isOfAQuestion = [&](const QString& cell) {
        return cell.contains(u'?') || (!numbersChoices && cell.size() == 1 && cell.front().isDigit());
    };
    best->headed = best->layout.has(Column::Question) || best->layout.has(Column::Right) ||
                   std::ranges::none_of(top, isOfAQuestion);
    if (!best->headed) {
        best->layout = {};
    }
    best->unsure = best->layout.has(Column::Question)
                       ? Import::tr("No column is headed as the answer or as the choices.")
                       : Import::tr("No column is headed as the question.");
    proposeColumns(*best);
    return best;
}

// "B" is no answer to type, when it is all that the column holds.
void checkForUnknownChoices(Section& section) {
    const Layout& layout = section.layout;
    const auto isPlace = [&](const Row& row) { return looksLikePlace(layout.cell(row, Column::Right)); };
    if (!layout.hasChoices() && !layout.has(Column::Wrong) && !layout.has(Column::WrongList) &&
        std::ranges::none_of(section.rows.front().cells, headsAlternative) &&
        std::ranges::all_of(section.body(), isPlace) && spareColumns(section).size() >= trivia::minChoices) {
        section.unsure = Import::tr("The answers name choices, but no column is headed as one.");
        proposeColumns(section);
    }
}

} // namespace

qsizetype Section::width() const {
    qsizetype widest = 0;
    for (const Row& row : firstRows(rows)) {
        widest = std::max(widest, row.cells.size());
    }
    return widest;
}

QList<int> Section::unusedColumns(std::span<const Row> among) const {
    const std::vector<Column> meanings = layout.meanings(width());
    QList<int> unused;
    for (int column = 0; column < std::ssize(meanings); ++column) {
        const auto isFilled = [&](const Row& row) { return !row.cells.value(column).isEmpty(); };
        if (meanings[column] == Column::Unused && std::ranges::any_of(among, isFilled)) {
            unused += column;
        }
    }
    return unused;
}

std::vector<Section> sectionsOf(const Table& table) {
    const auto layout = findLayout(table.rows);
    if (!layout) {
        const auto unknown = unknownTable(table.rows);
        return unknown ? std::vector{*unknown} : std::vector<Section>();
    }
    const std::span<const Row> rows = std::span(table.rows).subspan(layout->headerIndex);
    std::vector<Section> sections{{*layout, rows}};
    for (std::size_t index = 1; index < rows.size(); ++index) {
        Section& current = sections.back();
        const std::span<const Row> rest = rows.subspan(index);
        if (!rearranges(rest.front(), current.rows.front())) {
            continue;
        }
        if (Layout next = layoutAtTop(rest); next.isComplete()) {
            current.rows = current.rows.first(current.rows.size() - rest.size());
            sections.push_back({std::move(next), rest});
        }
    }
    std::ranges::for_each(sections, checkForUnknownChoices);
    return sections;
}

} // namespace triada::banks
