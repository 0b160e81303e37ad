#include "app/cli/bank/commands.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/terminal.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

namespace triada::cli {

class BankCommandsTest : public QObject {
    Q_OBJECT

    static testing::TerminalRun bank(const QStringList& arguments) {
        return testing::runInTerminal(bankCommands(), QStringList{"bank"} + arguments);
    }

    QString fileOf(const QString& name, const QByteArray& content) {
        return testing::writeFile(folder_.filePath(name), content);
    }
    QString goodFile() {
        return fileOf("good.txt",
                      "$CATEGORY: Ríos\n\n¿Cuál?{=Nilo ~Ebro}\n\nTres menos diez {#-7,0:0,5}\n\n¿Quién?{=Ana}");
    }
    QString faultyFile() { return fileOf("faulty.txt", "a{T}\n\nb{}\n"); }

    QTemporaryDir folder_;

private slots:
    void checkNotesAFormulaThatIsNotUnderstood() {
        const auto run = bank({"check", fileOf("formula.gift", "Is $x^2$ $\\foo x$?{T}")});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out.count("is not understood"), 1);
        QVERIFY(run.out.contains("does not know “\\foo”"));
    }

    void printReplacesAFileOnlyIfForced() {
        const QString pdf = fileOf("sheet.pdf", "old");
        QCOMPARE(bank({"print", goodFile(), pdf}).status, 1);
        QCOMPARE(testing::readFile(pdf), "old");
        QCOMPARE(bank({"print", goodFile(), pdf, "--force", "--versions", "2"}).out, pdf + ": Wrote 3 pages.\n");
        QCOMPARE(bank({"print", goodFile(), pdf, "--force", "--versions", "0"}).status, 2);
        QCOMPARE(bank({"print", goodFile(), folder_.filePath("sheet.txt")}).status, 2);
    }

    void checkCountsTheQuestions() {
        const auto run = bank({"check", goodFile()});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out,
                 "Format: GIFT\nPlayable questions: 3\nLeft out: 0\nBy type:\n  single_choice: 1\n  numeric: 1\n"
                 "  textual: 1\nBy category:\n  Ríos: 3\n");
    }

    void checkFailsForAQuestionLeftOutButNotForANote() {
        const auto run = bank({"check", faultyFile()});
        QCOMPARE(run.status, 1);
        QVERIFY(run.out.endsWith(faultyFile() + ":3: An essay question cannot be played.\n"));
        const auto noted = bank({"check", fileOf("noted.txt", "a{#1.500}")});
        QCOMPARE(noted.status, 0);
        QVERIFY(noted.out.contains("noted.txt:1: note: "));
    }

    void aCorruptFileIsBadInput() {
        const QString path = fileOf("cut.xml", "<trivia>\n<question");
        for (const QStringList& arguments :
             QList<QStringList>{{"check", path}, {"list", path}, {"judge", path, "1", "a"}}) {
            const auto run = bank(arguments);
            QCOMPARE(run.status, 1);
            QVERIFY(run.out.isEmpty() && run.err.startsWith(path + ":2: The XML is cut short"));
        }
    }

    void listPrintsOneJsonArray() {
        const QByteArray expected =
            "[{\"type\":\"single_choice\",\"text\":\"¿Cuál?\",\"duration\":20,\"category\":\"Ríos\",\"choices\":[\"Nilo\",\"Ebro\"],\"answers\":[\"Nilo\"]},"
            "{\"type\":\"numeric\",\"text\":\"Tres menos diez\",\"duration\":20,\"category\":\"Ríos\",\"answers\":[\"-7\"],\"tolerance\":\"0.5\"},"
            "{\"type\":\"textual\",\"text\":\"¿Quién?\",\"duration\":20,\"category\":\"Ríos\",\"answers\":[\"Ana\"]}]";
        const QJsonArray listed = QJsonDocument::fromJson(bank({"list", goodFile(), "--json"}).out.toUtf8()).array();
        QCOMPARE(listed.size(), 3);
        QCOMPARE(listed, QJsonDocument::fromJson(expected).array());
    }

    void listWarnsOnStandardError() {
        const auto run = bank({"list", faultyFile()});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, "1. a\n   ✓ True\n   - False\n");
        QCOMPARE(run.err, faultyFile() + ":3: An essay question cannot be played.\n");
    }

    void listKeepsControlCharactersFromTheTerminal() {
        const QString out = bank({"list", fileOf("controls.txt", "a\x1B[2J\u009B{=b\x07}")}).out;
        QVERIFY(out.startsWith("1. a") && !out.contains(QRegularExpression("[\\x07\\x1B\\x9B]")));
    }

    void judgeGivesOneWord() {
        QCOMPARE(bank({"judge", goodFile(), "1", "Nilo"}).out, "right\n");
        QCOMPARE(bank({"judge", goodFile(), "2", "--", "-7,5"}).out, "right\n");
        QCOMPARE(bank({"judge", goodFile(), "2", "7"}).out, "wrong\n");
        QCOMPARE(bank({"judge", goodFile(), "2", "muchos"}).out, "unreadable\n");
        QCOMPARE(bank({"judge", goodFile(), "4", "a"}).status, 1);
        QCOMPARE(bank({"judge", goodFile(), "uno", "a"}).status, 2);
        QCOMPARE(bank({"judge", goodFile(), "1"}).status, 2);
    }

    void judgeTakesSeveralAnswersInTheirOrder() {
        const QString path = fileOf("gaps.gift", "{#-3} y {#5}, {=Cantabria}.");
        QCOMPARE(bank({"judge", path, "1", "-3", "5", "cantabria", "--lang", "en"}).out, "right\n");
        QCOMPARE(bank({"judge", path, "1", "-3", "5"}).out, "unreadable\n");
        const auto judged =
            QJsonDocument::fromJson(bank({"judge", path, "1", "--json", "-3", "5", "Cantabira"}).out.toUtf8());
        QCOMPARE(judged["verdict"], "wrong");
        QCOMPARE(judged["credit"].toDouble(), 2.0 / 3);
        QCOMPARE(judged["near"], true);
    }

    void listGivesEachNewTypeItsShape() {
        const QString path = fileOf(
            "types.gift",
            "[html]<u>a</u>{=2 =7 ~9}\n\n// @points: 2\n// @level: 3\nb{=x->1 =y->2 =->3}\n\n{=m =n} y {~o =p}.");
        const QByteArray expected =
            "[{'type':'multiple_choice','text':'a','html':'<u>a</u>','duration':20,'category':'','choices':['2','7','9'],'answers':['2','7']},"
            "{'type':'matching','text':'b','duration':20,'category':'','points':2,'level':3,'choices':['1','2','3'],'answers':['1','2'],"
            "'pairs':[{'left':'x','right':'1'},{'left':'y','right':'2'}]},"
            "{'type':'gaps','text':'_____ y _____.','duration':20,'category':'','answers':['m','p'],"
            "'gaps':[{'answers':['m','n']},{'answers':['p'],'choices':['o','p']}]}]";
        const QJsonArray listed = QJsonDocument::fromJson(bank({"list", path, "--json"}).out.toUtf8()).array();
        QCOMPARE(listed.size(), 3);
        QCOMPARE(listed, QJsonDocument::fromJson(QByteArray(expected).replace('\'', '"')).array());
        QVERIFY(bank({"check", path}).out.contains("  textual: 0\n  multiple_choice: 1\n  matching: 1\n  gaps: 1\n"));
    }

    void namesTheOptionThatSettlesASheet() {
        const QString path = fileOf("sheet.csv", "Pregunta,Opción 1,Opción 2\nq,x,y\n");
        const auto asked = bank({"list", path});
        QCOMPARE(asked.status, 1);
        QVERIFY(asked.err.contains("--reading choice-2, --right-choice 2\n      “Opción 2” is always right.\n"));
        QCOMPARE(bank({"judge", path, "1", "y", "--reading", "choice-2"}).out, "right\n");
        QCOMPARE(bank({"judge", path, "1", "y", "--columns", "question,wrong,answer"}).out, "right\n");
        QVERIFY(bank({"list", path, "--columns", "question,answer", "--no-header"}).out.contains("2. "));
        QCOMPARE(bank({"list", path, "--columns", "question,nonsense"}).status, 2);
        QCOMPARE(bank({"judge", path, "1", "y", "--right-choice", "2"}).out, "right\n");
        QCOMPARE(bank({"list", path, "--right-choice", "0"}).status, 2);
    }

    void convertPicksTheFormat() {
        const QString original = bank({"list", goodFile(), "--json"}).out;
        const std::pair<QString, QString> outputs[] = {
            {"out.xml", "Trivia.xml"}, {"out.moodle.xml", "Moodle XML"}, {"out.GIFT", "GIFT"}, {"out.csv", "CSV"}};
        for (const auto& [name, format] : outputs) {
            QCOMPARE(bank({"convert", goodFile(), folder_.filePath(name)}).status, 0);
            QVERIFY(bank({"check", folder_.filePath(name)}).out.startsWith("Format: " + format));
            QCOMPARE(bank({"list", folder_.filePath(name), "--json"}).out, original);
        }
        QCOMPARE(bank({"convert", goodFile(), folder_.filePath("to.xml"), "--to", "moodle"}).status, 0);
        QVERIFY(testing::readFile(folder_.filePath("to.xml")).contains("<quiz>"));
        QCOMPARE(bank({"convert", goodFile(), folder_.filePath("out.pdf")}).status, 2);
    }

    void convertNeverWritesWhatCannotBeReadBack() {
        QImage noise(500, 500, QImage::Format_RGB32); // About 750 KB as a PNG.
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.bits()), noise.sizeInBytes() / 4);
        QVERIFY(noise.save(folder_.filePath("photo.png")));
        const QByteArray question =
            "<question type='textual'><text>Q</text><picture src='photo.png'/><answer>a</answer></question>";
        const QByteArray mine = "<trivia>" + question.repeated(70) + "</trivia>";
        const QString path = fileOf("mine.xml", mine);
        for (const char* format : {"trivia", "moodle"}) {
            const auto run = bank({"convert", path, path, "--force", "--to", format});
            QCOMPARE(run.status, 1);
            QVERIFY2(run.err.contains("limit of 64 MiB"), qPrintable(run.err));
            QCOMPARE(testing::readFile(path), mine);
        }
    }

    void convertKeepsAnExistingFile() {
        const QString path = fileOf("kept.csv", "mine");
        QCOMPARE(bank({"convert", goodFile(), path}).status, 1);
        QCOMPARE(bank({"convert", folder_.filePath("absent"), path, "--force"}).status, 1);
        QCOMPARE(testing::readFile(path), "mine");
        QCOMPARE(bank({"convert", goodFile(), path, "--force"}).status, 0);
        QVERIFY(testing::readFile(path).contains("Nilo"));
        QVERIFY(bank({"convert", goodFile(), folder_.filePath("absent/out.csv")}).err.contains("cannot be written"));
    }
};

TRIADA_TEST(BankCommandsTest)

} // namespace triada::cli

#include "commands_test.moc"
