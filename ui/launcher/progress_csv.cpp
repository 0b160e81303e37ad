#include "ui/launcher/progress_csv.h"

#include <QRegularExpression>

namespace triada {
namespace {

struct ProgressCsv {
    Q_DECLARE_TR_FUNCTIONS(ProgressCsv)
};

// Quoted, and never something that a spreadsheet would take for a formula.
QString textCell(QString text) {
    static const QRegularExpression formula(R"(^\s*[-=+@])");
    if (formula.match(text).hasMatch()) {
        text.prepend('\'');
    }
    return '"' + text.replace('"', "\"\"") + '"';
}

QString timeCell(const QDateTime& time) {
    return time.toString("yyyy-MM-dd hh:mm:ss");
}

QStringList headerCells() {
    QStringList names{ProgressCsv::tr("Nickname"), ProgressCsv::tr("Date"),     ProgressCsv::tr("Game"),
                      ProgressCsv::tr("Variant"),  ProgressCsv::tr("Category"), ProgressCsv::tr("Result"),
                      ProgressCsv::tr("Score"),    ProgressCsv::tr("Moves"),    ProgressCsv::tr("Par"),
                      ProgressCsv::tr("Hints"),    ProgressCsv::tr("Seconds")};
    for (QString& name : names) {
        name = textCell(name);
    }
    return names;
}

QStringList cellsOf(const GameResult& result) {
    const QStringList endings{ProgressCsv::tr("Won"), ProgressCsv::tr("Lost"), ProgressCsv::tr("Drawn"),
                              ProgressCsv::tr("Finished"), ProgressCsv::tr("Gave up")};
    return {textCell(result.nickname),
            timeCell(result.time),
            textCell(ProgressCards::nameOf(result.game)),
            textCell(result.variant),
            {},
            textCell(endings[static_cast<int>(result.ending)]),
            QString::number(result.score),
            QString::number(result.moves),
            QString::number(result.par),
            QString::number(result.hints),
            QString::number(std::chrono::round<std::chrono::seconds>(result.duration).count())};
}

QStringList cellsOf(const AnswerRecord& answer) {
    return {textCell(answer.nickname),
            timeCell(answer.time),
            textCell(ProgressCards::nameOf(Game::Trivia)),
            {},
            textCell(answer.category),
            textCell(answer.right ? ProgressCsv::tr("Right answer") : ProgressCsv::tr("Missed answer")),
            {},
            {},
            {},
            {},
            {}};
}

} // namespace

QByteArray progressAsCsv(const std::vector<GameResult>& results, const std::vector<AnswerRecord>& answers,
                         const QLocale& locale) {
    const QChar separator = locale.decimalPoint() == "," ? ';' : ',';
    QString table(QChar::ByteOrderMark);
    const auto addRow = [&](const QStringList& cells) { table += cells.join(separator) + "\r\n"; };
    addRow(headerCells());
    for (const GameResult& result : results) {
        addRow(cellsOf(result));
    }
    for (const AnswerRecord& answer : answers) {
        addRow(cellsOf(answer));
    }
    return table.toUtf8();
}

} // namespace triada
