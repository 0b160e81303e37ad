#include "core/common/random.h"
#include "services/store/store.h"
#include "services/store/store_keys.h"
#include "tests/support/registry.h"
#include "ui/arena/play/saved_match.h"
#include "ui/puzzle/saved_game.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace triada {
namespace {

#ifdef NDEBUG
constexpr int killCount = 200;
#else
constexpr int killCount = 10; // Each start is many times slower under the sanitizers.
#endif

// Lets the player get some way in, kills it wherever it then is, and returns all the lines that it printed.
QStringList playUntilKilled(const QString& folder, Random& random) {
    QProcess player;
    player.start(QCoreApplication::applicationDirPath() + "/endless_player", {folder, QString::number(random.next())});
    QByteArray printed;
    for (const int lines = random.between(1, 15); printed.count('\n') < lines && player.waitForReadyRead();) {
        printed += player.readAll();
    }
    player.waitForFinished(random.below(4)); // Not always just after a line.
    if (player.state() != QProcess::Running) {
        qFatal("The player ended by itself: %s", player.readAllStandardError().constData());
    }
    player.kill();
    player.waitForFinished();
    return QString(printed + player.readAll()).remove('\r').split('\n', Qt::SkipEmptyParts);
}

std::optional<int> movesKept(Store& store, Game game) {
    const QByteArray record = store.unfinished(game).value_or(QByteArray());
    if (game == Game::Arena) {
        const auto match = arena::decodeMatch(record);
        return match ? std::optional(match->record.turnCount()) : std::nullopt;
    }
    const auto saved = puzzle::decodeGame(record);
    return saved ? std::optional(saved->attempt.moves()) : std::nullopt;
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

private slots:
    void noKillLosesAResultOrAMove() {
        const QTemporaryDir folder;
        Random random(1);
        qsizetype seen = 0;
        for (int kill = 0; kill < killCount; ++kill) {
            const QStringList lines = playUntilKilled(folder.path(), random);
            seen += lines.count("finished");

            QStringList reports;
            Store store(folder.path(), [&](const QString& message) { reports << message; });
            const qsizetype kept = std::ssize(store.results("Ana"));
            QCOMPARE(reports, QStringList());
            // One more if it was killed between keeping a result and saying so.
            QVERIFY2(kept == seen || kept == seen + 1, qPrintable(QString("%1 kept, %2 seen").arg(kept).arg(seen)));
            const int moves = lines.last().section(' ', 1).toInt();
            if (const auto game = gameFromKey(lines.last().section(' ', 0, 0)); game && moves > 0 && kept == seen) {
                QVERIFY2(movesKept(store, *game) >= moves, qPrintable(lines.last()));
            }
            seen = kept;
        }
        qInfo("%d kills, %lld results kept", killCount, static_cast<long long>(seen));
        QVERIFY(seen > 0);
    }
};

TRIADA_TEST(KillTest)

} // namespace triada

#include "kill_test.moc"
