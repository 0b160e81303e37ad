#include "core/trivia/questions/validation.h"
#include "tests/support/registry.h"
#include "tests/ui/trivia/classroom/class_stage.h"
#include "ui/common/accessibility.h"

#include <QTest>

namespace triada::testing {

class ProjectorTest : public QObject {
    Q_OBJECT

    static std::vector<trivia::QuestionPtr> only(int type) { return {oneOfEachType().at(type)}; }

private slots:
    void showsTheSpreadAndThenTheLeaders() {
        ClassStage teacher;
        teacher.join({"Ana", "Beto", "Caro"});
        teacher.goOn();
        teacher.answer(1, 1);
        teacher.answer(0, 2);
        teacher.wait(Millis(3'000));
        QCOMPARE(teacher.text("questionText"), "Which river crosses Cairo?");
        QCOMPARE(teacher.text("countdown"), "17 seconds left");
        QCOMPARE(teacher.text("answeredCount"), "Answers: 2 of 3");
        QCOMPARE(teacher.cells("answerTiles"), (QStringList{"1. Tigris", "2. Nile", "3. Niger"}));
        QVERIFY(!teacher.find("explanation"));
        teacher.wait(std::chrono::minutes(5));
        QCOMPARE(teacher.cells("answerTiles"),
                 (QStringList{"1. Tigris, 0 pupils", "Right: 2. Nile, 1 pupil", "3. Niger, 1 pupil"}));
        QCOMPARE(teacher.text("explanation"), "So says the book.");
        QCOMPARE(std::ranges::count(teacher.sounds.played, Sound::Tick), 5);
        teacher.goOn();
        QCOMPARE(teacher.cells("leaderboard"), QStringList{"Place 1: Beto, 1,000 points"});
    }

    void revealsEveryType_data() {
        QTest::addColumn<int>("type");
        QTest::addColumn<QStringList>("tiles");
        QTest::newRow("number") << 1 << QStringList{"Right: 8, 1 pupil"};
        QTest::newRow("text") << 2 << QStringList{"Right: Cervantes, 1 pupil"};
        QTest::newRow("several") << 3
                                 << QStringList{"Right: 1. Two, 1 pupil", "2. Three, 0 pupils",
                                                "Right: 3. Four, 1 pupil"};
        QTest::newRow("order") << 4
                               << QStringList{"Right: 1. Ant, 1 pupil", "Right: 2. Cat, 1 pupil",
                                              "Right: 3. Whale, 1 pupil"};
        QTest::newRow("pairs") << 5
                               << QStringList{"Right: 1. Peru → Lima, 1 pupil", "Right: 2. Chile → Santiago, 1 pupil"};
        QTest::newRow("gaps") << 6 << QStringList{"Right: 1. honey, 1 pupil"};
    }

    void revealsEveryType() {
        QFETCH(const int, type);
        QFETCH(const QStringList, tiles);
        ClassStage teacher(only(type));
        teacher.join({"Ana"});
        teacher.goOn();
        for (const char* secret : {"Right", "Cervantes", "honey", "book"}) {
            QVERIFY2(!teacher.screenText().contains(secret), secret);
        }
        teacher.answerRight(0);
        teacher.wait();
        QCOMPARE(teacher.cells("answerTiles"), tiles);
    }

    void fitsEveryScreenInBothLanguages() {
        for (const Language language : {Language::Spanish, Language::English}) {
            const InLanguage speaking(language);
            ClassStage teacher(oneOfEachType(), {.teams = 2});
            teacher.join({"Ana", "Maximiliano Villanueva X"});
            teacher.click("pupils");
            while (teacher.record().stage() != quiz::Stage::Ended) {
                QCOMPARE(teacher.flaws(), QStringList());
                teacher.goOn();
            }
            QCOMPARE(teacher.flaws(), QStringList());
        }
    }

    void keepsALongPassageInViewAndScrollsIt() {
        trivia::Draft draft = oneOfEachType().front()->toDraft();
        draft.prompt.passage = trivia::Passage({.text = QString("The river runs on. ").repeated(300).toStdString()});
        ClassStage teacher({trivia::makeQuestion(draft).value()}, {}, true);
        QVERIFY(teacher.showsWhole("answerTiles"));
        teacher.press(Qt::Key_Down);
        QVERIFY(teacher.find("passage")->y() < 0);
    }

    void lettersChoicesThatSpeakOfLetters() {
        trivia::Draft draft = trivia::draftOfChoices({{"Two"}, {"Four"}, {"A and B", true}});
        draft.prompt.text = "Which are even?";
        ClassStage teacher({trivia::makeQuestion(draft).value()}, {}, true);
        QCOMPARE(teacher.cells("answerTiles"), (QStringList{"A. Two", "B. Four", "C. A and B"}));
    }

    void pausesAddsTimeSkipsAndVoids() {
        ClassStage teacher;
        teacher.join({"Ana"});
        teacher.goOn();
        teacher.press(Qt::Key_P, Qt::ControlModifier);
        teacher.wait(std::chrono::minutes(1));
        teacher.click("addTime");
        QCOMPARE(teacher.text("questionNumber"), "Paused");
        teacher.goOn();
        QCOMPARE(teacher.text("countdown"), "35 seconds left");
        teacher.click("skip");
        QCOMPARE(teacher.text("questionNumber"), "Question 2 of 7");
        teacher.answerRight(0);
        teacher.wait();
        teacher.click("void");
        QCOMPARE(teacher.text("instruction"), "This question does not count");
        QCOMPARE(teacher.record().players().front().score.points, 0);
        teacher.click("void");
        QCOMPARE(teacher.record().players().front().score.points, 1000);
    }

    void acceptsANearMissForAllWhoGaveIt() {
        ClassStage teacher(only(2));
        const std::vector<std::string> typed{"Lope", "Lope", "Lope", "Servantes", "servantes", "Something rude"};
        teacher.join({"A", "B", "C", "D", "E", "F"});
        teacher.goOn();
        for (int pupil = 0; pupil < std::ssize(typed); ++pupil) {
            teacher.answer(pupil, typed[pupil]);
        }
        teacher.wait();
        QCOMPARE(teacher.cells("answerTiles"), (QStringList{"Right: Cervantes, 0 pupils", "Nearly: Servantes, 2 pupils",
                                                            "Lope, 3 pupils", "Other answers, 1 pupil"}));
        teacher.click("typedAnswers");
        teacher.press(Qt::Key_Space);
        teacher.wait();
        QCOMPARE(teacher.text("answeredCount"), "Right: 2 of 6");
        teacher.press(Qt::Key_Space);
        teacher.wait();
        QCOMPARE(teacher.text("answeredCount"), "Right: 0 of 6");
        teacher.goOn(); // The list has the keyboard, and the clicker still works.
        QVERIFY(!teacher.find("typedList"));
    }

    void doesNotSkipARevealThatHasOnlyJustCome() {
        ClassStage teacher;
        teacher.join({"Ana"});
        teacher.goOn();
        teacher.answerRight(0);
        teacher.wait(Millis(200));
        teacher.press(Qt::Key_PageDown);
        QCOMPARE(teacher.record().stage(), quiz::Stage::Revealed);
    }

    void neverShowsTheBottom_data() {
        QTest::addColumn<int>("pupils");
        QTest::addColumn<int>("shown");
        QTest::newRow("one") << 1 << 1;
        QTest::newRow("three") << 3 << 2;
        QTest::newRow("five") << 5 << 4;
        QTest::newRow("nine") << 9 << 5;
    }

    void neverShowsTheBottom() {
        QFETCH(const int, pupils);
        QFETCH(const int, shown);
        ClassStage teacher(oneOfEachType(), {.speedBonus = true});
        teacher.join(QString("A B C D E F G H I").split(' ').mid(0, pupils));
        teacher.goOn();
        for (int pupil = 0; pupil < pupils; ++pupil) {
            teacher.answerRight(pupil);
            teacher.wait();
        }
        teacher.goOn();
        QCOMPARE(teacher.cells("leaderboard").size(), shown);
    }

    void endsOnAPodiumWithItsSounds_data() {
        QTest::addColumn<bool>("reducedMotion");
        QTest::newRow("moving") << false;
        QTest::newRow("still") << true;
    }

    void endsOnAPodiumWithItsSounds() {
        QFETCH(const bool, reducedMotion);
        ClassStage teacher(oneOfEachType(), {.teams = 3});
        teacher.preferences.setReducedMotion(reducedMotion);
        teacher.join({"Ana", "Beto", "Caro"});
        teacher.goOn();
        teacher.answerRight(1);
        teacher.press(Qt::Key_Escape);
        teacher.sounds.played.clear();
        teacher.click("endClass");
        teacher.wait(std::chrono::seconds(20));
        QCOMPARE(teacher.cells("podium").first(), "Place 1: Team 2, 1,000 points");
        const std::vector moving{Sound::Reveal, Sound::Reveal, Sound::Roll, Sound::Fanfare};
        QCOMPARE(teacher.sounds.played, reducedMotion ? std::vector{Sound::Fanfare} : moving);
        QCOMPARE(teacher.text("next"), "See the report");
    }

    void centresAPodiumOfTwo() {
        ClassStage teacher(only(0), {.teams = 2});
        teacher.join({"Ana", "Beto"});
        teacher.goOn(3);
        const auto* podium = teacher.find<CellWidget>("podium");
        QVERIFY(podium != nullptr);
        const QRect steps = podium->cellRect(0) | podium->cellRect(1);
        QVERIFY(std::abs(steps.center().x() - podium->rect().center().x()) <= 1);
    }

    void showsOnlyProgressInATest() {
        ClassStage teacher(only(0), {.test = true});
        teacher.join({"Ana", "Beto"});
        teacher.goOn();
        teacher.answerRight(0);
        teacher.room->act().goOn(quiz::PlayerId{0}, quiz::QuestionId{0});
        teacher.wait();
        QCOMPARE(teacher.cells("pupilBoard"), (QStringList{"Ana, 1 of 1", "Beto, 0 of 1"}));
        QCOMPARE(teacher.text("finishedCount"), "Finished: 1 of 2");
        teacher.goOn();
        QVERIFY(teacher.screenText().contains("1 pupil is still working"));
        teacher.click("endClass");
        QVERIFY(teacher.screenText().contains("The test is over"));
        QCOMPARE(teacher.cells("podium"), QStringList());
    }

    void runsAShowOfHands() {
        ClassStage teacher(only(0), {.timed = false}, true);
        QVERIFY(!teacher.find("countdown"));
        QVERIFY(!teacher.find("pupils"));
        teacher.goOn();
        QCOMPARE(teacher.cells("answerTiles"), (QStringList{"1. Tigris", "Right: 2. Nile", "3. Niger"}));
        teacher.goOn();
        QVERIFY(teacher.find("podium"));
        teacher.goOn();
        QCOMPARE(teacher.window.currentPage()->title(), "First page");
    }

    void asksNobodyToWriteInAShowOfHands() {
        ClassStage hands(only(2), {}, true);
        QCOMPARE(hands.text("instruction"), "Say the answer");
        ClassStage phones(only(2));
        phones.join({"Ana"});
        phones.goOn();
        QCOMPARE(phones.text("instruction"), "Write the answer");
    }

    void leavesTheFullScreenWithThePage() {
        ClassStage teacher;
        teacher.click("fullScreen");
        QVERIFY(teacher.window.isFullScreen());
        teacher.click("back");
        QVERIFY(!teacher.window.isFullScreen());
    }
};

TRIADA_TEST(ProjectorTest)

} // namespace triada::testing

#include "projector_test.moc"
