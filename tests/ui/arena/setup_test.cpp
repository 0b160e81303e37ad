#include "tests/support/registry.h"
#include "tests/ui/arena/arena_stage.h"
#include "ui/arena/setup/setup_page.h"

#include <QWheelEvent>

namespace triada::arena::examples {

class ArenaSetupTest : public QObject {
    Q_OBJECT

private slots:
    void onePressStartsAClassicMatchAgainstBots() {
        ArenaStage stage;
        stage.preferences.setNickname("Ana");
        gameEntry().open(stage.context);
        stage.press(Qt::Key_Return);
        const Setup& setup = stage.record().setup();
        QCOMPARE(setup.rules, Rules::classic());
        QCOMPARE(setup.players[0].name, "Ana");
        QVERIFY(!setup.players[0].bot && setup.players[1].bot);
    }

    void takesAndRemembersTheChoices() {
        ArenaStage stage;
        gameEntry().open(stage.context);
        stage.find<QSpinBox>("playerCount")->setValue(4);
        stage.click("ruleSet1");
        stage.type("name1", "  <b>Beto</b>  & co ");
        stage.find<QComboBox>("control1")->setCurrentIndex(0);
        stage.click("class1_0");
        stage.find<QComboBox>("control3")->setCurrentText("Hard bot");
        for (int visit = 0; visit < 2; ++visit) {
            stage.click("play");
            const Setup& setup = stage.record().setup();
            QCOMPARE(setup.rules, Rules::siege());
            QCOMPARE(setup.players.size(), 4U);
            QCOMPARE(setup.players[1], (Player{"<b>Beto</b> & co", warrior, std::nullopt, setup.players[1].start}));
            QCOMPARE(setup.players[3].bot, BotLevel::Hard);
            stage.window.popToFirst();
            gameEntry().open(stage.context);
        }
        QVERIFY(stage.find("resume") != nullptr);
    }

    void offersEveryRuleSetAndLevelOfTheCore() {
        ArenaStage stage;
        stage.preferences.remember("arena/siege", true); // As release 1 kept it.
        gameEntry().open(stage.context);
        QVERIFY(stage.find<QPushButton>("ruleSet1")->isChecked());
        QCOMPARE(stage.find<QComboBox>("control1")->count(), 1 + static_cast<int>(botLadder.size()));
        stage.find<QComboBox>("control1")->setCurrentIndex(3);
        stage.click("ruleSet2");
        stage.click("play");
        QCOMPARE(stage.record().setup().rules, Rules::quick());
        QCOMPARE(stage.record().player(1).bot, BotLevel::Careful);
    }

    void leadsToTheChallengesAndOffersTheFirstToANewPlayer() {
        ArenaStage stage;
        gameEntry().open(stage.context);
        QVERIFY(stage.showsWhole("firstChallenge"));
        stage.click("challenges");
        QVERIFY(stage.find("challenge1") != nullptr);
        stage.preferences.setNickname("Beto");
        stage.click("back");
        QCOMPARE(stage.find<QLineEdit>("name0")->text(), "Beto");
        stage.click("play");
        stage.click("back");
        QVERIFY(stage.find("firstChallenge") == nullptr);
    }

    void theWheelScrollsTheFormPastItsControls() {
        for (const char* name : {"control0", "playerCount"}) {
            ArenaStage stage;
            gameEntry().open(stage.context);
            const QString before = stage.screenText();
            const QWidget* focus = stage.window.focusWidget();
            const QWidget* control = stage.find(name);
            const QPoint centre = control->rect().center();
            const QPoint place = control->mapTo(&stage.window, centre);
            QWheelEvent down(place, control->mapToGlobal(centre), {}, {0, -120}, Qt::NoButton, Qt::NoModifier,
                             Qt::NoScrollPhase, false);
            QSpontaneKeyEvent::setSpontaneous(&down); // Qt passes only the user's own wheel on to the parents.
            qApp->notify(stage.window.windowHandle(), &down);
            QVERIFY(control->mapTo(&stage.window, centre).y() < place.y());
            QCOMPARE(stage.screenText(), before);
            QCOMPARE(stage.window.focusWidget(), focus);
        }
    }

    void asksForAMissingName() {
        ArenaStage stage;
        gameEntry().open(stage.context);
        stage.type("name2", " ");
        stage.click("play");
        QCOMPARE(stage.find<Notice>("problem")->text(), "Player 2 needs a name.");
        QCOMPARE(stage.window.focusWidget(), stage.find("name2"));
    }

    void hiddenClassesAreChosenInTurn() {
        ArenaStage stage;
        gameEntry().open(stage.context);
        stage.find<QComboBox>("control2")->setCurrentIndex(0);
        stage.click("secretClasses");
        QVERIFY(stage.find("class0_") == nullptr);
        stage.click("play");
        stage.click("chooseM");
        QVERIFY(stage.screenText().contains("Player 2, choose your class"));
        stage.press(Qt::Key_G);
        QCOMPARE(stage.record().player(0).heroClass, mage);
        QCOMPARE(stage.record().player(2).heroClass, warrior);
    }

    void fitsTheSmallestWindow() {
        for (const Language language : {Language::Spanish, Language::English}) {
            const testing::InLanguage speaking(language);
            ArenaStage stage;
            gameEntry().open(stage.context);
            stage.find<QSpinBox>("playerCount")->setValue(maxPlayers);
            stage.click("ruleSet1");
            QCOMPARE(stage.flaws(), QStringList());
            stage.click("secretClasses");
            stage.click("play");
            QCOMPARE(stage.flaws(), QStringList());
        }
    }
};

TRIADA_TEST(ArenaSetupTest)

} // namespace triada::arena::examples

#include "setup_test.moc"
