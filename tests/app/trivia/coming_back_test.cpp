#include "tests/app/trivia/player_window.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QListView>
#include <QTest>

#include <numeric>

namespace triada::testing {

class ComingBackTest : public QObject {
    Q_OBJECT

    static constexpr std::chrono::hours day{24};

    static void openWithQuestions(PlayerWindow& player, int count) {
        std::vector<int> numbers(count);
        std::iota(numbers.begin(), numbers.end(), 0);
        writeFile(player.shippedBank(), sayingBank(numbers));
        player.openFromLauncher();
    }

    static void reopen(PlayerWindow& player) {
        player.window.popToFirst();
        player.openFromLauncher();
    }

    // Returns the questions' numbers. In every kind of game, a right answer shows for 2 seconds.
    static QStringList answerRightly(Room& room, PlayerWindow& player, int count) {
        QStringList asked;
        for (int question = 0; question < count; ++question) {
            asked << player.solution();
            player.answer(true);
            room.wait(std::chrono::seconds(2));
        }
        return asked;
    }

    static QStringList chips(PlayerWindow& player) {
        const QAbstractItemModel* model = player.find<QListView>("categories")->model();
        QStringList names;
        for (int chip = 0; chip < model->rowCount(); ++chip) {
            names << model->index(chip, 0).data().toString();
        }
        return names;
    }

private slots:
    void asksEveryoneTheSameDailyRound() {
        Room room;
        const auto playDaily = [&room](const QString& nickname, int endlessFirst) {
            PlayerWindow player(room, nickname);
            openWithQuestions(player, 30);
            if (endlessFirst > 0) {
                player.click("solo");
                answerRightly(room, player, endlessFirst);
                reopen(player);
                player.find("categories")->setFocus();
                player.press(Qt::Key_End);
                player.press(Qt::Key_Space);
            }
            player.click("daily");
            return answerRightly(room, player, 10);
        };
        const QStringList today = playDaily("Ana", 0);
        QCOMPARE(playDaily("Beto", 3), today);
        room.wait(day);
        QVERIFY(playDaily("Ana", 0) != today);
    }

    void countsTheDaysAndNeverMentionsAMissedOne() {
        Room room;
        PlayerWindow ana(room);
        openWithQuestions(ana, 2);
        QCOMPARE(ana.text("dailyRun"), "The same for everyone");
        for (const char* run : {"1 day played", "2 days in a row"}) {
            ana.click("daily");
            answerRightly(room, ana, 2);
            QCOMPARE(ana.flaws(), QStringList());
            ana.click("done");
            QCOMPARE(ana.text("dailyRun"), run);
            QVERIFY(ana.find("daily")->accessibleName().contains("Played today"));
            room.wait(day);
            reopen(ana);
            QCOMPARE(ana.text("dailyRun"), run);
        }
        room.wait(day);
        reopen(ana);
        QCOMPARE(ana.text("dailyRun"), "2 days played");
        for (const char* variant : {"daily", "practice"}) {
            ana.click("daily");
            answerRightly(room, ana, 2);
            QVERIFY(ana.text("roundRemarks").contains("3 days played"));
            QCOMPARE(ana.store.results("Ana").back().variant, variant);
            ana.click("done");
        }
        QVERIFY(ana.store.forget("Ana"));
        reopen(ana);
        QCOMPARE(ana.text("dailyRun"), "The same for everyone");
    }

    void growsMasteryOnlyThroughSpacedReview() {
        Room room;
        PlayerWindow ana(room);
        openWithQuestions(ana, 2);
        ana.click("solo");
        answerRightly(room, ana, 6);
        reopen(ana);
        QCOMPARE(chips(ana), QStringList({"All 33%", "Even 33%", "Odd 33%"}));
        for (const auto& [days, chip] : {std::pair(1, "Even 66%"), std::pair(6, "Even 100%")}) {
            room.wait(days * day);
            reopen(ana);
            QVERIFY(ana.screenText().contains("2 questions to reinforce."));
            ana.click("review");
            answerRightly(room, ana, 2);
            ana.click("done");
            QCOMPARE(chips(ana)[1], chip);
        }
        ana.type("nickname", "Beto");
        QCOMPARE(chips(ana), QStringList({"All", "Even", "Odd"}));
    }

    void keepsRecordsForEachBankAndKindOfGame() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        const auto playEndless = [&](int count) {
            ana.click("solo");
            answerRightly(room, ana, count);
            ana.click("leave");
            return ana.text("resultRemarks");
        };
        ana.click("round");
        answerRightly(room, ana, 6);
        ana.click("playAgain");
        answerRightly(room, ana, 6);
        QCOMPARE(ana.text("roundRemarks"), "Your best: 6");
        ana.click("done");
        QVERIFY(!playEndless(3).contains("Best score"));
        ana.click("done");
        QVERIFY(playEndless(1).endsWith("Best score before this game: 3"));
        writeFile(ana.shippedBank(), sayingBank({7, 8}).replace("Sayings", "Others"));
        reopen(ana);
        QVERIFY(!playEndless(1).contains("Best score"));
    }

    void keepsTheBankTheQuestionAndTheGivenAnswer() {
        Room room;
        PlayerWindow ana(room);
        openWithQuestions(ana, 1);
        for (const char* way : {"solo", "round"}) {
            ana.click(way);
            ana.answer(false);
            const AnswerRecord kept = ana.store.answers("Ana").back();
            QCOMPARE(QStringList({kept.bank, kept.question, kept.given}),
                     QStringList({"Sayings (Trivia.en.xml)", "Say 0", "-1"}));
            reopen(ana);
        }
    }

    void asksTheRestBeforeAnyComesTwice_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"again", "done", "reopen"}) {
            QTest::newRow(way) << way;
        }
    }

    void asksTheRestBeforeAnyComesTwice() {
        QFETCH(const QString, way);
        Room room;
        PlayerWindow ana(room);
        openWithQuestions(ana, 10);
        ana.click("solo");
        QStringList asked = answerRightly(room, ana, 7);
        const QString leftOpen = ana.solution();
        if (way == "reopen") {
            reopen(ana); // Closes the game as quitting does, so that only the store remembers.
        } else {
            ana.click("leave");
            ana.click(way);
        }
        if (way != "again") {
            ana.click("solo");
        }
        asked << answerRightly(room, ana, 3);
        QCOMPARE(asked.back(), leftOpen);
        QCOMPARE(asked.removeDuplicates(), 0);
    }

    void fitsInBothLanguages() {
        for (const Language language : {Language::Spanish, Language::English}) {
            const InLanguage speaking(language);
            Room room;
            PlayerWindow ana(room);
            for (const int daysAgo : {1, 5}) {
                ana.store.bookmarks().keepDaily("Ana", {}, room.clock.dateTime().date().toJulianDay() - daysAgo);
            }
            ana.openFromLauncher();
            ana.click("daily");
            answerRightly(room, ana, 5);
            ana.answer(false);
            ana.press(Qt::Key_Return);
            QVERIFY(ana.find("roundRemarks"));
            QCOMPARE(ana.flaws(), QStringList());
            ana.click("done");
            QCOMPARE(ana.flaws(), QStringList());
        }
    }
};

TRIADA_TEST(ComingBackTest)

} // namespace triada::testing

#include "coming_back_test.moc"
