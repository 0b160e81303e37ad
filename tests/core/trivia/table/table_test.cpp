#include "core/trivia/questions/validation.h"
#include "core/trivia/quiz/report.h"
#include "core/trivia/table/table.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::table {

class TableTest : public QObject {
    Q_OBJECT

    // Question N says N, wants 1, and has the level 1 + N % 3.
    static std::vector<trivia::QuestionPtr> bankOf(int size) {
        std::vector<trivia::QuestionPtr> bank;
        for (int number = 0; number < size; ++number) {
            trivia::Draft draft = trivia::numericDraft({{"1"}});
            draft.prompt = {.text = std::to_string(number), .level = 1 + number % 3};
            bank.push_back(trivia::makeQuestion(draft).value());
        }
        return bank;
    }

    static Deal dealt(const Rules& rules, int size, int seenBelow = 0, Seed seed = 1) {
        Random random(seed);
        return dealFor(
            rules, bankOf(size),
            [seenBelow](int, const trivia::Question& question) {
                const int number = std::stoi(question.text());
                return number < seenBelow ? number + 1 : 0;
            },
            random);
    }

    struct Game {
        Game(const Rules& rules, const Deal& deal)
            : quiz({deal.questions}, {}), table(rules, deal.length, Level::Easy) {
            table.begin(quiz);
        }

        void answer(int seat, bool right) {
            quiz.answer(table.playerAt(seat), table.asked().back(), std::string(right ? "1" : "2"));
            table.follow(quiz, now);
        }

        void wait(int seconds) {
            now += std::chrono::seconds(seconds);
            quiz.advance(now);
            table.follow(quiz, now);
        }

        [[nodiscard]] int level() const { return quiz.record().question(table.asked().back()).prompt().level; }
        [[nodiscard]] quiz::Stage stage() const { return quiz.record().stage(); }
        [[nodiscard]] quiz::Points points(int seat) const {
            return quiz.record().player(table.playerAt(seat)).score.points;
        }

        quiz::Quiz quiz;
        Table table;
        Millis now{};
    };

    static Rules childAndParent(Play play) {
        return {.seats = {{Nickname("Child"), Level::Easy}, {Nickname("Parent"), Level::Hard}}, .play = play};
    }

private slots:
    void prefersTheUnseenAndThenTheLongestAgo() {
        for (const Level level : {Level::Any, Level::Automatic}) {
            std::set<int> numbers;
            for (const auto& question : dealt({.seats = {{Nickname("Ana"), level}}, .length = 3}, 10, 7).questions) {
                numbers.insert(std::stoi(question->text()));
            }
            QCOMPARE(numbers, (std::set{7, 8, 9}));
        }
        QCOMPARE(dealt({.seats = {{Nickname("Ana")}}, .length = 1}, 10, 10).questions.front()->text(), "0");
    }

    void followsHowThePlayerIsDoing() {
        const Rules rules{.seats = {{Nickname("Ana"), Level::Automatic}}, .length = 8};
        Game game(rules, dealt(rules, 60));
        std::vector<int> levels;
        for (const bool right : {true, true, true, true, true, false, false, true}) {
            levels.push_back(game.level());
            game.answer(0, right);
            game.table.goOn(game.quiz);
        }
        QCOMPARE(levels, (std::vector{1, 1, 2, 2, 3, 3, 2, 1}));
        QCOMPARE(game.stage(), quiz::Stage::Ended);
        QCOMPARE(quiz::shareOf(game.quiz.record(), game.table.playerAt(0)), 0.75);
    }

    void givesEachTurnItsPlayersLevelAndTime() {
        const Rules rules = childAndParent(Play::Turns);
        Game game(rules, dealt(rules, 60));
        QCOMPARE(game.level(), 1);
        game.wait(39);
        game.answer(1, true); // Out of turn, as from a phone.
        game.answer(0, true);
        game.table.goOn(game.quiz);
        QCOMPARE(game.level(), 3);
        game.wait(20);
        QCOMPARE(game.stage(), quiz::Stage::Revealed);
        QCOMPARE(game.points(0), 1000);
        QCOMPARE(game.points(1), 0);
    }

    void givesTheChildAHeadStartAndTheParentARebound() {
        const Rules rules = childAndParent(Play::Buzzers);
        Game game(rules, dealt(rules, 60));
        game.wait(5);
        QVERIFY(!game.table.buzz(game.quiz, 1, game.now));
        QVERIFY(game.table.buzz(game.quiz, 0, game.now));
        game.wait(1);
        QVERIFY(!game.table.buzz(game.quiz, 1, game.now));
        game.answer(0, false);
        QVERIFY(!game.table.buzz(game.quiz, 0, game.now));
        QVERIFY(game.table.buzz(game.quiz, 1, game.now));
        game.answer(1, true);
        QCOMPARE(game.points(1), 1000);
    }

    void takesTheBuzzerFromWhoeverSaysNothing() {
        const Rules rules = childAndParent(Play::Buzzers);
        Game game(rules, dealt(rules, 60));
        game.wait(19);
        QVERIFY(game.table.buzz(game.quiz, 1, game.now));
        game.wait(10);
        QVERIFY(game.table.buzz(game.quiz, 0, game.now));
        game.wait(10);
        QCOMPARE(game.stage(), quiz::Stage::Revealed);
    }

    void keepsAChildsHeadStartAgainstAPhone() {
        Rules rules = childAndParent(Play::Buzzers);
        rules.seats[1].onPhone = true;
        Game game(rules, dealt(rules, 60));
        QCOMPARE(game.stage(), quiz::Stage::Lobby);
        QVERIFY(game.quiz.join(Nickname("Stranger")));
        QVERIFY(game.quiz.join(Nickname("parent")));
        QVERIFY(game.table.begin(game.quiz));
        QCOMPARE(game.quiz.record().playerCount(), 2);
        game.answer(1, true);
        QCOMPARE(game.stage(), quiz::Stage::Asking);
        game.wait(6);
        QCOMPARE(game.stage(), quiz::Stage::Revealed);
    }

    void asksEverySeatAsOftenAndNothingTwice() {
        QVERIFY(testing::holds([](Seed seed) {
            Random random(seed);
            Rules rules{.length = random.between(1, 12)};
            const int seats = random.between(1, maxSeats);
            for (int seat = 0; seat < seats; ++seat) {
                rules.seats.push_back(
                    {Nickname(std::to_string(seat)), static_cast<Level>(random.below(seats > 1 ? 4 : 5))});
            }
            const int size = random.between(seats, 40);
            Game game(rules, dealt(rules, size, random.below(size + 1), seed));
            std::set<std::string> asked;
            while (game.stage() != quiz::Stage::Ended) {
                RC_ASSERT(asked.insert(game.quiz.record().question(game.table.asked().back()).text()).second);
                game.answer(game.table.answering().value(), true);
                game.table.goOn(game.quiz);
            }
            for (int seat = 0; seat < seats; ++seat) {
                RC_ASSERT(game.points(seat) == 1000 * std::min(rules.length, size / seats));
            }
        }));
    }

    void givesStars() {
        QCOMPARE((std::vector{starsFor(0.2), starsFor(0.3), starsFor(0.6), starsFor(0.8), starsFor(0.9)}),
                 (std::vector{0, 1, 2, 2, 3}));
    }
};

TRIADA_TEST(TableTest)

} // namespace triada::table

#include "table_test.moc"
