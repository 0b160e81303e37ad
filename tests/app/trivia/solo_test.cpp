#include "services/banks/disk.h"
#include "tests/app/trivia/player_window.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "ui/trivia/questions/question_view.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QTest>

#include <set>

namespace triada::testing {

using std::chrono_literals::operator""ms;
using std::chrono_literals::operator""s;

class SoloTest : public QObject {
    Q_OBJECT

    static void play(PlayerWindow& ana, const std::vector<int>& numbers) {
        writeFile(ana.shippedBank(), sayingBank(numbers));
        ana.openFromLauncher();
        ana.click("solo");
    }

private slots:
    void playsEveryTypeToTheEndAndKeepsTheResult() {
        Room room;
        PlayerWindow ana(room);
        play(ana, {0, 1, 2, 3, 4, 5});
        QCOMPARE(ana.text("scoringRule"), "Right: 1 point. Wrong or out of time: none.");
        std::set<QString> asked;
        for (const bool right : {true, true, true, false, true, false}) {
            asked.insert(ana.solution());
            ana.answer(right);
            QVERIFY(ana.text("verdict").startsWith(right ? "Right!" : "Wrong."));
            QCOMPARE(ana.sounds.played.back(), right ? Sound::Right : Sound::Wrong);
            room.wait(1999ms);
            QVERIFY(!ana.takesAnAnswer());
            room.wait(1ms);
            QVERIFY(ana.takesAnAnswer());
        }
        QCOMPARE(asked.size(), 6U);
        QCOMPARE(ana.sounds.played.size(), 6U);
        QCOMPARE(ana.text("yourScore"), "Ana: 4 points");

        ana.click("leave");
        QCOMPARE(ana.text("yourFinalScore"), "4");
        QCOMPARE(ana.text("resultRemarks"), "Right answers: 4 of 6\nLongest streak: 3");
        QVERIFY(!room.clock.nextDeadline());
        ana.click("done");
        QVERIFY(ana.find("solo"));
        const GameResult result{Game::Trivia,
                                "Ana",
                                "solo",
                                GameResult::Ending::Finished,
                                room.clock.dateTime(),
                                12s,
                                4,
                                6,
                                0,
                                0,
                                "Sayings (Trivia.en.xml)"};
        QVERIFY(ana.store.results("Ana") == std::vector{result});
        QCOMPARE(std::ranges::count(ana.store.answers("Ana"), true, &AnswerRecord::right), 4);
        QCOMPARE(ana.store.answers("Ana").size(), 6U);
    }

    void marksTheWrongAnswerAndTheRightOne_data() {
        QTest::addColumn<int>("number");
        QTest::newRow("choice") << 3;
        QTest::newRow("number") << 4;
        QTest::newRow("text") << 5;
    }

    void marksTheWrongAnswerAndTheRightOne() {
        QFETCH(const int, number);
        Room room;
        PlayerWindow ana(room);
        play(ana, {number});
        QVERIFY(!ana.screenText().contains("Right answer"));
        ana.answer(false);
        const QStringList lines = ana.screenText().split('\n');
        for (const QString& line : {QString("Say %1").arg(number), QString("Right answer: %1").arg(number),
                                    QString("Wrong answer: -1"), QString("Ana: 0 points")}) {
            QVERIFY2(lines.contains(line), qPrintable(line));
        }
    }

    void quotesASentenceWithOneFullStop() {
        Room room;
        PlayerWindow ana(room);
        writeFile(ana.shippedBank(),
                  sayingBank({}, "<question type='textual'><text>Say it</text><answer>It is so.</answer></question>"));
        ana.openFromLauncher();
        ana.click("solo");
        ana.answer(false);
        QCOMPARE(ana.text("verdict"), "Wrong. The answer is “It is so.”");
    }

    void countsDownOnceASecondAndThenReveals() {
        Room room;
        PlayerWindow ana(room);
        play(ana, {1, 2});
        const QString first = ana.solution();
        for (int left = 10; left > 1; --left) {
            QCOMPARE(ana.text("countdown"), QString("%1 seconds left").arg(left));
            QCOMPARE(room.clock.nextDeadline(), room.clock.now() + 1s);
            room.wait(1s);
        }
        room.wait(1s);
        QCOMPARE(ana.text("countdown"), "0 seconds left");
        QCOMPARE(ana.text("verdict"), QString("Time is up. The answer is “%1”.").arg(first));
        QVERIFY(ana.find("rightAnswer"));
        room.wait(2s);
        QVERIFY(ana.solution() != first);
        QCOMPARE(ana.window.focusWidget(), ana.find("answer"));
    }

    void runsOnAfterATextThatIsNoNumber() {
        Room room;
        PlayerWindow ana(room);
        play(ana, {1});
        ana.type("answer", "few");
        ana.press(Qt::Key_Return);
        room.wait(3s);
        QCOMPARE(ana.text("countdown"), "7 seconds left");
        ana.type("answer", "1,0");
        ana.press(Qt::Key_Return);
        QCOMPARE(ana.text("yourScore"), "Ana: 1 point");
    }

    void saysWhenCapitalsAndAccentsCount() {
        Room room;
        PlayerWindow ana(room);
        writeFile(ana.shippedBank(), sayingBank({2}).replace("duration", "exact='true' duration"));
        ana.openFromLauncher();
        ana.click("solo");
        QVERIFY(ana.text("answerHint").endsWith("Capitals and accents count here."));
    }

    void pausesWithTheQuestionHiddenAndTheTypingKept() {
        Room room;
        PlayerWindow ana(room);
        play(ana, {2});
        ana.type("answer", "half");
        room.wait(4s);
        ana.press(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(ana.text("intermission"), "Paused");
        QVERIFY(!ana.find("questionText") && !room.clock.nextDeadline());
        room.wait(60s);
        ana.press(Qt::Key_Return);
        QCOMPARE(ana.text("countdown"), "6 seconds left");
        QCOMPARE(ana.find<QLineEdit>("answer")->text(), "half");
        QCOMPARE(ana.window.focusWidget(), ana.find("answer"));
    }

    void stopsTheClockForTheRules() {
        Room room;
        PlayerWindow ana(room);
        play(ana, {2});
        ana.press(Qt::Key_F1);
        QVERIFY(ana.find("helpText"));
        room.wait(60s);
        ana.press(Qt::Key_Escape);
        QCOMPARE(ana.text("countdown"), "10 seconds left");
        QCOMPARE(ana.window.focusWidget(), ana.find("answer"));
    }

    void givesTheExtraTimeOfTheSettings() {
        Room room;
        PlayerWindow ana(room);
        ana.preferences.setTriviaTimePercent(150);
        play(ana, {0});
        QCOMPARE(ana.text("countdown"), "15 seconds left");
    }

    void mutesWithoutTakingTheKeyboard() {
        Room room;
        PlayerWindow ana(room);
        play(ana, {1});
        ana.click("mute");
        QVERIFY(ana.preferences.muted());
        QCOMPARE(ana.window.focusWidget(), ana.find("answer"));
    }

    void keepsTheResultWhileItPlaysAndWhenTheWindowCloses() {
        Room room;
        PlayerWindow ana(room);
        play(ana, {0, 1});
        ana.answer(true);
        QCOMPARE(ana.store.results("Ana").at(0).score, 1);
        QVERIFY(ana.window.close());
        ana.window.clear();
        QCOMPARE(ana.store.results("Ana").size(), 1U);
        QCOMPARE(ana.store.results("Ana").front().score, 1);
    }

    void playsAgainByKeyboardAndNoticesARecord() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        ana.press(Qt::Key_Return);
        ana.answer(false);
        ana.press(Qt::Key_Escape);
        QCOMPARE(ana.text("resultHeading"), "Game over");
        ana.press(Qt::Key_Return);
        ana.answer(true);
        ana.press(Qt::Key_Escape);
        QCOMPARE(ana.text("resultHeading"), "Your best score yet!");
        QVERIFY(!ana.find("missedQuestions"));
        ana.press(Qt::Key_Escape);
        QVERIFY(ana.find("solo"));
        QCOMPARE(ana.store.results("Ana").size(), 2U);
    }

    void keepsNoResultOfAGameWithNoAnswer() {
        Room room;
        PlayerWindow ana(room);
        play(ana, {0});
        ana.click("leave");
        QCOMPARE(ana.text("yourFinalScore"), "0");
        QVERIFY(ana.store.results("Ana").empty());
    }

    void showsEveryShippedQuestionWithoutScrolling() {
        Room room;
        PlayerWindow ana(room);
        play(ana, {0});
        auto* view = ana.find<trivia::QuestionView>("questionView");
        for (const char* file : {"Trivia.xml", "resources/banks/Trivia.en.xml"}) {
            const auto loaded = std::get<trivia::LoadedBank>(banks::loadBank(sourcePath(file), {}, {}, {}));
            for (const trivia::QuestionPtr& question : loaded.bank->questions) {
                view->open(question->shown());
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                for (const QScrollArea* area : view->findChildren<QScrollArea*>()) {
                    QVERIFY2(area->isHidden() || area->widget()->heightForWidth(area->width()) <= area->height(),
                             question->text().c_str());
                }
            }
        }
    }

    void fitsTheSmallestWindowInBothLanguages() {
        for (const Language language : {Language::Spanish, Language::English}) {
            const InLanguage speaking(language);
            Room room;
            PlayerWindow ana(room, QString(Nickname::longest, 'W'));
            ana.openFromLauncher();
            QCOMPARE(ana.flaws(), QStringList());
            ana.click("solo");
            for (int question = 0; question < 6; ++question) {
                QCOMPARE(ana.flaws(), QStringList());
                ana.answer(false);
                QCOMPARE(ana.flaws(), QStringList());
                room.wait(2s);
            }
            for (const char* button : {"pause", "leave"}) {
                ana.click(button);
                QCOMPARE(ana.flaws(), QStringList());
            }
        }
    }
};

TRIADA_TEST(SoloTest)

} // namespace triada::testing

#include "solo_test.moc"
