#include "services/reports/report_tables.h"

#include "services/common/csv_file.h"

#include <QRegularExpression>

namespace triada::classroom {
namespace {

struct ReportTables {
    Q_DECLARE_TR_FUNCTIONS(ReportTables)
};

using Row = std::vector<Table::Value>;

Table::Value countValue(qint64 count) {
    return static_cast<double>(count);
}

Table marksTable(const ClassReport& report) {
    const std::vector<quiz::PlayerReport>& pupils = report.figures.players;
    const bool inTeams = !pupils.empty() && pupils.front().team;
    Table table{ReportTables::tr("Marks"),
                {{ReportTables::tr("Name"), 26},
                 {ReportTables::tr("Mark (%1)").arg(report.scaleText())},
                 {ReportTables::tr("Answered"), 14},
                 {ReportTables::tr("Questions")},
                 {ReportTables::tr("Game points")}}};
    if (inTeams) {
        table.columns.push_back({ReportTables::tr("Team")});
    }
    for (const quiz::QuestionReport& question : report.figures.questions) {
        table.columns.push_back({ReportTables::tr("Q%1").arg(indexOf(question.question) + 1), 7, true});
    }
    for (const quiz::PlayerReport& pupil : pupils) {
        const auto mark = report.markFor(pupil.share);
        Row row{QString::fromStdString(pupil.name), mark ? Table::Value(*mark) : Table::Value(),
                countValue(pupil.answered), countValue(pupil.counted), countValue(pupil.points)};
        if (inTeams) {
            row.push_back(countValue(*pupil.team + 1));
        }
        for (const quiz::Cell& cell : pupil.cells) {
            row.push_back(cell.counts ? roundedCredit(cell.credit) : Table::Value());
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table answersTable(const ClassReport& report) {
    Table table{ReportTables::tr("Answers"), {{ReportTables::tr("Name"), 26}}};
    for (const quiz::QuestionReport& question : report.figures.questions) {
        table.columns.push_back(
            {QString::number(indexOf(question.question) + 1) + ". " + plainText(question.text), 28});
    }
    for (const quiz::PlayerReport& pupil : report.figures.players) {
        Row row{QString::fromStdString(pupil.name)};
        for (const quiz::Cell& cell : pupil.cells) {
            row.push_back(cell.given.empty() ? Table::Value() : plainText(cell.summary));
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table questionsTable(const ClassReport& report) {
    Table table{ReportTables::tr("Questions"),
                {{ReportTables::tr("No."), 6},
                 {ReportTables::tr("Question"), 60},
                 {ReportTables::tr("Right answer"), 28},
                 {ReportTables::tr("Weight"), 8},
                 {ReportTables::tr("Asked to")},
                 {ReportTables::tr("Answered by"), 14},
                 {ReportTables::tr("Right")},
                 {ReportTables::tr("Average credit"), 12, true},
                 {ReportTables::tr("Commonest wrong answer"), 28},
                 {ReportTables::tr("Given by")}}};
    for (const quiz::QuestionReport& question : report.figures.questions) {
        Row row{countValue(indexOf(question.question) + 1), plainText(question.text), plainText(question.solution),
                question.voided ? Table::Value(ClassReport::unmarkedText(question)) : question.points};
        if (question.asked > 0) {
            row.insert(row.end(), {countValue(question.asked), countValue(question.answered),
                                   countValue(question.right), roundedCredit(question.credit)});
        }
        if (question.commonestWrongCount > 0) {
            row.insert(row.end(), {plainText(question.commonestWrong), countValue(question.commonestWrongCount)});
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

// A spreadsheet would make a date of 3/4, and 7 of 007, even in quotes. Only a plain whole number comes out as it was.
QString csvCellOf(const Table::Value& value) {
    static const QRegularExpression misread(R"(^(?!(0|[1-9]\d{0,10})$)(?=.*\d)[\d\s.,:/%$€()eE][-+\d\s.,:/%$€()eE]*$)");
    if (const auto* text = std::get_if<QString>(&value)) {
        return CsvFile::text(text->contains(misread) ? '\'' + *text : *text);
    }
    const auto* number = std::get_if<double>(&value);
    return number != nullptr
               ? QString::number(*number, 'f', QLocale::FloatingPointShortest).replace('.', QLocale().decimalPoint())
               : QString();
}

} // namespace

std::vector<Table> reportTables(const ClassReport& report) {
    return {marksTable(report), answersTable(report), questionsTable(report)};
}

QByteArray reportAsCsv(const ClassReport& report) {
    Table table = marksTable(report);
    const Table answers = answersTable(report);
    table.columns.insert(table.columns.end(), answers.columns.begin() + 1, answers.columns.end());
    CsvFile file{QLocale()};
    QStringList cells;
    for (const Table::Column& column : table.columns) {
        cells << CsvFile::text(column.heading);
    }
    file.addRow(cells);
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        Row& row = table.rows[index];
        row.insert(row.end(), answers.rows[index].begin() + 1, answers.rows[index].end());
        cells.clear();
        std::ranges::transform(row, std::back_inserter(cells), csvCellOf);
        file.addRow(cells);
    }
    return file.bytes();
}

} // namespace triada::classroom
