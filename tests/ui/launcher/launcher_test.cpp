#include "tests/support/registry.h"
#include "tests/support/stage.h"
#include "ui/launcher/launcher_page.h"

#include <QTest>
#include <QThread>

#include <atomic>

namespace triada {

class LauncherTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        drawnHere_ = 0;
        drawnElsewhere_ = 0;
        tagline_ = "A game.";
        stage_.emplace();
    }

    void artDrawnAheadIsTheArtDrawnLater_data() {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(800, 600), QSize(1120, 720), QSize(1121, 720), QSize(1900, 700)}) {
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
        }
    }

    void artDrawnAheadIsTheArtDrawnLater() {
        QFETCH(QSize, size);
        stage_->window.resize(size);
        QCoreApplication::processEvents();
        LauncherPage* launcher = makeLauncher();
        launcher->drawArtAhead(stage_->window);
        stage_->window.replace(launcher);
        const QImage first = stage_->window.grab().toImage();
        QCOMPARE(drawnElsewhere_.load(), 3);
        QCOMPARE(drawnHere_.load(), 0);
        QCOMPARE(stage_->window.grab().toImage(), first);
        QCOMPARE(drawnHere_.load(), 3);
    }

    void artForAnotherSizeIsNotUsed() {
        LauncherPage* launcher = makeLauncher();
        launcher->drawArtAhead(stage_->window);
        stage_->window.resize(1200, 800);
        stage_->window.replace(launcher);
        const QImage first = stage_->window.grab().toImage();
        QCOMPARE(drawnHere_.load(), 3);
        QCOMPARE(stage_->window.grab().toImage(), first);
    }

    void aLongTaglineGetsItsLines() {
        tagline_ = QString("A game of many words. ").repeated(6);
        stage_->window.replace(makeLauncher());
        QCoreApplication::processEvents();
        QCOMPARE(stage_->flaws(), QStringList());
    }

    void textsShrinkBackWithTheWindow() {
        stage_->window.replace(makeLauncher());
        const auto lookAt = [this](QSize size) {
            stage_->window.resize(size);
            QCoreApplication::processEvents();
            return stage_->window.grab().toImage();
        };
        const QImage before = lookAt({1120, 720});
        lookAt({2400, 1400});
        QCOMPARE(lookAt({1120, 720}), before);
    }

    void cleanup() { stage_.reset(); }

private:
    // The art has hard edges, since blending twice could round differently.
    LauncherPage* makeLauncher() {
        const auto paintArt = [this](QPainter& painter) {
            ++(QThread::currentThread() == thread() ? drawnHere_ : drawnElsewhere_);
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.fillRect(QRectF(20, 20, 100, 200), Qt::red);
        };
        return new LauncherPage(stage_->context, [this, paintArt] {
            std::vector<GameEntry> games;
            for (const Game game : {Game::Arena, Game::Trivia, Game::Puzzle}) {
                games.push_back({.game = game, .title = "Game", .tagline = tagline_, .paintArt = paintArt});
            }
            return games;
        });
    }

    std::atomic<int> drawnHere_ = 0;
    std::atomic<int> drawnElsewhere_ = 0;
    QString tagline_;
    std::optional<testing::Stage> stage_;
};

TRIADA_TEST(LauncherTest)

} // namespace triada

#include "launcher_test.moc"
