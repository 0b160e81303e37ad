#include "app/cli/classroom/commands.h"
#include "services/banks/archive.h"
#include "tests/services/classroom/sample_class.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/stage.h"
#include "tests/support/terminal.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace triada::cli {

using namespace testing;

class ClassCommandsTest : public QObject {
    Q_OBJECT

    TerminalRun run(const QStringList& arguments) {
        return runInTerminal(classCommands(folder_.path()), QStringList{"class"} + arguments);
    }

    QByteArray exported(const QString& name) {
        const TerminalRun result = run({"report", "1", "--out", folder_.filePath(name)});
        return result.status == 0 ? readFile(folder_.filePath(name)) : QByteArray();
    }

    QTemporaryDir folder_;
    FakeClock clock_;

private slots:
    void initTestCase() {
        QCOMPARE(QJsonDocument::fromJson(run({"list", "--json"}).out.toUtf8()), QJsonDocument(QJsonArray()));
        QCOMPARE(run({"report", "last"}).status, 1);
        classroom::ClassArchive archive(folder_.path(), clock_, {});
        storeSampleClass(archive);
        const auto second = archive.open(storeSampleClass(archive)).value();
        second->setScale({1, 7});
        second->act().setExcused(quiz::PlayerId{3}, river, true);
    }

    void listsTheNewestFirst() {
        const QJsonArray classes = QJsonDocument::fromJson(run({"list", "--json"}).out.toUtf8()).array();
        QCOMPARE(classes.size(), 2);
        QCOMPARE(classes[0]["id"].toInt(), 2);
        QCOMPARE(classes[0]["pupils"].toInt(), 4);
        QVERIFY(run({"list"}).out.startsWith("2\t<i>Repaso</i>\t3.º B · 14 Mar 2026, 12:00 · 4 pupils"));
    }

    void reportsAsJson() {
        const QJsonDocument report = QJsonDocument::fromJson(run({"report", "last", "--json"}).out.toUtf8());
        QCOMPARE(report["title"].toString(), "<i>Repaso</i>");
        QCOMPARE(report["questions"][0]["answered"].toInt(), 3);
        QCOMPARE(report["questions"][2]["credit"].toDouble(), 0.75);
        const QJsonArray answers{QJsonValue::Null, QJsonObject{{"given", QJsonArray{"=A1"}}, {"credit", 0}},
                                 QJsonObject{{"given", QJsonArray{"8"}}, {"credit", 1}}};
        QCOMPARE(report["pupils"][2].toObject(),
                 (QJsonObject{{"name", "Late"}, {"mark", 4}, {"answered", 2}, {"points", 1000}, {"answers", answers}}));
        const QJsonDocument unexcused = QJsonDocument::fromJson(run({"report", "1", "--json"}).out.toUtf8());
        QCOMPARE(unexcused["pupils"][2]["answers"][0].toObject(),
                 (QJsonObject{{"given", QJsonArray()}, {"credit", 0}}));
    }

    void marksInJsonWhatWasNeverReached() {
        const QTemporaryDir folder;
        {
            classroom::ClassArchive archive(folder.path(), clock_, {});
            const auto room = archive.create({.setup = threeQuestions()});
            room->join(Nickname("Ana"), "a");
            room->act().next();
            room->act().end();
        }
        const TerminalRun result = runInTerminal(classCommands(folder.path()), {"class", "report", "1", "--json"});
        const QJsonValue questions = QJsonDocument::fromJson(result.out.toUtf8()).object().value("questions");
        QVERIFY(questions[0]["reached"].isUndefined());
        QCOMPARE(questions[1]["reached"], QJsonValue(false));
        QCOMPARE(questions[1]["void"], QJsonValue(true));
    }

    void reportsInWords() {
        const QString out = run({"report", "1"}).out.simplified();
        QVERIFY(out.contains("Álvaro 3.33 3 of 3 1000 Late 3.33 2 of 3 1000 Zoe 10.00 3 of 3 3000"));
        QVERIFY(out.contains("Commonest wrong answer: Tigris (2 pupils)"));
    }

    void exportsCsvThatStaysText() {
        const InLanguage spanish(Language::Spanish);
        const QStringList rows = QString::fromUtf8(exported("notas.CSV")).split("\r\n");
        QCOMPARE(rows.value(1), "\"'=1+1\";0;3;3;0;0;0;0;\"Tigris\";\"<b>x</b>\";\"'007\"");
        QCOMPARE(rows.value(3), "\"Late\";3,33;2;3;1000;0;0;1;;\"'=A1\";\"8\"");
    }

    void exportsASpreadsheetThatStaysText() {
        banks::Import import({});
        banks::Archive book(exported("marks.xlsx"), import);
        const QByteArray strings = book.read("xl/sharedStrings.xml");
        for (const char* text : {"<t>=1+1</t>", "<t>=A1</t>", "<t>007</t>", "<t>&lt;b&gt;x&lt;/b&gt;</t>"}) {
            QVERIFY2(strings.contains(text), text);
        }
        const QByteArray marks = book.read("xl/worksheets/sheet1.xml");
        QVERIFY2(QString(marks).contains(QRegularExpression("<c r=\"B3\"( s=\"\\d+\")?><v>3.33</v>")),
                 marks.constData());
        QVERIFY(!(marks + book.read("xl/worksheets/sheet2.xml")).contains("<f>"));
    }

    void exportsAPdf() {
        const QByteArray pdf = exported("marks.pdf");
        QVERIFY(pdf.startsWith("%PDF"));
        QVERIFY(pdf.contains("/FontDescriptor"));
    }

    void refusesMistakes() {
        QCOMPARE(run({"report", "9"}).status, 1);
        QCOMPARE(run({"report", "first"}).status, 2);
        QCOMPARE(run({"report", "1", "--out", folder_.filePath("marks.doc")}).status, 2);
        QCOMPARE(run({"report", "1", "--json", "--out", folder_.filePath("marks.csv")}).status, 2);
        QCOMPARE(run({"report", "1", "--out", folder_.filePath("absent/marks.csv")}).status, 1);
    }
};

TRIADA_TEST(ClassCommandsTest)

} // namespace triada::cli

#include "commands_test.moc"
