#include "app/cli/classroom/commands.h"

#include "app/cli/classroom/report_output.h"
#include "app/cli/classroom/serve_command.h"
#include "app/cli/classroom/stored_class.h"
#include "services/banks/bank_files.h"
#include "services/reports/report_files.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace triada::cli {
namespace {

using classroom::ClassReport;

struct ClassCommands {
    Q_DECLARE_TR_FUNCTIONS(ClassCommands)
};

ExitCode listClasses(Invocation& invocation, const QString& folder) {
    invocation.parser().addOption({"json", ClassCommands::tr("Prints them as JSON.")});
    if (const auto done = invocation.parse()) {
        return *done;
    }
    SystemClock clock;
    const auto classes = classroom::ClassArchive(folder, clock, warningsTo(invocation)).classes();
    QTextStream& out = invocation.console().out;
    if (invocation.parser().isSet("json")) {
        QJsonArray json;
        for (const classroom::ClassSummary& each : classes) {
            json << QJsonObject{{"id", static_cast<int>(each.id)},
                                {"title", ClassReport::titleOr(each.title)},
                                {"list", each.listName},
                                {"created", each.created.toUTC().toString(Qt::ISODate)},
                                {"pupils", each.pupils},
                                {"questions", each.questions},
                                {"ended", each.ended}};
        }
        out << QJsonDocument(json).toJson();
        return ExitCode::Done;
    }
    for (const classroom::ClassSummary& each : classes) {
        out << static_cast<int>(each.id) << '\t' << printable(ClassReport::titleOr(each.title)) << '\t'
            << printable(ClassReport::subtitleOf(each)) << '\n';
    }
    return ExitCode::Done;
}

ExitCode reportClass(Invocation& invocation, const QString& folder) {
    invocation.addOperand("ID", ClassCommands::tr("The class's number, or last."));
    invocation.parser().addOptions({{"json", ClassCommands::tr("Prints every answer, as JSON.")},
                                    {"out", ClassCommands::tr("Writes an .xlsx, .csv or .pdf file."), "FILE"}});
    if (const auto done = invocation.parse()) {
        return *done;
    }
    const bool asJson = invocation.parser().isSet("json");
    const QString path = invocation.parser().value("out");
    const auto format = classroom::formatOfFile(path);
    if (invocation.parser().isSet("out") && (asJson || !format)) {
        return invocation.badUsage(asJson ? ClassCommands::tr("Give either --json or --out.")
                                          : ClassCommands::tr("End FILE in .xlsx, .csv or .pdf."));
    }
    SystemClock clock;
    classroom::ClassArchive archive(folder, clock, warningsTo(invocation));
    const auto id = classNamed(archive, invocation.operand(0), invocation);
    if (!id) {
        return id.error();
    }
    const auto stored = archive.read(*id);
    if (!stored) {
        return invocation.badInput(stored.error());
    }
    const ClassReport report(stored->details, stored->record);
    if (asJson) {
        invocation.console().out << QJsonDocument(reportAsJson(report)).toJson();
    } else if (!format) {
        printReport(invocation.console().out, report);
    } else if (const auto saved = saveReport(report, *format, path); !saved) {
        return invocation.badInput(trivia::located(path, 0, saved.error()));
    }
    return ExitCode::Done;
}

} // namespace

Commands classCommands(const QString& progressFolder) {
    const auto inFolder = [&](ExitCode (*command)(Invocation&, const QString&)) {
        return [command, progressFolder](Invocation& invocation) { return command(invocation, progressFolder); };
    };
    return {
        {"class", "serve", ClassCommands::tr("Runs a class that pupils play from their phones, with no window."),
         inFolder(serveClass)},
        {"class", "list", ClassCommands::tr("Lists the stored classes, newest first."), inFolder(listClasses)},
        {"class", "report", ClassCommands::tr("Prints or exports a class's results."), inFolder(reportClass)},
    };
}

} // namespace triada::cli
