#include "tests/app/trivia/player_window.h"
#include "tests/services/web/support/phone.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "ui/trivia/table/table_page.h"

#include <QTest>

namespace triada::testing {

class OneScreenTest : public QObject {
    Q_OBJECT

    static QString title(PlayerWindow& player) { return player.window.currentPage()->title().section(" · ", 0, 0); }

    // Returns the question's number.
    static QString answerAndGoOn(PlayerWindow& player, bool right) {
        const QString asked = player.solution();
        player.answer(right);
        player.press(Qt::Key_Return);
        return asked;
    }

private slots:
    void playsARoundToItsStarsAndRetriesTheMisses() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        ana.click("round");
        QCOMPARE(title(ana), "Question 1 of 6");
        const QString missed = ana.solution();
        ana.answer(false);
        room.wait(std::chrono::seconds(30));
        QCOMPARE(ana.text("explanation"), "It was " + missed + ".");
        ana.press(Qt::Key_Return);
        for (int question = 2; question <= 6; ++question) {
            QCOMPARE(title(ana), QString("Question %1 of 6").arg(question));
            ana.answer(true);
            room.wait(trivia::TablePage::cheerTime);
        }
        QCOMPARE(ana.text("stars"), "2 of 3 stars");
        QCOMPARE(ana.text("mark"), "Mark: 8.3");
        QCOMPARE(ana.store.results("Ana").back().score, 5);
        ana.press(Qt::Key_Return);
        QCOMPARE(title(ana), "Question 1 of 1");
        QCOMPARE(answerAndGoOn(ana, true), missed);
        QVERIFY(!ana.find("retryMisses"));
        ana.click("playAgain");
        QCOMPARE(title(ana), "Question 1 of 6");
    }

    void takesTypingAtTheFirstQuestion() {
        Room room;
        PlayerWindow ana(room);
        writeFile(ana.shippedBank(), sayingBank({1}));
        ana.openFromLauncher();
        ana.click("round");
        ana.press(Qt::Key_1);
        ana.press(Qt::Key_Return);
        QCOMPARE(ana.text("verdict"), "Right!");
    }

    void asksWhatWasNotSeenLastTime() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        ana.click("roundOptions");
        ana.type("length", "3");
        ana.click("playTable");
        std::set<QString> asked;
        for (int round = 0; round < 2; ++round) {
            for (int question = 0; question < 3; ++question) {
                asked.insert(answerAndGoOn(ana, true));
            }
            ana.click("done");
            ana.click("round");
        }
        QCOMPARE(asked.size(), 6U);
    }

    void playsTheWholeBankInOrderWithNoTimer() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        for (const char* control : {"roundOptions", "wholeBank", "timed", "playTable"}) {
            ana.click(control);
        }
        room.wait(std::chrono::seconds(30));
        QVERIFY(!ana.find("countdown"));
        QCOMPARE(answerAndGoOn(ana, true), "0");
        QCOMPARE(answerAndGoOn(ana, false), "1");
        ana.press(Qt::Key_Escape);
        ana.click("endGame");
        QCOMPARE(ana.text("mark"), "Mark: 5");
    }

    void stopsTheClockWhilePausedOrCovered() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        ana.click("round");
        for (const auto& [stop, start] : {std::pair{"pause", "resume"}, std::pair{"help", "closeHelp"}}) {
            ana.click(stop);
            room.wait(std::chrono::seconds(30));
            ana.click(start);
            QCOMPARE(ana.text("countdown"), "10 seconds left");
        }
        room.wait(std::chrono::seconds(10));
        QVERIFY(ana.text("verdict").startsWith("The answer is"));
    }

    void takesTurnsToAPodium() {
        Room room;
        PlayerWindow family(room);
        family.openFromLauncher();
        family.click("turns");
        family.click("addSeat");
        family.type("seatName1", "ana");
        family.click("playTable");
        QCOMPARE(family.text("tableNotice"), "Give each player a different name.");
        family.type("seatName1", "Beto");
        family.click("playTable");
        for (const char* name : {"Ana", "Beto", "Player 3", "Ana", "Beto", "Player 3"}) {
            QCOMPARE(family.text("verdict"), name + QString(", your turn!"));
            answerAndGoOn(family, name == QString("Beto"));
        }
        QVERIFY(family.screenText().contains("Place 1: Beto, 2,000 points"));
        QCOMPARE(family.store.answers("Beto").size(), 2U);
        family.click("done");
        family.click("buzzers");
        QCOMPARE(family.find("seatName1")->property("text"), "Beto");
    }

    void letsWhoeverBuzzesAnswer() {
        Room room;
        PlayerWindow family(room);
        family.openFromLauncher();
        family.click("buzzers");
        family.click("playTable");
        family.press(Qt::Key_1);
        family.press(Qt::Key_L);
        family.press(Qt::Key_S);
        QCOMPARE(family.text("verdict"), "Player 2, your turn!");
        room.wait(trivia::TablePage::buzzEcho);
        family.answer(false);
        family.press(Qt::Key_L);
        QCOMPARE(family.text("verdict"), "That was not it. Anybody else?");
        family.press(Qt::Key_S);
        room.wait(trivia::TablePage::buzzEcho);
        family.answer(true);
        QCOMPARE(family.text("verdict"), "Right, Ana!");
        QVERIFY(family.screenText().contains("Ana: 1,000 points"));
    }

    void seatsAPlayerOnAPhone() {
        Room room;
        PlayerWindow family(room);
        writeFile(family.shippedBank(), sayingBank({1, 4}));
        family.openFromLauncher();
        for (const char* control : {"turns", "seatPhone0", "playTable"}) {
            family.click(control);
        }
        QCOMPARE(family.text("pupilCount"), "Waiting for Ana");
        Phone phone(family.text("classAddress").section(':', 1).toUShort(), tokenNumber(1));
        QVERIFY(phone.joinsAs("Ana"));
        QVERIFY(phone.reaches("asked"));
        QCOMPARE(family.text("verdict"), "Ana, answer on your phone.");
        QVERIFY(phone.asks(phone.answer(family.solution())));
        QCOMPARE(family.text("verdict"), "Right, Ana!");
    }

    void waitsIfTheLastPhoneJoinsBehindTheHelp() {
        Room room;
        PlayerWindow family(room);
        writeFile(family.shippedBank(), sayingBank({1, 4}));
        family.openFromLauncher();
        for (const char* control : {"turns", "seatPhone1", "playTable"}) {
            family.click(control);
        }
        Phone phone(family.text("classAddress").section(':', 1).toUShort(), tokenNumber(1));
        family.click("help");
        QVERIFY(phone.joinsAs("Player 2"));
        QVERIFY(phone.reaches("asked"));
        room.wait(std::chrono::seconds(15));
        family.click("closeHelp");
        QCOMPARE(family.text("verdict"), "Ana, your turn!");
    }

    void fitsInBothLanguages() {
        for (const Language language : {Language::Spanish, Language::English}) {
            const InLanguage speaking(language);
            Room room;
            PlayerWindow family(room);
            family.openFromLauncher();
            for (
                const QString& control :
                QString(
                    "roundOptions playTable next next back endGame done buzzers addSeat addSeat addSeat addSeat playTable next back endGame done")
                    .split(' ')) {
                family.click(control);
                QCOMPARE(family.flaws(), QStringList());
            }
        }
    }
};

TRIADA_TEST(OneScreenTest)

} // namespace triada::testing

#include "one_screen_test.moc"
