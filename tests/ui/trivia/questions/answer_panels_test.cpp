#include "core/trivia/questions/dealt.h"
#include "tests/core/trivia/match/rich_samples.h"
#include "tests/support/registry.h"
#include "tests/ui/trivia/questions/question_stand.h"
#include "ui/trivia/questions/answer_button.h"

#include <QAccessible>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>

namespace triada::trivia {
namespace {

const ShownQuestion primes{.type = QuestionType::MultipleChoice, .text = "Primes?", .choices = {"2", "4", "5", "9"}};
const ShownQuestion planets{.type = QuestionType::Ordering, .text = "Outwards", .choices = {"Mars", "Venus", "Earth"}};
const ShownQuestion capitals{.type = QuestionType::Matching,
                             .text = "Capitals",
                             .choices = {"Quito", "Lima", "Santiago"},
                             .lefts = {{"Peru"}, {"Chile"}}};

ShownQuestion withGaps(std::vector<ShownGap> gaps) {
    std::vector<Run> runs;
    for (std::size_t gap = 0; gap < gaps.size(); ++gap) {
        runs.insert(runs.end(), {{"Then comes "}, {.kind = RunKind::Gap}, {". "}});
    }
    return {.type = QuestionType::Gaps, .text = RichText(runs).packed(), .gaps = std::move(gaps)};
}

void pressEach(testing::Stage& stage, std::initializer_list<Qt::Key> keys) {
    for (const Qt::Key key : keys) {
        stage.press(key);
    }
}

QString hintOn(testing::Stage& stage) {
    return stage.find<QLabel>("answerHint")->text();
}

} // namespace

class AnswerPanelsTest : public QObject {
    Q_OBJECT

private slots:
    void ticksSeveralChoices() {
        testing::Stage stage;
        const auto* stand = new QuestionStand(stage, primes);
        stage.press(Qt::Key_Return);
        QCOMPARE(hintOn(stage), "Tick at least one first.");
        stage.click("choice1");
        pressEach(stage, {Qt::Key_3, Qt::Key_2, Qt::Key_Tab, Qt::Key_Space});
        QVERIFY(QAccessible::queryAccessibleInterface(stage.find("choice0"))->state().checked);
        QVERIFY(stand->replies.empty());
        stage.press(Qt::Key_Return);
        QVERIFY(stand->replies == std::vector<Reply>{Picks({0, 2})});
    }

    void tellsRightWrongAndMissedTicksApart() {
        testing::Stage stage;
        (new QuestionStand(stage, primes))->view->reveal({{Picks{0, 2}}, Picks{0, 1}, {Verdict::Wrong}});
        QCOMPARE(stage.find("choice0")->accessibleName(), "Right answer: 2");
        QCOMPARE(stage.find("choice1")->accessibleName(), "Wrong answer: 4");
        QCOMPARE(stage.find("choice2")->accessibleName(), "Right answer, not given: 5");
        QCOMPARE(stage.find("choice3")->accessibleName(), "4. 9");
    }

    void labelsChoicesWithLettersWhenOneSpeaksOfThem() {
        testing::Stage stage;
        const auto* stand =
            new QuestionStand(stage, {.type = QuestionType::SingleChoice, .choices = {"Sol", "Luna", "A y B"}});
        QCOMPARE(stage.find("choice1")->accessibleName(), "B. Luna");
        pressEach(stage, {Qt::Key_C, Qt::Key_D, Qt::Key_1});
        QVERIFY(stand->replies == std::vector<Reply>({2, 0}));
        QCOMPARE(keysOf({"Vitaminas A y B", "Hierro"}), QStringList({"1", "2"}));
    }

    void ordersByClicksNumbersAndArrows() {
        testing::Stage stage;
        const auto* stand = new QuestionStand(stage, planets);
        stage.click("choice0");
        stage.click("choice2");
        QCOMPARE(stage.find("choice0")->accessibleName(), "3. Mars");
        stage.click("submit");
        pressEach(stage, {Qt::Key_3, Qt::Key_1, Qt::Key_Return});
        pressEach(stage, {Qt::Key_Down, Qt::Key_Space, Qt::Key_Down, Qt::Key_Space, Qt::Key_Down, Qt::Key_Return});
        QVERIFY(stand->replies == std::vector<Reply>({Picks{1, 2, 0}, Picks{0, 1, 2}, Picks{1, 0, 2}}));
    }

    void ordersByDraggingWithAMouseOrAFinger() {
        testing::Stage stage;
        const auto* stand = new QuestionStand(stage, planets);
        const auto centreOf = [&](const char* name) {
            return stage.find(name)->mapTo(&stage.window, stage.find(name)->rect().center());
        };
        QWindow* window = stage.window.windowHandle();
        const QPoint top = centreOf("choice0");
        const QPoint bottom = centreOf("choice2");
        QTest::mousePress(window, Qt::LeftButton, {}, top);
        QTest::mouseMove(window, bottom);
        QTest::mouseRelease(window, Qt::LeftButton, {}, bottom);
        QCOMPARE(centreOf("choice0"), bottom);
        QCOMPARE(stage.find<AnswerButton>("choice0")->mark(), AnswerButton::Mark::Open);

        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QTest::touchEvent(window, screen.get()).press(0, centreOf("choice2"));
        QTest::touchEvent(window, screen.get()).move(0, top);
        QTest::touchEvent(window, screen.get()).release(0, top);
        stage.click("submit");
        QVERIFY(stand->replies == std::vector<Reply>{Picks({2, 1, 0})});
    }

    void takesAnUntouchedOrderOnlyAtTheSecondTry() {
        testing::Stage stage;
        const auto* stand = new QuestionStand(stage, planets);
        stage.press(Qt::Key_Return);
        QVERIFY(stand->replies.empty());
        stage.press(Qt::Key_Return);
        QCOMPARE(stand->replies.size(), 1U);
    }

    void matchesWithOneKeyOrClickForEachPair() {
        testing::Stage stage;
        const auto* stand = new QuestionStand(stage, capitals);
        pressEach(stage, {Qt::Key_2, Qt::Key_9, Qt::Key_3, Qt::Key_Return});
        QCOMPARE(stage.find("slot1")->accessibleName(), "Chile: Santiago");
        stage.click("slot0");
        stage.click("choice2");
        stage.click("submit");
        QVERIFY(stand->replies == std::vector<Reply>({Picks{1, 2}, Picks{2, 2}}));
    }

    void reachesChoicesThatHaveNoKey() {
        testing::Stage stage;
        ShownQuestion question = capitals;
        question.choices.resize(40, "More");
        const auto* stand = new QuestionStand(stage, question);
        stage.press(Qt::Key_Space);
        for (int step = 0; step < 40; ++step) {
            stage.press(Qt::Key_Right);
        }
        QVERIFY(stage.showsWhole("choice39"));
        pressEach(stage, {Qt::Key_Return, Qt::Key_1, Qt::Key_Delete, Qt::Key_Return});
        QCOMPARE(hintOn(stage), "1 still empty. Answer again to send it like this.");
        stage.press(Qt::Key_Return);
        QVERIFY(stand->replies == std::vector<Reply>{Picks({39, unpicked})});
    }

    void setsEachWrongPairBesideTheRightOne() {
        testing::Stage stage;
        (new QuestionStand(stage, capitals))
            ->view->reveal({{Picks{1, 2}}, Picks{1, 0}, {Verdict::Wrong, 0.5, false, {true, false}}});
        QVERIFY(stage.screenText().contains(
            "Peru\nRight answer: Lima\nChile\nWrong answer: Quito\nRight answer, not given: Santiago"));
        QVERIFY(!stage.find("submit"));
    }

    void fillsTypedAndPickedGapsInTheText() {
        testing::Stage stage;
        auto* stand = new QuestionStand(stage, withGaps({{}, {{"red", "blue"}}, {.numeric = true}, {{"up", "down"}}}));
        QVERIFY(stage.find("questionText")->isAncestorOf(stage.find("slot3")));
        QTest::keyClicks(stage.window.focusWidget(), "sun 1");
        pressEach(stage, {Qt::Key_Return, Qt::Key_2});
        QTest::keyClicks(stage.window.focusWidget(), "many");
        pressEach(stage, {Qt::Key_Return, Qt::Key_1, Qt::Key_Return});
        QVERIFY(hintOn(stage).startsWith("This gap takes a number."));
        QVERIFY(stage.find("slot2")->hasFocus());
        stage.type("slot2", "7");
        stage.press(Qt::Key_Return);
        const Fills given{"sun 1", "blue", "7", "up"};
        QVERIFY(stand->replies == std::vector<Reply>{given});

        stand->view->reveal(
            {{Fills{"sun 1", "red", "7", "up"}}, given, {Verdict::Wrong, 0.75, false, {true, false, true, true}}});
        QCOMPARE(stage.find("slot0")->accessibleName(), "Gap 1: Right answer: sun 1");
        QCOMPARE(stage.find("slot1")->accessibleName(), "Gap 2: Wrong answer: blue");
        QCOMPARE(stage.find<AnswerButton>("rightAnswer")->answer(), "red");
    }

    void isPlayedThroughAScreenReadersActions() {
        testing::Stage stage;
        const auto press = [&](std::initializer_list<const char*> names) {
            for (const char* name : names) {
                QAccessibleActionInterface& actions =
                    *QAccessible::queryAccessibleInterface(stage.find(name))->actionInterface();
                const QSignalSpy clicked(stage.find<QAbstractButton>(name), &QAbstractButton::clicked);
                actions.doAction(actions.actionNames().first());
                QTRY_COMPARE(clicked.size(), 1);
            }
        };
        auto* stand = new QuestionStand(stage, primes);
        press({"choice0", "choice2", "submit"});
        stand->view->open(planets);
        press({"choice0", "choice2", "submit"});
        stand->view->open(capitals);
        press({"choice1", "choice2", "submit"});
        QVERIFY(stand->replies == std::vector<Reply>({Picks{0, 2}, Picks{1, 2, 0}, Picks{1, 2}}));
    }

    void saysFormulasAndPicturesInWords() {
        testing::Stage stage;
        new QuestionStand(stage, {.type = QuestionType::SingleChoice,
                                  .choices = {findFormulas("\\(x^2\\)").packed(), ""},
                                  .choicePictures = {{}, {Picture(encodedImage({9, 9}, "png")), "A square"}}});
        QCOMPARE(stage.find("choice0")->accessibleName(), "1. x squared");
        QCOMPARE(stage.find("choice1")->accessibleName(), "2. Picture: A square");
    }

    void keepsAReadingWhereItWasForItsNextQuestion() {
        testing::Stage stage;
        ShownQuestion question = primes;
        question.passage = Passage({QString("A long reading. ").repeated(600).toStdString()});
        const auto* stand = new QuestionStand(stage, question);
        stage.press(Qt::Key_PageDown);
        const int top = stage.find("passageText")->y();
        QVERIFY(top < 0);
        QVERIFY(stage.showsWhole("choice3"));
        stand->view->open(question);
        QCOMPARE(stage.find("passageText")->y(), top);
        stand->view->open(primes);
        QVERIFY(!stage.find("passageText"));
    }

    void showsEveryKindWithNoFlawAtAnySize() {
        for (const QSize size : {QSize(800, 600), QSize(3840, 2160)}) {
            testing::Stage stage;
            stage.window.resize(size);
            QuestionView* view = (new QuestionStand(stage, primes))->view;
            Random random(1);
            for (int number = 0; number < testing::richSampleKinds; ++number) {
                const DealtQuestion dealt(testing::richQuestion(number), random);
                const Reply reply = testing::richReplyTo(dealt.shown(), false);
                view->open(dealt.shown());
                QCOMPARE(stage.flaws().join('\n'), "");
                view->lock(reply);
                view->reveal({dealt.solution(), reply, dealt.judge(reply)});
                QCOMPARE(stage.flaws().join('\n'), "");
            }
        }
    }

    void survivesUnfinishedDraftsAndRevealsThatDoNotFit() {
        testing::Stage stage;
        QuestionView* view = (new QuestionStand(stage, primes))->view;
        for (const QuestionType type : allQuestionTypes) {
            for (const Reply& reply : {Reply(99), Reply("x"), Reply(Picks{-5, 99}), Reply(Fills(9, "x"))}) {
                view->open(DealtQuestion::preview({.type = type, .gaps = {{}, {.choices = {{"a"}}}}}).shown());
                view->focusAnswer();
                pressEach(stage, {Qt::Key_1, Qt::Key_Down, Qt::Key_Space, Qt::Key_Return, Qt::Key_Return});
                view->reveal({{reply}, reply});
                QCOMPARE(stage.flaws().join('\n'), "");
            }
        }
    }
};

TRIADA_TEST(AnswerPanelsTest)

} // namespace triada::trivia

#include "answer_panels_test.moc"
