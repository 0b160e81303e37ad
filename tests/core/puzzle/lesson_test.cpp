#include "core/puzzle/lesson.h"
#include "core/puzzle/notation.h"
#include "tests/core/puzzle/reference.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

#include <utility>

namespace triada::puzzle {

class LessonTest : public QObject {
    Q_OBJECT

    using Kind = Task::Kind;

    static void play(Lesson& lesson, std::string_view letters) {
        for (const char letter : letters) {
            lesson.follow(directions.at(moveLetters.find(letter)));
        }
    }

    static std::pair<std::size_t, Kind> orderOf(const Task& task) { return {task.finished.count(), task.kind}; }

    // Follows the way until the task changes. False if it spoils anything, or ends with the task still to do.
    static bool doTask(Lesson& lesson) {
        const Task task = lesson.task();
        for (const Direction move : lesson.way()) {
            lesson.follow(move);
            if (lesson.slipped()) {
                return false;
            }
            if (lesson.task() != task) {
                return true;
            }
        }
        return false;
    }

    // Whether following the lesson solves the board, with each task later than the last. Only a player who strays
    // while freeing a tile can be led to trap it once more.
    static bool arrivesInOrder(Lesson lesson) {
        if (lesson.slipped()) {
            play(lesson, toText(lesson.way()));
        }
        const Task first = lesson.task();
        bool mayTrapAgain = first.kind == Kind::Free || first.kind == Kind::ParkAgain;
        while (lesson.task().kind != Kind::Done) {
            const auto before = orderOf(lesson.task());
            if (!doTask(lesson)) {
                return false;
            }
            const bool trappedAgain = orderOf(lesson.task()) == std::pair(first.finished.count(), Kind::Free);
            if (orderOf(lesson.task()) <= before && !(trappedAgain && std::exchange(mayTrapAgain, false))) {
                return false;
            }
        }
        return lesson.board().solved();
    }

    // Whether the next move of the way leaves a later task, or the same task with a shorter way.
    static bool nextMoveGainsGround(Lesson& lesson) {
        const auto before = orderOf(lesson.task());
        const Moves way = lesson.way();
        lesson.follow(way.at(0));
        const auto after = orderOf(lesson.task());
        return !lesson.slipped() && (after > before || (after == before && lesson.way().size() < way.size()));
    }

    static void wander(Lesson& lesson, int moves, Random& random) {
        while (moves > 0 && !lesson.board().solved()) {
            const Direction move = random.pick(directions);
            if (lesson.board().size().neighbour(lesson.board().blank(), move)) {
                lesson.follow(move);
                --moves;
            }
        }
    }

private slots:
    void beginsWithTheFirstTileThatIsNotHome() {
        const Lesson lesson(boardFrom("1 6 3 4/5 0 2 8/9 10 7 11/14 13 15 12"));
        QCOMPARE(lesson.task().kind, Kind::Place);
        QVERIFY(lesson.task().errand == (std::vector<Placing>{{2, 1}}));
        QCOMPARE(lesson.task().finished, CellSet(1));
    }

    void theVerticalGoalGoesByRowsToo() {
        const Lesson lesson(boardFrom("1 5 7/3 4 8/2 0 6", Goal::Vertical));
        QVERIFY(lesson.task().group == (std::vector<Placing>{{4, 1}, {7, 2}}));
    }

    void theEndOfARowIsParkedLinedUpAndTurnedIn() {
        Lesson lesson(boardFrom("1 2 0/4 3 5/8 7 6"));
        QCOMPARE(lesson.task().kind, Kind::Park);
        play(lesson, "L");
        QCOMPARE(lesson.task().kind, Kind::Free);
        lesson = Lesson(boardFrom("1 5 2/4 3 0/7 8 6"));
        QCOMPARE(lesson.task().kind, Kind::Bring);
        QVERIFY(lesson.task().errand == (std::vector<Placing>{{3, 5}}));
        play(lesson, "L");
        QCOMPARE(lesson.task().kind, Kind::Turn);
        QCOMPARE(toText(lesson.way()), "URD");
    }

    void aTrappedTileIsFreedThoughThatMovesTheParkedOne() {
        Lesson lesson(boardFrom("1 3 2/4 0 5/8 7 6"));
        std::vector<Kind> kinds;
        while (lesson.task().finished.count() < 3) {
            kinds.push_back(lesson.task().kind);
            QVERIFY(doTask(lesson));
        }
        QVERIFY(kinds == (std::vector{Kind::Free, Kind::ParkAgain, Kind::Bring, Kind::Turn}));
    }

    void theLastRowsGoByColumns() {
        const Lesson lesson(boardFrom("1 2 3/5 0 6/4 7 8"));
        QVERIFY(lesson.task().inLastRows);
        QVERIFY(lesson.task().group == (std::vector<Placing>{{4, 3}, {7, 6}}));
        QCOMPARE(toText(lesson.way()), "LDR");
    }

    void aSlipKeepsTheTaskAndShowsTheWayBack() {
        Lesson lesson(boardFrom("1 2 3/5 0 6/4 7 8"));
        const Task task = lesson.task();
        play(lesson, "UL");
        QCOMPARE(lesson.slipped(), 2);
        QVERIFY(lesson.task() == task);
        QCOMPARE(toText(lesson.way()), "RD");
        play(lesson, "RD");
        QVERIFY(!lesson.slipped());
        QVERIFY(lesson.task() == task);
    }

    void farFromASlipTheTaskIsReadAfresh() {
        Lesson lesson(boardFrom("1 2 3/5 0 6/4 7 8"));
        play(lesson, "ULDDRRUULL");
        QVERIFY(lesson.slipped());
        play(lesson, "D");
        QVERIFY(!lesson.slipped());
        QVERIFY(lesson.task() == Lesson(lesson.board()).task());
    }

    void aLegEndsWhenTheTileHasMoved() {
        const Lesson lesson(boardFrom("2 3 1/4 5 6/7 8 0"));
        const Board after = *lesson.board().after(lesson.firstLegOf(lesson.way()));
        QCOMPARE(after.cellOf(1), 1);
        QCOMPARE(after.blank(), 2);
    }

    // By induction: a move leads to another board's own lesson, unless a tile is being freed, which is played out here.
    void everyMoveGainsGroundOnEverySmallBoard() {
        for (const Size size : {Size{2, 2}, Size{2, 3}, Size{3, 2}, Size{2, 4}, Size{4, 2}, Size{3, 3}}) {
            const Reference reference(size, Goal::Horizontal);
            for (const auto& entry : std::span(reference.entries()).subspan(1)) {
                Lesson lesson(reference.boardOf(entry));
                do {
                    QVERIFY2(nextMoveGainsGround(lesson), toText(reference.boardOf(entry)).c_str());
                } while (lesson.task() != Lesson(lesson.board()).task());
            }
        }
    }

    void arrivesOnEverySize() {
        Random random(1);
        for (const Size size : allSizes()) {
            const Board board = randomBoard(size, random.pick(bothGoals), random);
            QVERIFY2(arrivesInOrder(Lesson(board)), toText(board).c_str());
        }
    }

    void arrivesAfterAnyDetours() {
        QVERIFY(testing::holds([](Seed seed) {
            Random random(seed);
            const Size size = random.pick(allSizes());
            Lesson lesson(randomBoard(size, random.pick(bothGoals), random));
            for (int round = random.pick(std::array{1, 2, 3}) * size.cells() / 2; round > 0; --round) {
                play(lesson, toText(lesson.way()));
                wander(lesson, random.pick(std::array{0, 0, 0, 1, 2, 5, 60}), random);
            }
            RC_ASSERT(arrivesInOrder(lesson));
        }));
    }

    void arrivesAfterStrayingWhileATileIsFreed() {
        Random random(2);
        for (const char* trapped : {"1 3 2/4 0 5/8 7 6", "2 1/0 3/4 5/7 6", "5 0 2 3/1 4 7 6"}) {
            const Board board = boardFrom(trapped);
            QVERIFY2(board.solvable(), trapped);
            QCOMPARE(Lesson(board).task().kind, Kind::Free);
            for (int moves = 0; moves < 600; ++moves) {
                Lesson lesson(board);
                wander(lesson, moves / 6, random);
                QVERIFY(arrivesInOrder(lesson));
            }
        }
    }
};

TRIADA_TEST(LessonTest)

} // namespace triada::puzzle

#include "lesson_test.moc"
