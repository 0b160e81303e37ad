#include "tests/app/trivia/player_window.h"
#include "tests/services/net/support/proxy.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <QTest>

namespace triada::testing {

// Ana hosts and Beto joins, through a proxy with this delay each way.
struct TwoWindows : Room {
    bool start(Millis delay = {}) {
        proxy.emplace(clock, ana.host().section(':', -1).toUShort(), delay);
        beto.join(proxy->address());
        return nextQuestion();
    }

    bool nextQuestion() {
        return waitUntil([this] { return ana.takesAnAnswer() && beto.takesAnAnswer(); });
    }

    bool bothShow(const QString& name, Millis patience = Millis(10'000)) {
        return waitUntil([&] { return ana.find(name) != nullptr && beto.find(name) != nullptr; }, patience);
    }

    // Empty if the two screens disagree.
    QString scores() {
        const QString onHost = ana.text("yourScore") + ", " + ana.text("otherScore");
        return onHost == beto.text("otherScore") + ", " + beto.text("yourScore") ? onHost : QString();
    }

    std::optional<Proxy> proxy;
    PlayerWindow ana{*this, "Ana"};
    PlayerWindow beto{*this, "Beto"};
};

class DuelTest : public QObject {
    Q_OBJECT

    static constexpr Millis moment{300};

private slots:
    void showsBothTheSameQuestionsThoughTheGuestHasOthers() {
        TwoWindows duel;
        writeFile(duel.beto.shippedBank(), sayingBank({77}));
        QVERIFY(duel.start());
        QVERIFY(duel.beto.text("scoringRule").contains("Wrong: 1 point to the rival"));
        QVERIFY(!duel.ana.find("pause"));
        for (int question = 0; question < 6; ++question) {
            QCOMPARE(duel.beto.text("questionText"), duel.ana.text("questionText"));
            QCOMPARE(duel.beto.text("countdown"), duel.ana.text("countdown"));
            for (const char* choice : {"choice0", "choice1", "choice2"}) {
                if (const QWidget* onHost = duel.ana.find(choice)) {
                    QCOMPARE(duel.beto.find(choice)->accessibleName(), onHost->accessibleName());
                }
            }
            (question < 4 ? duel.ana : duel.beto).answer(true);
            duel.wait(moment);
            QVERIFY(duel.nextQuestion());
        }
        QCOMPARE(duel.scores(), "Ana: 4 points, Beto: 2 points");
    }

    void freezesTheOtherScreenAndSaysWhoAnsweredWhat() {
        TwoWindows duel;
        QVERIFY(duel.start());
        const QString solution = duel.ana.solution();
        duel.beto.answer(false);
        duel.wait(moment);
        QVERIFY(!duel.ana.takesAnAnswer());
        QCOMPARE(duel.ana.text("verdict"),
                 QString("Beto answered first: “-1”. Wrong: the point is yours. The answer is “%1”.").arg(solution));
        QVERIFY(duel.ana.screenText().contains("Wrong answer: -1"));
        QVERIFY(duel.beto.text("verdict").startsWith("Wrong: the point goes to Ana."));
        QCOMPARE(duel.scores(), "Ana: 1 point, Beto: 0 points");
        QVERIFY(duel.ana.store.answers("Ana").empty());
        QCOMPARE(duel.beto.store.answers("Beto").size(), 1U);

        QVERIFY(duel.nextQuestion());
        duel.ana.answer(true);
        duel.wait(moment);
        QVERIFY(!duel.beto.takesAnAnswer());
        QCOMPARE(duel.beto.text("verdict"),
                 QString("Ana answered first: “%1”. Right: the point goes to Ana.").arg(duel.ana.solution()));
        QVERIFY(duel.beto.sounds.played == (std::vector{Sound::Wrong, Sound::Wrong}));
        QVERIFY(duel.ana.sounds.played == (std::vector{Sound::Right, Sound::Right}));
    }

    void countsExactlyOneOfTwoAnswersAtTheSameInstant() {
        TwoWindows duel;
        QVERIFY(duel.start());
        int anaPoints = 0;
        for (int question = 1; question <= 6; ++question) {
            QWidget* anas = duel.ana.prepareAnswer(true);
            QWidget* betos = duel.beto.prepareAnswer(true);
            // No event loop runs between the two, so neither side has heard of the other's answer.
            for (QWidget* control : question % 2 == 0 ? QList{anas, betos} : QList{betos, anas}) {
                qobject_cast<QAbstractButton*>(control)->click();
            }
            duel.wait(moment);
            const bool anaScored = duel.ana.text("verdict").startsWith("Right! The point is yours.");
            QCOMPARE(duel.beto.text("verdict").startsWith("Ana answered first"), anaScored);
            QVERIFY(duel.ana.text("verdict").contains("same instant"));
            anaPoints += anaScored ? 1 : 0;
            QVERIFY(duel.scores().startsWith(QString("Ana: %1 point").arg(anaPoints)));
            QVERIFY(duel.scores().contains(QString("Beto: %1 point").arg(question - anaPoints)));
            QVERIFY(duel.nextQuestion());
        }
    }

    void showsThePictureToTheGuest() {
        QImage image(40, 30, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer png;
        QVERIFY(image.save(&png, "png"));
        TwoWindows duel;
        writeFile(duel.ana.shippedBank(), sayingBank({1}).replace("</text>", "</text><picture alt='Red'>" +
                                                                                 png.data().toBase64() + "</picture>"));
        QVERIFY(duel.start());
        QVERIFY(duel.beto.screenText().contains("Picture: Red"));
        QCOMPARE(duel.beto.find("picture")->grab().toImage().pixelColor(10, 10), QColor(Qt::red));
    }

    void showsBothWhatWasRightInAPartlyRightAnswer() {
        TwoWindows duel;
        writeFile(
            duel.ana.shippedBank(),
            sayingBank(
                {}, "<question type='multiple_choice' shuffle='false'><text>Even?</text>"
                    "<choice correct='true'>2</choice><choice correct='true'>4</choice><choice>5</choice></question>"));
        QVERIFY(duel.start());
        duel.beto.press(Qt::Key_1);
        duel.beto.press(Qt::Key_Return);
        duel.wait(moment);
        QCOMPARE(duel.beto.text("verdict"), "Partly right (50%). The point goes to Ana.");
        QCOMPARE(duel.ana.text("verdict"), "Beto answered first: “2”. Partly right (50%). The point is yours.");
        QVERIFY(duel.ana.screenText().contains("Right answer: 2\nRight answer, not given: 4"));
        QVERIFY(duel.beto.screenText().contains("Right answer: 2\nRight answer, not given: 4"));
    }

    void namesNoWinnerWhenTheLeaderLeavesEarly() {
        TwoWindows duel;
        QVERIFY(duel.start());
        duel.ana.answer(true);
        duel.wait(moment);
        duel.ana.press(Qt::Key_Escape);
        QVERIFY(duel.bothShow("resultHeading"));
        QCOMPARE(duel.ana.text("resultHeading"), "Game over");
        QVERIFY(duel.beto.text("resultRemarks").contains("Nobody wins"));
        QCOMPARE(duel.ana.store.results("Ana").front().ending, GameResult::Ending::Finished);
        QCOMPARE(duel.beto.store.results("Beto").front().ending, GameResult::Ending::Finished);
    }

    void playsADuelOfFixedLengthToItsEnd() {
        TwoWindows duel;
        duel.ana.openFromLauncher();
        duel.ana.click("host");
        duel.ana.click("duelLength1");
        duel.ana.window.popToFirst();
        QVERIFY(duel.start());
        QVERIFY(duel.beto.window.currentPage()->title().startsWith("Question 1 of 5"));
        for (int question = 0; question < 5; ++question) {
            QVERIFY(duel.nextQuestion());
            duel.beto.answer(true);
            duel.wait(moment);
        }
        QVERIFY(duel.bothShow("resultHeading"));
        QCOMPARE(duel.ana.text("resultHeading"), "Beto wins");
        QCOMPARE(duel.ana.text("resultRemarks"), "5 questions played.");
    }

    void showsTheFinalScoreOnBothAndOffersARematch() {
        TwoWindows duel;
        duel.ana.preferences.remember("trivia/duelLength", "5");
        QVERIFY(duel.start());
        duel.ana.answer(true);
        duel.wait(moment);
        duel.beto.click("leave");
        QVERIFY(duel.bothShow("resultHeading"));
        QCOMPARE(duel.ana.text("resultHeading"), "You win!");
        QCOMPARE(duel.ana.text("resultRemarks"),
                 "Beto left the match.\nWhoever leaves a duel of fixed length loses it.");
        QCOMPARE(duel.beto.text("resultHeading"), "Ana wins");
        QCOMPARE(duel.beto.text("rivalFinalScore"), "1");
        duel.ana.press(Qt::Key_Return); // Meant for the question.
        QCOMPARE(duel.ana.text("rematchNotice"), "");

        duel.beto.click("again");
        duel.wait(moment);
        QCOMPARE(duel.beto.text("rematchNotice"), "Waiting for Ana to accept…");
        QCOMPARE(duel.ana.text("rematchNotice"), "Beto wants a rematch.");
        duel.wait(Millis(1500));
        duel.ana.press(Qt::Key_Return);
        QVERIFY(duel.nextQuestion());
        QCOMPARE(duel.scores(), "Ana: 0 points, Beto: 0 points");
        QCOMPARE(duel.ana.store.results("Ana").size(), 1U);
        QCOMPARE(duel.ana.store.results("Ana").front().ending, GameResult::Ending::Won);
        QCOMPARE(duel.beto.store.results("Beto").front().ending, GameResult::Ending::Lost);
    }

    void anAnswerOnItsWayCountsForAGuestWhoLeaves() {
        TwoWindows duel;
        QVERIFY(duel.start(Millis(50)));
        duel.ana.answer(true);
        duel.wait(Millis(1000));
        QVERIFY(duel.nextQuestion());
        duel.beto.answer(true);
        duel.beto.click("leave");
        duel.wait(Millis(1000));
        QCOMPARE(duel.beto.text("yourFinalScore"), "1");
        QCOMPARE(duel.ana.text("rivalFinalScore"), "1");
        QCOMPARE(duel.beto.store.results("Beto").size(), 1U);
        QCOMPARE(duel.beto.store.results("Beto").front().score, 1);
        QCOMPARE(duel.beto.store.results("Beto").front().moves, 2);
    }

    void endsWhenTheHostClosesItsWindow() {
        TwoWindows duel;
        QVERIFY(duel.start());
        duel.ana.window.clear();
        duel.wait(moment);
        QVERIFY(duel.beto.text("resultRemarks").startsWith("Ana left the match."));
        QCOMPARE(duel.beto.text("rematchNotice"), "Ana is no longer connected.");
        QVERIFY(!duel.beto.find("again"));
    }

    void pausesOnBothWhileTheConnectionIsLost() {
        TwoWindows duel;
        QVERIFY(duel.start(Millis(20)));
        duel.beto.answer(true);
        duel.wait(moment);
        QVERIFY(duel.nextQuestion());
        const QString interrupted = duel.ana.solution();
        duel.proxy->cut(Proxy::Cut::Silent);
        QVERIFY(duel.bothShow("intermission", Millis(5'000)));
        QCOMPARE(duel.ana.text("intermission"), "Connection lost");
        QCOMPARE(duel.beto.text("intermission"), "Connection lost");
        duel.proxy->mend();
        QVERIFY(duel.nextQuestion());
        QVERIFY(duel.ana.solution() != interrupted);
        QCOMPARE(duel.scores(), "Ana: 0 points, Beto: 1 point");

        duel.proxy->cut(Proxy::Cut::Closing);
        QVERIFY(duel.bothShow("resultHeading", Millis(61'000)));
        QVERIFY(duel.beto.text("resultRemarks").startsWith("The connection was lost and did not come back."));
    }

    void playsOnUnderTheRules() {
        TwoWindows duel;
        QVERIFY(duel.start());
        duel.beto.press(Qt::Key_F1);
        duel.ana.answer(true);
        duel.wait(moment);
        QVERIFY(duel.nextQuestion());
        QCOMPARE(duel.beto.window.focusWidget(), duel.beto.find("helpText"));
    }

    void tellsNamesakesApartButKeepsTheirOwnNicknames() {
        TwoWindows duel;
        duel.beto.preferences.setNickname("Ana");
        QVERIFY(duel.start());
        duel.beto.answer(true);
        duel.wait(moment);
        QCOMPARE(duel.scores(), "Ana: 0 points, Ana (2): 1 point");
        QCOMPARE(duel.beto.store.nicknames(), QStringList("Ana"));
    }

    void fitsTheSmallestWindowInBothLanguages() {
        for (const Language language : {Language::Spanish, Language::English}) {
            const InLanguage speaking(language);
            TwoWindows duel;
            const auto flaws = [&duel] { return (duel.ana.flaws() + duel.beto.flaws()).join('\n'); };
            duel.ana.preferences.setNickname(QString(Nickname::longest, 'W'));
            duel.beto.preferences.setNickname(QString(Nickname::longest, 'M'));
            duel.beto.join(duel.ana.host());
            QVERIFY(duel.bothShow("intermission"));
            QCOMPARE(flaws(), "");
            QVERIFY(duel.nextQuestion());
            duel.beto.answer(false);
            duel.wait(moment);
            QCOMPARE(flaws(), "");
            duel.ana.click("leave");
            duel.ana.click("again");
            duel.wait(moment);
            QCOMPARE(flaws(), "");
        }
    }
};

TRIADA_TEST(DuelTest)

} // namespace triada::testing

#include "duel_test.moc"
