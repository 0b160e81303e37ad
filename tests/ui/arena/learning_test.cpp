#include "core/arena/bots/bot.h"
#include "services/wording/arena.h"
#include "tests/support/registry.h"
#include "tests/ui/arena/arena_stage.h"
#include "ui/arena/board/description.h"
#include "ui/arena/play/replay_page.h"
#include "ui/arena/play/review_panel.h"
#include "ui/arena/setup/class_card.h"

namespace triada::arena::examples {

// The sums behind damage, and the replay's better moves.
class ArenaLearningTest : public QObject {
    Q_OBJECT

    // Ana could strike on every turn and never does. Beto follows the hints.
    static Record idleAna(int rounds) {
        Record record(placed({{archer, {5, 7}}, {mage, {12, 7}}}));
        for (int round = 0; round < rounds; ++round) {
            record.play(Turn{}).value();
            record.play(chooseTurn(record.match(), BotLevel::Hard, record.turnSeed())).value();
        }
        return record;
    }

    static bool awaitReview(ArenaStage& stage) {
        const ReviewPanel* panel = stage.window.findChild<ReviewPanel*>();
        return QTest::qWaitFor([panel] { return !panel->findChild<QLabel*>("review")->text().endsWith(u'…'); }, 60000);
    }

    static bool replay(ArenaStage& stage, const Record& record, std::optional<PlayerId> reviewed = {}) {
        stage.window.push(new ReplayPage(stage.context, record, reviewed));
        return awaitReview(stage);
    }

private slots:
    void aSumNamesEachOfItsTerms() {
        const Blow covered = Rules::quick().blow(archer, warrior, true);
        QCOMPARE(Wording::of(covered), "(attack 8 − defence 5 − bush 5, never less than 1) × disadvantage 0.5 = 0.5");
        QCOMPARE(Wording::figuresOf(covered), "(8 − 5 − 5, min. 1) × 0.5");
        QCOMPARE(Wording::of(Rules::siege().blow(mage, mage, true)),
                 "(attack 8 − defence 4 − bush 3) × same class 1 = 1");
    }

    void theSumIsSeenBeforeTheBlowAndAfterIt() {
        const testing::InLanguage spanish(Language::Spanish);
        const QString sum = "(ataque 7 − defensa 4) × ventaja 1.5 = 4.5";
        ArenaStage stage;
        stage.begin(threePeople());
        stage.board().pointAt({4, 5});
        QCOMPARE(Description::ofPreview(stage.board().scene()), QStringList{"0A contra 2M: " + sum});
        QVERIFY(stage.board().cellName(stage.board().currentCell()).contains(sum));
        stage.press(Qt::Key_2);
        QVERIFY(stage.log().endsWith("\nDaño infringido: 4.5 – Vida Jugador 2: 35.5\n" + sum));
    }

    void anEnemyTellsTheSumsBothWays() {
        ArenaStage stage;
        stage.begin(placed({{archer, {5, 7}}, {warrior, {15, 15}}}, Rules::siege(), {.bushes = {{6, 7}}}));
        stage.clickCell({6, 7});
        stage.board().pointAt({15, 15});
        QVERIFY(stage.board()
                    .cellName(stage.board().currentCell())
                    .endsWith("0A on 1G: (attack 7 − defence 5) × disadvantage 0.5 = 1. "
                              "1G on 0A: (attack 8 − defence 4 − bush 3) × advantage 1.5 = 1.5."));
    }

    void aClassCardFollowsTheRules() {
        ClassCard card(archer, 0, 56);
        QVERIFY(card.toolTip().contains("Archer on Mage: (attack 7 − defence 4) × advantage 1.5 = 4.5"));
        card.setRules(Rules::quick());
        QVERIFY(card.toolTip().contains("Archer on Mage: (attack 8 − defence 4) × advantage 1.5 = 6"));
    }

    void theReplayStopsAtAMistakeAndShowsTheBetterMove() {
        const Record record = idleAna(5);
        const std::vector<Mistake> mistakes = costliestTurns(record, 0);
        ArenaStage stage;
        QVERIFY(replay(stage, record));
        stage.clock.advance(Millis(20000));
        QCOMPARE(stage.board().scene().match, record.matchAfter(mistakes.at(0).turn));
        stage.press(Qt::Key_Space);
        stage.clock.advance(Millis(20000));
        QCOMPARE(stage.board().scene().match, record.matchAfter(mistakes.at(1).turn));

        stage.press(Qt::Key_3);
        const Scene& scene = stage.board().scene();
        QCOMPARE(scene.match, record.matchAfter(mistakes.at(2).turn));
        QCOMPARE(scene.preview, (Cell{5, 7} + mistakes[2].better.step));
        QCOMPARE(scene.correction->played, (Cell{5, 7}));
        QVERIFY(stage.label("review").contains("Better: "));
        stage.click("next");
        QVERIFY(!scene.correction);
        stage.click("mistake0");
        QCOMPARE(scene.match, record.matchAfter(mistakes[0].turn));
    }

    void eachPersonHasTheirOwnAndMayHaveFewer() {
        ArenaStage stage;
        QVERIFY(replay(stage, idleAna(1), 1));
        QCOMPARE(stage.label("review"), "No turn was clearly a mistake.");
        QVERIFY(stage.find("mistake0") == nullptr);
        stage.find("reviewed")->setFocus();
        stage.press(Qt::Key_Up);
        QVERIFY(awaitReview(stage));
        QVERIFY(stage.label("review").endsWith("That deals 4.5 damage, instead of none."));
        QVERIFY(stage.find("mistake1") == nullptr);
        stage.click("next");
        QVERIFY(stage.label("review").startsWith("Only 1 turn was"));
    }

    void aReviewOfTenFitsTheSmallestWindow() {
        const Record played = playedByBots(bots(maxPlayers, BotLevel::Easy, Rules::siege(), 1), 150);
        Setup setup = played.setup();
        setup.players[0].bot = setup.players[1].bot = std::nullopt;
        Record record(setup);
        for (const Command& command : played.commands()) {
            QVERIFY(record.play(command));
        }
        const testing::InLanguage spanish(Language::Spanish);
        ArenaStage stage;
        QVERIFY(replay(stage, record));
        QCOMPARE(stage.flaws().join('\n'), QString());
        for (const char* button : {"mistake0", "mistake1", "mistake2"}) {
            stage.click(button);
            QCOMPARE(stage.flaws().join('\n'), QString());
        }
    }
};

TRIADA_TEST(ArenaLearningTest)

} // namespace triada::arena::examples

#include "learning_test.moc"
