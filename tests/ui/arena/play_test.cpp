#include "tests/support/registry.h"
#include "tests/ui/arena/arena_stage.h"

namespace triada::arena::examples {

class ArenaPlayTest : public QObject {
    Q_OBJECT

private slots:
    void playsToTheEndByMouse() {
        const testing::InLanguage spanish(Language::Spanish);
        ArenaStage stage;
        stage.begin(placed({{archer, {5, 7}}, {mage, {12, 5}}}));
        stage.clickCell({4, 5});
        stage.clickCell({12, 5});
        QVERIFY(stage.log().contains("\nDaño infringido: 4.5 – Vida Jugador 1: 35.5"));
        for (int blow = 0; blow < 8; ++blow) {
            stage.click("endTurn");
            stage.clickCell({12, 5});
        }
        QCOMPARE(stage.label("heading"), "Ganaste Ana!");
        QCOMPARE(stage.sounds.played.back(), Sound::Win);
        QCoreApplication::processEvents();
        QCOMPARE(stage.flaws(), QStringList());

        QVERIFY(!stage.store.unfinished(Game::Arena));
        QCOMPARE(stage.store.results("Ana").at(0).ending, GameResult::Ending::Won);
        QCOMPARE(stage.store.results("Ana").at(0).moves, 9);
        QCOMPARE(stage.store.results("Beto").at(0).ending, GameResult::Ending::Lost);
        stage.click("again");
        QCOMPARE(stage.record().turnCount(), 0);
    }

    void playsByKeyboardAlone() {
        ArenaStage stage;
        stage.begin(threePeople());
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return, Qt::Key_2, // Ana strikes,
                                  Qt::Key_Space, Qt::Key_Space,                                    // Beto passes,
                                  Qt::Key_Down, Qt::Key_Return, Qt::Key_Return}) {                 // Caro only moves.
            stage.press(key);
        }
        const std::vector<Command> expected{Turn{{-1, -2}, 2}, Turn{}, Turn{{0, 1}}};
        QCOMPARE(stage.record().commands(), expected);
    }

    void showsReachAndDamageBeforeThePlayerCommits() {
        ArenaStage stage;
        stage.begin(threePeople());
        QCOMPARE(stage.board().scene().marks.reach.size(), 61);
        stage.board().pointAt({4, 5});
        QCOMPARE(stage.board().scene().preview, (Cell{4, 5}));
        const QString heard = stage.screenText();
        QVERIFY(heard.contains("(4, 5) You can move here. From here you strike 2M for 4.5."));
        QVERIFY(heard.contains("2M Caro, Mage, health 40, at (12, 5)."));
        QCOMPARE(stage.record().turnCount(), 0);
    }

    void aMoveCanBeTakenBack() {
        ArenaStage stage;
        stage.begin(threePeople());
        const std::vector<std::function<void()>> ways{
            [&] { stage.click("takeBack"); }, [&] { stage.press(Qt::Key_Escape); },
            [&] { stage.press(Qt::Key_Backspace); }, [&] { stage.clickCell({0, 0}, Qt::RightButton); }};
        for (const auto& takeBack : ways) {
            stage.clickCell({4, 5});
            QCOMPARE(stage.board().scene().moved, (Cell{4, 5}));
            takeBack();
            QVERIFY(!stage.board().scene().moved);
        }
        QCOMPARE(stage.record().turnCount(), 0);
    }

    void aTargetCanBePickedInTheRoster() {
        ArenaStage stage;
        stage.begin(threePeople());
        stage.clickCell({4, 5});
        auto* roster = stage.find<Roster>("roster");
        QTest::mouseClick(roster, Qt::LeftButton, {}, roster->cellRect(2).center());
        QCOMPARE(stage.record().commands(), (std::vector<Command>{Turn{{-1, -2}, 2}}));
    }

    void aRefusedMoveSaysWhyAndCostsNothing() {
        ArenaStage stage;
        stage.begin(threePeople());
        stage.clickCell({19, 0});
        QVERIFY(stage.label("advice").startsWith("Too far"));
        QCOMPARE(stage.record().turnCount(), 0);
    }

    void anAttackOutOfReachIsMadeOnlyAfterAWarning() {
        ArenaStage stage;
        stage.begin(threePeople());
        stage.press(Qt::Key_7);
        stage.clickCell({15, 15});
        QVERIFY(stage.label("advice").contains("cannot strike player 1"));
        QCOMPARE(stage.record().turnCount(), 0);
        stage.press(Qt::Key_1);
        QVERIFY(stage.log().endsWith("\nAttack impossible\n0A Ana tried to attack, but 1G is out of reach."));
        QVERIFY(stage.screenText().contains("Attack impossible"));
        QCOMPARE(stage.label("heading"), "1G Beto to play");
        stage.press(Qt::Key_7);
        stage.press(Qt::Key_7);
        QVERIFY(stage.log().endsWith("\n1G Beto tried to attack, but no enemy has the number 7."));
    }

    void noTimerRunsWhileAPersonThinks() {
        ArenaStage stage;
        stage.begin(againstABot());
        QVERIFY(!stage.clock.nextDeadline());
        stage.click("endTurn");
        QVERIFY(stage.letBotPlay());
        QVERIFY(stage.clock.nextDeadline()); // The bot's turn is being shown.
        stage.clock.advance(Millis(1200));
        QVERIFY(!stage.clock.nextDeadline());

        stage.preferences.setReducedMotion(true);
        stage.clickCell({4, 5});
        QVERIFY(!stage.clock.nextDeadline());
    }

    void helpsWithDangerAHintAndUndo() {
        ArenaStage stage;
        stage.begin(againstABot());
        stage.press(Qt::Key_D);
        QVERIFY(!stage.board().scene().marks.danger.empty());
        stage.press(Qt::Key_H);
        QTRY_VERIFY(stage.label("advice").contains("attack 1M Beto"));
        stage.press(Qt::Key_1);
        QVERIFY(stage.record().history().at(0).strike);
        QVERIFY(stage.letBotPlay());
        stage.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(stage.record(), Record(againstABot()));
        QVERIFY(stage.log().isEmpty());
    }

    void pickingTheHintedCellLeavesTheAttackToMake() {
        ArenaStage stage;
        stage.begin(againstABot());
        stage.press(Qt::Key_H);
        QTRY_VERIFY(stage.label("advice").contains("attack 1M Beto"));
        stage.clickCell(stage.board().scene().moved.value());
        QCOMPARE(stage.record().turnCount(), 0);
        QVERIFY(stage.label("advice").endsWith("Click a target or press its number."));
        stage.press(Qt::Key_1);
        QVERIFY(stage.record().history().at(0).strike);
    }

    void botsWaitWhilePausedOrCovered() {
        ArenaStage stage;
        stage.begin(bots(2, BotLevel::Greedy, Rules::siege(), 1));
        stage.click("speed2");
        QCOMPARE(stage.clock.nextDeadline(), Millis(250));
        stage.click("pause");
        QVERIFY(!stage.clock.nextDeadline());
        stage.click("pause");
        stage.press(Qt::Key_F1);
        QVERIFY(!stage.clock.nextDeadline());
        stage.press(Qt::Key_Escape);
        QVERIFY(stage.letBotPlay());
    }

    void continuesFromTheLastMove() {
        ArenaStage stage;
        stage.begin(threePeople());
        stage.clickCell({4, 5});
        stage.press(Qt::Key_2);
        const Record left = stage.record();
        stage.press(Qt::Key_Escape);
        stage.begin(bots(2, BotLevel::Greedy, Rules::classic(), 1)); // Watching bots does not displace it.
        stage.press(Qt::Key_Escape);
        gameEntry().resume(stage.context, stage.store.unfinished(Game::Arena).value());
        QCOMPARE(stage.record(), left);
        QVERIFY(stage.log().contains("35.5"));
    }

    void aContinuedMatchKeepsItsTimeAndHints() {
        ArenaStage stage;
        stage.begin(againstABot());
        stage.clock.advance(Millis(7000));
        stage.press(Qt::Key_H);
        QTRY_COMPARE(decodeMatch(stage.store.unfinished(Game::Arena).value())->hints[0], 1);
        stage.window.popToFirst();
        stage.clock.advance(Millis(60'000));
        gameEntry().resume(stage.context, stage.store.unfinished(Game::Arena).value());
        stage.clock.advance(Millis(2000));
        stage.click("resign");
        stage.click("confirmResign");
        QCOMPARE(stage.store.results("Ana").at(0).duration, Millis(9000));
        QCOMPARE(stage.store.results("Ana").at(0).hints, 1);
    }

    void aMatchKeptByANewerVersionIsRefused() {
        ArenaStage stage;
        gameEntry().resume(stage.context, "{\"version\": 2}");
        QVERIFY(stage.screenText().contains("saved by a newer version"));
    }

    void resigningAsksFirstAndIsRecorded() {
        ArenaStage stage;
        stage.begin(againstABot());
        stage.click("resign");
        stage.click("confirmResign");
        QCOMPARE(stage.board().scene().banner, "You won, Beto!");
        QCOMPARE(stage.board().scene().underBanner, "You lost, Ana");
        QCOMPARE(stage.label("heading"), "You lost, Ana");
        QVERIFY(stage.sounds.played.back() != Sound::Win);
        QCOMPARE(stage.window.focusWidget(), stage.find("again"));
        QCOMPARE(stage.store.results("Ana").at(0).ending, GameResult::Ending::GaveUp);
        QCOMPARE(stage.store.nicknames(), QStringList{"Ana"});
    }

    void aResultDoesNotWaitForTheBotsToFinish() {
        ArenaStage stage;
        stage.begin(placed({{archer, {5, 7}}, {mage, {12, 5}, BotLevel::Greedy}, {mage, {13, 6}, BotLevel::Greedy}}));
        stage.click("resign");
        stage.click("confirmResign");
        QCOMPARE(stage.store.results("Ana").size(), 1U);
        QVERIFY(!stage.store.unfinished(Game::Arena));
        QVERIFY(!stage.find("undo")->isEnabled());
        while (!stage.record().match().over()) {
            QVERIFY(stage.letBotPlay());
        }
        QCOMPARE(stage.store.results("Ana").size(), 1U);
    }

    void tenPlayersFitTheSmallestWindow() {
        for (const Language language : {Language::Spanish, Language::English}) {
            const testing::InLanguage speaking(language);
            ArenaStage stage;
            Setup setup = bots(maxPlayers, BotLevel::Easy, Rules::siege(), 1);
            setup.players[0] = {std::string(maxNameLength, 'W'), archer, std::nullopt, setup.players[0].start};
            stage.begin(setup);
            QCOMPARE(stage.flaws(), QStringList());
            stage.press(Qt::Key_0);
            QCOMPARE(stage.flaws(), QStringList());
        }
    }
};

TRIADA_TEST(ArenaPlayTest)

} // namespace triada::arena::examples

#include "play_test.moc"
