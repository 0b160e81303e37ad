#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/stage.h"
#include "ui/launcher/progress_csv.h"
#include "ui/launcher/progress_page.h"

#include <QTest>

namespace triada {
namespace {

using Ending = GameResult::Ending;

void addHistory(testing::Stage& stage) {
    const QDateTime now = stage.clock.dateTime();
    stage.store.finish(Game::Arena, {{Game::Arena, "Ana", "classic", Ending::Won, now},
                                     {Game::Arena, "Beto", "classic", Ending::Lost, now}});
    stage.store.finish(Game::Puzzle,
                       {{Game::Puzzle, "Ana", "3x3", Ending::Finished, now, Millis(61'400), 800, 25, 20, 0},
                        {Game::Puzzle, "Ana", "3x3", Ending::GaveUp, now, Millis(9000), 10, 4, 20, 1}});
    for (const bool right : {true, true, true, false}) {
        stage.store.addAnswer({"Ana", "key", "<b>Arte</b>", right, now});
    }
}

} // namespace

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void showsEachPlayersOwnFigures() {
        testing::Stage stage;
        addHistory(stage);
        stage.window.push(new ProgressPage(stage.context));
        for (const char* line : {"Matches won: 100% (1 of 1)", "<b>Arte</b>: 75% (3 of 4)", "80% (moves: 25, par: 20)",
                                 "Solved: 1", "Given up: 1", "Best score: 800"}) {
            QVERIFY2(stage.screenText().contains(line), line);
        }
        stage.press(Qt::Key_Down);
        QVERIFY(stage.screenText().contains("Matches won: 0% (0 of 1)"));
        QVERIFY(!stage.screenText().contains("Arte"));
    }

    void quitsFromTheListOfPlayers() {
        testing::Stage stage;
        addHistory(stage);
        stage.window.push(new ProgressPage(stage.context));
        QVERIFY(stage.window.focusWidget()->inherits("QComboBox"));
        stage.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(stage.window.isHidden());
    }

    void fitsInBothLanguages() {
        for (const Language language : {Language::Spanish, Language::English}) {
            const testing::InLanguage speaking(language);
            testing::Stage stage;
            stage.window.push(new ProgressPage(stage.context));
            QCOMPARE(stage.flaws(), QStringList());
            addHistory(stage);
            stage.window.replace(new ProgressPage(stage.context));
            QCOMPARE(stage.flaws(), QStringList());
        }
    }

    void deletesOnePlayerAfterAsking() {
        testing::Stage stage;
        addHistory(stage);
        stage.window.push(new ProgressPage(stage.context));
        stage.click("forgetProgress");
        stage.click("cancel");
        QCOMPARE(stage.store.nicknames(), QStringList({"Ana", "Beto"}));
        stage.click("forgetProgress");
        stage.click("confirmForget");
        QCOMPARE(stage.store.nicknames(), QStringList{"Beto"});
    }

    void exportsThroughTheFileDialog() {
        testing::Stage stage;
        addHistory(stage);
        stage.window.push(new ProgressPage(stage.context));
        stage.click("exportProgress");
        stage.pickFile(stage.folder.filePath("ana"));
        const QStringList rows = QString::fromUtf8(testing::readFile(stage.folder.filePath("ana.csv"))).split("\r\n");
        QCOMPARE(rows.size(), 1 + 3 + 4 + 1);
        QCOMPARE(rows[2], "\"Ana\",2026-03-14 12:00:00,\"Number puzzle\",\"3x3\",,\"Finished\",800,25,20,0,61,,,,");
    }

    void showsTriviaRecordsByBankAndKind() {
        testing::Stage stage;
        const auto add = [&stage](const char* bank, const char* variant, int score) {
            stage.store.finish(
                Game::Trivia,
                {{Game::Trivia, "Ana", variant, Ending::Finished, stage.clock.dateTime(), {}, score, 40, 0, 0, bank}});
        };
        add("", "solo", 31);
        add("<b>Ríos</b>", "solo", 5);
        add("<b>Ríos</b>", "solo", 4);
        add("<b>Ríos</b>", "round 10", 8);
        add("<b>Ríos</b>", "practice", 10);
        stage.window.push(new ProgressPage(stage.context));
        for (const char* lines : {"Bank not recorded\nEndless: 31\n", "<b>Ríos</b>\nEndless: 5 · Round of 10: 8"}) {
            QVERIFY2(stage.screenText().contains(lines), qPrintable(stage.screenText()));
        }
    }

    void exportsTriviaInColumnsOfItsOwn() {
        const QDateTime time(QDate(2026, 1, 2), QTime(3, 4));
        const GameResult result{Game::Trivia, "Ana", "solo", Ending::Finished, time, Millis(9000), 4, 7, 0, 0, "@b"};
        const AnswerRecord answer{"Ana", "key", "", false, time, "@b", "=1+1", "3/4"};
        const QStringList rows =
            QString::fromUtf8(progressAsCsv({result}, {answer}, QLocale("en_GB"))).remove('"').split("\r\n");
        QVERIFY(rows[0].endsWith("Result,Score,Moves,Par,Hints,Seconds,Questions,Bank,Question,Given answer"));
        QCOMPARE(rows[1], "Ana,2026-01-02 03:04:00,Trivia,solo,,Finished,4,,0,0,9,7,'@b,,");
        QCOMPARE(rows[2], "Ana,2026-01-02 03:04:00,Trivia,,,Missed answer,,,,,,,'@b,'=1+1,'3/4");
    }

    void exportedTextStaysText() {
        const AnswerRecord answer{"=1+1", "key", "a;\"b\"", true, QDateTime(QDate(2026, 1, 2), QTime(3, 4))};
        const QByteArray csv = progressAsCsv({}, {answer}, QLocale("es_ES"));
        QVERIFY(csv.startsWith("\xef\xbb\xbf"));
        QVERIFY2(csv.contains("\"'=1+1\";2026-01-02 03:04:00;\"Trivia\";;\"a;\"\"b\"\"\";\"Right answer\";;;;;"), csv);
    }
};

TRIADA_TEST(ProgressTest)

} // namespace triada

#include "progress_test.moc"
