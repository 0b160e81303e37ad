#include "ui/launcher/progress_csv.h"

#include "services/common/csv_file.h"

namespace triada {
namespace {

struct ProgressCsv {
    Q_DECLARE_TR_FUNCTIONS(ProgressCsv)
};

QString timeCell(const QDateTime& time) {
    return time.toString("yyyy-MM-dd hh:mm:ss");
}

QStringList headerCells() {
    QStringList names{ProgressCsv::tr("Nickname"), ProgressCsv::tr("Date"),     ProgressCsv::tr("Game"),
                      ProgressCsv::tr("Variant"),  ProgressCsv::tr("Category"), ProgressCsv::tr("Result"),
                      ProgressCsv::tr("Score"),    ProgressCsv::tr("Moves"),    ProgressCsv::tr("Par"),
                      ProgressCsv::tr("Hints"),    ProgressCsv::tr("Seconds")};
    for (QString& name : names) {
        name = CsvFile::text(name);
    }
    return names;
}

QStringList cellsOf(const GameResult& result) {
    const QStringList endings{ProgressCsv::tr("Won"), ProgressCsv::tr("Lost"), ProgressCsv::tr("Drawn"),
                              ProgressCsv::tr("Finished"), ProgressCsv::tr("Gave up")};
    return {CsvFile::text(result.nickname),
            timeCell(result.time),
            CsvFile::text(ProgressCards::nameOf(result.game)),
            CsvFile::text(result.variant),
            {},
            CsvFile::text(endings[static_cast<int>(result.ending)]),
            QString::number(result.score),
            QString::number(result.moves),
            QString::number(result.par),
            QString::number(result.hints),
            QString::number(std::chrono::round<std::chrono::seconds>(result.duration).count())};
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
            {}};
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
