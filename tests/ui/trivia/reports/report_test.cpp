#include "services/reports/report_tables.h"
#include "tests/services/classroom/sample_class.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/stage.h"
#include "ui/trivia/reports/reports_page.h"

#include <QTableView>
#include <QTest>

namespace triada::classroom {

using namespace testing;

// The archive is a base, so that it outlives the pages.
struct HasArchive {
    FakeClock archiveClock;
    ClassArchive archive{{}, archiveClock, {}};
};

struct ReportsStage : HasArchive, Stage {
    void showList() {
        window.push(new ReportsPage(
            context, archive,
            {[this](ClassPlan plan) { played = std::move(plan); }, [this](ClassId id) { resumed = id; }}));
    }

    void showSample() {
        storeSampleClass(archive);
        showList();
        click("openReport1");
    }

    [[nodiscard]] QString markInRow(int row) {
        return find<QTableView>("marks")->model()->index(row, 0).data().toString();
    }

    std::optional<ClassPlan> played;
    std::optional<ClassId> resumed;
};

class ClassReportPageTest : public QObject {
    Q_OBJECT

private slots:
    void hasNoFlaws() {
        for (const Language language : {Language::English, Language::Spanish}) {
            const InLanguage speaking(language);
            ReportsStage stage;
            storeSampleClass(stage.archive);
            stage.showList();
            QCOMPARE(stage.flaws(), QStringList());
            for (const char* button : {"openReport1", "reportTab1", "reportTab2", "exportReport"}) {
                stage.click(button);
                QCOMPARE(stage.flaws(), QStringList());
            }
        }
    }

    void summarises() {
        ReportsStage stage;
        stage.showSample();
        const QString text = stage.screenText();
        for (const char* line : {"<i>Repaso</i>", "4.17\nAverage mark", "3 of 4\nNeed help", "=1+1\n0.00",
                                 "Commonest wrong answer: Tigris (2 pupils)", "Did not join\nInés"}) {
            QVERIFY2(text.contains(line), line);
        }
    }

    void acceptsAndExcusesFromTheSummary() {
        ReportsStage stage;
        stage.showSample();
        stage.click("excuse/Late");
        stage.click("accept/1/0/Servantes");
        QVERIFY(stage.screenText().contains("1 of 4\nNeed help"));
        stage.press(Qt::Key_Space); // The keyboard is still on the button, which now undoes it.
        QVERIFY(stage.screenText().contains("2 of 4\nNeed help"));
        QCOMPARE(shareOf(stage.archive.read(ClassId{1})->record, quiz::PlayerId{3}), 0.5);
    }

    void correctsOneAnswerByKeyboard() {
        ReportsStage stage;
        stage.showSample();
        stage.click("reportTab1");
        stage.find("marks")->setFocus();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_End, Qt::Key_Left}) {
            stage.press(key);
        }
        QVERIFY(stage.screenText().contains("Álvaro · Incorrect · “Servantes”"));
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Space}) {
            stage.press(key);
        }
        QCOMPARE(stage.markInRow(1), "6.67");
        stage.click("excuse/Álvaro");
        QCOMPARE(stage.markInRow(1), "5.00");
    }

    void voidsAQuestionAndChangesTheScale() {
        ReportsStage stage;
        stage.showSample();
        stage.click("reportTab2");
        QVERIFY(stage.screenText().contains("✗ Tigris\n2"));
        stage.click("voidQuestion");
        stage.type("highestMark", "20");
        stage.press(Qt::Key_Return);
        stage.click("reportTab1");
        QCOMPARE(stage.markInRow(1), "10.00");
        QCOMPARE(stage.archive.read(ClassId{1})->details.scale, (quiz::Scale{0, 20}));
    }

    void tellsWhatWasNeverAskedFromWhatWasVoided() {
        ReportsStage stage;
        const auto classroom = stage.archive.create({.setup = threeQuestions()});
        classroom->join(Nickname("Ana"), "a");
        classroom->act().next();
        classroom->act().skip();
        classroom->act().answer(ana, author, "Cervantes");
        classroom->act().end();
        classroom->settle();
        stage.showList();
        stage.click("openReport1");
        stage.click("reportTab2");
        QVERIFY(stage.screenText().contains("Void: it counts for nobody."));
        stage.find("questions")->setFocus();
        stage.press(Qt::Key_End);
        QVERIFY(stage.screenText().contains("Not asked: the class ended before it"));
        QVERIFY(!stage.find("voidQuestion"));
        const Table questions = reportTables(ClassReport(classroom->details(), classroom->record())).back();
        QCOMPARE(std::get<QString>(questions.rows[0][3]), "Void");
        QCOMPARE(std::get<QString>(questions.rows[2][3]), "Not asked");
    }

    void playsTheMissedAgain() {
        ReportsStage stage;
        stage.showSample();
        stage.click("reportTab2");
        stage.click("voidQuestion");
        stage.click("reportTab0");
        stage.click("playMissed");
        QCOMPARE(stage.played.value().setup.questions.size(), 2U);
        QCOMPARE(stage.played->setup.questions[0]->text(), authorQuestion()->text());
        QCOMPARE(stage.played->roster, (QStringList{"Zoe", "Inés"}));
    }

    void exports() {
        ReportsStage stage;
        stage.showSample();
        for (const auto& [button, start] :
             {std::pair("exportXlsx", "PK"), {"exportPdf", "%PDF"}, {"exportCsv", "\xEF"}}) {
            stage.click("exportReport");
            stage.click(button);
            stage.pickFile(stage.folder.filePath("marks"));
            const QString path = stage.folder.filePath("marks." + QString(button).mid(6).toLower());
            QTRY_COMPARE(stage.noticeText("reportNotice"), "Saved as " + QDir::toNativeSeparators(path));
            QVERIFY(readFile(path).startsWith(start));
        }
    }

    void deletesAfterAsking() {
        ReportsStage stage;
        stage.showSample();
        stage.click("deleteClass");
        stage.click("cancel");
        QCOMPARE(stage.archive.classes().size(), 1U);
        stage.click("deleteClass");
        stage.click("confirmDelete");
        QVERIFY(stage.archive.classes().empty());
        QVERIFY(stage.screenText().contains("No reports yet"));
    }

    void listsManyAndResumesTheUnfinished() {
        ReportsStage stage;
        for (int count = 0; count < 30; ++count) {
            stage.archive.create({.setup = threeQuestions()})->join(Nickname("Ana"), "a");
        }
        stage.showList();
        QVERIFY(stage.find("resumeClass1") == nullptr);
        stage.click("olderClasses");
        stage.click("resumeClass1");
        QCOMPARE(stage.resumed, ClassId{1});
    }
};

TRIADA_TEST(ClassReportPageTest)

} // namespace triada::classroom

#include "report_test.moc"
