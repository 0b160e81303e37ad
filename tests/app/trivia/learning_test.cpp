#include "tests/app/trivia/player_window.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QListView>
#include <QTest>

#include <set>

namespace triada::testing {

class LearningTest : public QObject {
    Q_OBJECT

    static constexpr std::chrono::seconds reveal{2};
    static constexpr std::chrono::hours day{24};

    static void clickChip(PlayerWindow& player, int chip) {
        const auto* chips = player.find<QListView>("categories");
        QTest::mouseClick(chips->viewport(), Qt::LeftButton, {},
                          chips->visualRect(chips->model()->index(chip, 0)).center());
    }

    // Returns the solutions of the questions.
    static std::set<QString> answerSeveral(Room& room, PlayerWindow& player, int count, bool right) {
        std::set<QString> asked;
        for (int question = 0; question < count; ++question) {
            asked.insert(player.solution());
            player.answer(right);
            room.wait(reveal);
        }
        return asked;
    }

    static QString reviewOffer(PlayerWindow& player) { return player.find("review")->accessibleName(); }

private slots:
    void asksOnlyThePickedCategories() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        QCOMPARE(ana.text("questionCount"), "6 questions");
        clickChip(ana, 1);
        QCOMPARE(ana.text("questionCount"), "3 questions");
        clickChip(ana, 0);
        QCOMPARE(ana.text("questionCount"), "6 questions");
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Space}) {
            ana.press(key);
        }
        ana.click("solo");
        QCOMPARE(answerSeveral(room, ana, 6, true), (std::set<QString>{"1", "3", "5"}));
    }

    void keepsTheExplanationBelowTheNextQuestion() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        ana.click("solo");
        const QString explanation = QString("It was %1.").arg(ana.solution());
        QVERIFY(!ana.screenText().contains(explanation));
        ana.answer(true);
        QCOMPARE(ana.text("explanation"), explanation);
        room.wait(reveal + std::chrono::seconds(9));
        QVERIFY(ana.takesAnAnswer());
        QCOMPARE(ana.text("explanation"), explanation);
    }

    void listsEachMissedQuestionOnceAtTheEnd() {
        Room room;
        PlayerWindow ana(room);
        writeFile(ana.shippedBank(), sayingBank({1, 2}));
        ana.openFromLauncher();
        ana.click("solo");
        const QString missed = ana.solution();
        for (const bool right : {false, true, false}) {
            answerSeveral(room, ana, 1, right);
        }
        ana.click("leave");
        const QStringList lines = ana.screenText().split('\n');
        QCOMPARE(lines.filter("Say "), QStringList("Say " + missed));
        QVERIFY(lines.contains("Your answer: -1") && lines.contains("Right answer: " + missed));
        QVERIFY(lines.contains("It was " + missed + '.'));
    }

    void reviewsMissesOnScheduleThoughTheBankIsReordered() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        ana.click("review");
        QCOMPARE(ana.text("startNotice"), "There is nothing to review today among these questions.");
        ana.click("solo");
        const std::set<QString> missed = answerSeveral(room, ana, 2, false);
        answerSeveral(room, ana, 2, true);
        ana.window.popToFirst();

        writeFile(ana.shippedBank(), sayingBank({7, 5, 4, 3, 2, 1, 0}));
        for (const int days : {1, 6, 15}) {
            ana.openFromLauncher();
            QCOMPARE(reviewOffer(ana), "Review. 2 missed questions to review today.");
            ana.click("review");
            QVERIFY(ana.window.currentPage()->title().startsWith("Question 1 of 2"));
            QCOMPARE(answerSeveral(room, ana, 2, true), missed);
            QCOMPARE(ana.text("resultHeading"), "Review complete");
            ana.click("done");
            QVERIFY(reviewOffer(ana).contains(QString("next review is in %1 day").arg(days)));
            ana.window.popToFirst();
            room.wait(days * day);
        }
        QCOMPARE(ana.store.results("Ana").back().variant, "review");
    }

    void reviewsAPartlyRightAnswerAndANearMiss() {
        Room room;
        PlayerWindow ana(room);
        writeFile(ana.shippedBank(),
                  sayingBank({}, "<question type='gaps'><text><gap>Lima</gap> and <gap>Quito</gap></text></question>"
                                 "<question type='textual'><text>Aragon?</text><answer>Zaragoza</answer></question>"));
        const auto answerBoth = [&](bool right) {
            QStringList verdicts;
            for (int question = 0; question < 2; ++question) {
                if (ana.find("answer") != nullptr) {
                    ana.type("answer", right ? "Zaragoza" : "Zaragosa");
                } else {
                    ana.type("slot0", "Lima");
                    ana.type("slot1", right ? "Quito" : "Cusco");
                }
                ana.click("submit");
                verdicts << ana.text("verdict");
                room.wait(Millis(2'000));
            }
            verdicts.sort();
            return verdicts;
        };
        ana.openFromLauncher();
        ana.click("solo");
        QCOMPARE(answerBoth(false), QStringList({"Almost. The answer is “Zaragoza”.", "Partly right (50%)."}));
        ana.click("leave");
        QVERIFY(ana.screenText().contains("Partly right (50%). Your answer: Lima; Cusco"));
        ana.click("done");
        ana.click("review");
        QCOMPARE(answerBoth(true), QStringList({"Right!", "Right!"}));
        QCOMPARE(ana.text("resultHeading"), "Review complete");
    }

    void keepsTheReviewForEachNickname() {
        Room room;
        PlayerWindow ana(room);
        ana.openFromLauncher();
        ana.click("solo");
        ana.answer(false);
        ana.click("leave");
        ana.click("done");
        ana.type("nickname", "Beto");
        QCOMPARE(reviewOffer(ana), "Review. The questions you miss come back here.");
        ana.type("nickname", "ana");
        QCOMPARE(reviewOffer(ana), "Review. 1 missed question to review today.");
    }
};

TRIADA_TEST(LearningTest)

} // namespace triada::testing

#include "learning_test.moc"
