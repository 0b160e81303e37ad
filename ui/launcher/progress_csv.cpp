#include "ui/launcher/progress_csv.h"

#include "services/common/csv_file.h"

#include <QRegularExpression>

namespace triada {
namespace {

struct ProgressCsv {
    Q_DECLARE_TR_FUNCTIONS(ProgressCsv)
};

QString timeCell(const QDateTime& time) {
    return time.toString("yyyy-MM-dd hh:mm:ss");
}

// Even in quotes, a spreadsheet would make a date of 3/4, a time of 1:2, and 7 of 007.
QString typedCell(const QString& text) {
    static const QRegularExpression converted(R"(^\s*(0\d+|\d[\d ]*([-/:][\d ]+)+)\s*$)");
    return CsvFile::text(text.contains(converted) ? '\'' + text : text);
}

QStringList headerCells() {
    QStringList names{ProgressCsv::tr("Nickname"), ProgressCsv::tr("Date"),     ProgressCsv::tr("Game"),
                      ProgressCsv::tr("Variant"),  ProgressCsv::tr("Category"), ProgressCsv::tr("Result"),
                      ProgressCsv::tr("Score"),    ProgressCsv::tr("Moves"),    ProgressCsv::tr("Par"),
                      ProgressCsv::tr("Hints"),    ProgressCsv::tr("Seconds"),  ProgressCsv::tr("Questions"),
                      ProgressCsv::tr("Bank"),     ProgressCsv::tr("Question"), ProgressCsv::tr("Given answer")};
    for (QString& name : names) {
        name = CsvFile::text(name);
    }
    return names;
}

QStringList cellsOf(const GameResult& result) {
    const QStringList endings{ProgressCsv::tr("Won"), ProgressCsv::tr("Lost"), ProgressCsv::tr("Drawn"),
                              ProgressCsv::tr("Finished"), ProgressCsv::tr("Gave up")};
    const bool isTrivia = result.game == Game::Trivia;
    return {CsvFile::text(result.nickname),
            timeCell(result.time),
            CsvFile::text(ProgressCards::nameOf(result.game)),
            CsvFile::text(result.variant),
            {},
            CsvFile::text(endings[static_cast<int>(result.ending)]),
            QString::number(result.score),
            isTrivia ? QString() : QString::number(result.moves),
            QString::number(result.par),
            QString::number(result.hints),
            QString::number(std::chrono::round<std::chrono::seconds>(result.duration).count()),
            isTrivia ? QString::number(result.moves) : QString(),
            isTrivia ? typedCell(result.bank) : QString(),
            {},
            {}};
}

QStringList cellsOf(const AnswerRecord& answer) {
    return {CsvFile::text(answer.nickname),
            timeCell(answer.time),
            CsvFile::text(ProgressCards::nameOf(Game::Trivia)),
            {},
            CsvFile::text(answer.category),
            CsvFile::text(answer.right ? ProgressCsv::tr("Right answer") : ProgressCsv::tr("Missed answer")),
            {},
            {},
            {},
            {},
            {},
            {},
            typedCell(answer.bank),
            typedCell(answer.question),
            typedCell(answer.given)};
}

} // namespace

QByteArray progressAsCsv(const std::vector<GameResult>& results, const std::vector<AnswerRecord>& answers,
                         const QLocale& locale) {
    CsvFile file(locale);
    file.addRow(headerCells());
    for (const GameResult& result : results) {
        file.addRow(cellsOf(result));
    }
    for (const AnswerRecord& answer : answers) {
        file.addRow(cellsOf(answer));
    }
    return file.bytes();
}

} // namespace triada
