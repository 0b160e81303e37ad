#include "app/cli/classroom/report_output.h"

#include "app/cli/common/invocation.h"
#include "services/common/json.h"

namespace triada::cli {
namespace {

using classroom::ClassReport;
using classroom::plainText;
using classroom::roundedCredit;

struct ReportOutput {
    Q_DECLARE_TR_FUNCTIONS(ReportOutput)
};

QJsonObject questionAsJson(const quiz::QuestionReport& question) {
    QJsonObject json{{"text", plainText(question.text)}, {"answer", plainText(question.solution)},
                     {"points", question.points},        {"void", question.voided},
                     {"asked", question.asked},          {"answered", question.answered},
                     {"right", question.right},          {"credit", roundedCredit(question.credit)}};
    if (!question.reached) {
        json.insert("reached", false);
    }
    if (question.commonestWrongCount > 0) {
        json.insert("commonestWrong",
                    QJsonObject{{"text", plainText(question.commonestWrong)}, {"count", question.commonestWrongCount}});
    }
    return json;
}

QJsonValue cellAsJson(const quiz::Cell& cell) {
    if (!cell.counts) {
        return QJsonValue::Null;
    }
    return QJsonObject{{"given", jsonArrayOf(cell.given, QString::fromStdString)},
                       {"credit", roundedCredit(cell.credit)}};
}

QJsonObject pupilAsJson(const quiz::PlayerReport& pupil, std::optional<double> mark) {
    QJsonObject json{{"name", QString::fromStdString(pupil.name)},
                     {"mark", mark ? QJsonValue(*mark) : QJsonValue::Null},
                     {"answered", pupil.answered},
                     {"points", qint64{pupil.points}},
                     {"answers", jsonArrayOf(pupil.cells, cellAsJson)}};
    if (pupil.team) {
        json.insert("team", *pupil.team + 1);
    }
    return json;
}

} // namespace

QJsonObject reportAsJson(const ClassReport& report) {
    QJsonArray pupils;
    for (const quiz::PlayerReport& pupil : report.figures.players) {
        pupils << pupilAsJson(pupil, report.markFor(pupil.share));
    }
    return {{"id", static_cast<int>(report.id)},
            {"title", report.title},
            {"created", report.created.toUTC().toString(Qt::ISODate)},
            {"ended", report.ended},
            {"scale", QJsonArray{report.scale.lowest, report.scale.highest}},
            {"questions", jsonArrayOf(report.figures.questions, questionAsJson)},
            {"pupils", pupils}};
}

void printReport(QTextStream& out, const ClassReport& report) {
    const auto printRow = [&](const QString& name, const QString& mark, const QString& answered,
                              const QString& points) {
        out << printable(name).leftJustified(Nickname::longest) << mark.rightJustified(9) << answered.rightJustified(14)
            << points.rightJustified(10) << '\n';
    };
    out << printable(report.title) << '\n' << printable(report.subtitle()) << "\n\n";
    printRow(ReportOutput::tr("Name"), ReportOutput::tr("Mark"), ReportOutput::tr("Answered"),
             ReportOutput::tr("Points"));
    for (const quiz::PlayerReport& pupil : report.figures.players) {
        printRow(QString::fromStdString(pupil.name), report.markText(pupil.share), ClassReport::answeredText(pupil),
                 QString::number(pupil.points));
    }
    out << '\n' << report.averageText() << '\n';

    const std::vector<quiz::QuestionId> hardest = report.hardestFew();
    if (!hardest.empty()) {
        out << '\n' << ReportOutput::tr("The hardest questions") << '\n';
    }
    for (const quiz::QuestionId id : hardest) {
        const quiz::QuestionReport& question = report.question(id);
        out << indexOf(id) + 1 << ". " << printable(plainText(question.text)) << '\n';
        out << "    " << ClassReport::outcomeText(question) << '\n';
        if (question.commonestWrongCount > 0) {
            out << "    " << printable(plainText(ClassReport::commonestWrongText(question).toStdString())) << '\n';
        }
    }
}

} // namespace triada::cli
