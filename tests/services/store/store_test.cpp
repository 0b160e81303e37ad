#include "services/store/store.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>

#include <thread>

namespace triada::store {
namespace {

void refuseReports(const QString& message) {
    qFatal("The store reported: %s", qPrintable(message));
}

GameResult resultFor(const QString& nickname) {
    return {Game::Puzzle,
            nickname,
            "4x4",
            GameResult::Ending::GaveUp,
            QDateTime::fromMSecsSinceEpoch(1'800'000'000'123),
            Millis(4567),
            1,
            2,
            3,
            4};
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEverythingBetweenRuns() {
        const QTemporaryDir folder;
        const GameResult result = resultFor("Ñu'); DROP TABLE result; --");
        const AnswerRecord answer{result.nickname, "key", "Geografía", true, result.time};
        const QByteArray record("a\0\xff", 3);
        {
            Store store(folder.path(), refuseReports);
            store.keepUnfinished(Game::Arena, "earlier");
            store.keepUnfinished(Game::Arena, record);
            store.keepUnfinished(Game::Puzzle, "done below");
            store.finish(Game::Puzzle, {result});
            store.addAnswer(answer);
        }
        Store store(folder.path(), refuseReports);
        QCOMPARE(store.unfinished(Game::Arena), record);
        QVERIFY(!store.unfinished(Game::Puzzle));
        QCOMPARE(store.results(result.nickname), std::vector{result});
        QCOMPARE(store.answers(result.nickname), std::vector{answer});
    }

    void aRevisionReplacesOneResultOnly() {
        Store store({}, refuseReports);
        const GameResult first = resultFor("Ana");
        GameResult second = first;
        ++second.score;
        store.revise({}, first);
        store.revise({}, first); // Another copy, with the same nickname and the same luck.
        store.revise(first, second);
        QCOMPARE(store.results("Ana"), std::vector({first, second}));

        QVERIFY(store.forget("Ana"));
        store.finish(Game::Puzzle, {resultFor("Beto"), resultFor("Beto")});
        store.revise(second, first);
        QCOMPARE(store.results("Ana"), std::vector{first});
        QCOMPARE(store.results("Beto").size(), 2U);
    }

    void aNicknameInAnotherCaseIsTheSamePlayer() {
        Store store({}, refuseReports);
        store.finish(Game::Puzzle, {resultFor("ÁLEX"), resultFor("a\u0301lex"), resultFor("Alex")});
        QCOMPARE(store.results("Álex").size(), 2U);
        QVERIFY(store.forget("álex"));
        QCOMPARE(store.nicknames(), QStringList{"Alex"});
    }

    void eachCopyHasItsOwnUnfinishedGame() {
        const QTemporaryDir folder;
        auto first = std::make_unique<Store>(folder.path(), refuseReports);
        Store second(folder.path(), refuseReports);
        first->keepUnfinished(Game::Arena, "first");
        QVERIFY(!second.unfinished(Game::Arena));
        second.keepUnfinished(Game::Arena, "second");
        second.finish(Game::Arena, {});
        QCOMPARE(first->unfinished(Game::Arena), "first");

        first.reset();
        QCOMPARE(second.unfinished(Game::Arena), "first");
        second.keepUnfinished(Game::Arena, "first, continued");
        second.finish(Game::Arena, {});
        QVERIFY(!second.unfinished(Game::Arena));
    }

    void copiesThatStartAndWriteTogetherLoseNothing() {
        const QTemporaryDir folder;
        const auto play = [&] {
            Store store(folder.path(), refuseReports);
            for (int game = 0; game < 100; ++game) {
                store.keepUnfinished(Game::Puzzle, "move");
                store.finish(Game::Puzzle, {resultFor("Ana")});
            }
        };
        std::thread other(play);
        play();
        other.join();
        QCOMPARE(Store(folder.path(), refuseReports).results("Ana").size(), 200U);
    }
};

TRIADA_TEST(StoreTest)

} // namespace triada::store

#include "store_test.moc"
