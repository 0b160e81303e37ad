#include "ui/trivia/chooser/sheet_template.h"

#include "services/common/atomic_file.h"
#include "services/reports/xlsx_writer.h"

namespace triada::trivia {

QString SheetTemplate::fileName() {
    return tr("My questions") + ".xlsx";
}

tl::expected<void, QString> SheetTemplate::saveAs(const QString& path) {
    // The reader of sheets must know each heading, in every language. It ignores what is in brackets.
    const std::pair<QString, int> columns[] = {
        {tr("Question"), 46},
        {tr("Option %1").arg('A'), 17},
        {tr("Option %1").arg('B'), 17},
        {tr("Option %1").arg('C'), 17},
        {tr("Option %1").arg('D'), 17},
        {tr("Correct answer (its letter, or what to type)"), 24},
        {tr("Type (only for ordering, matching or gaps)"), 24},
        {tr("Category"), 15},
        {tr("Time (seconds)"), 13},
        {tr("Explanation"), 36},
    };
    const QStringList examples{
        tr("Which planet is closest to the Sun?|Venus|Mercury|Mars|Jupiter|B||Science|20|Its year lasts only 88 days."),
        tr("Which of these are mammals?|Whale|Shark|Bat|Penguin|A, C||Science|30"),
        tr("Sound travels faster than light.|True|False|||B||Science|15"),
        tr("How many sides does a hexagon have?|||||6||Mathematics|20"),
        tr("What is the capital of Peru?|||||Lima||Geography|20"),
        tr("Put these in order, from the shortest.|Second|Minute|Hour|Day||ordering|Mathematics|30"),
        tr("Match each country with its capital.|Chile = Santiago|Italy = Rome|Japan = Tokyo|||matching|Geography|30"),
        tr("Water is made of _____ and oxygen.|hydrogen|||||gaps|Science|30"),
    };
    classroom::Table table{.name = tr("Questions")};
    for (const auto& [heading, width] : columns) {
        table.columns.push_back({.heading = heading, .width = width, .takesText = true});
    }
    for (const QString& example : examples) {
        auto& row = table.rows.emplace_back();
        for (const QString& cell : example.split('|')) {
            row.push_back(cell.isEmpty() ? classroom::Table::Value() : cell);
        }
    }
    return classroom::tablesAsXlsx({table}).and_then(
        [&path](const QByteArray& workbook) { return writeFileAtomically(path, workbook); });
}

} // namespace triada::trivia
