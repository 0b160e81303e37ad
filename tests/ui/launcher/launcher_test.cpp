#include "tests/support/registry.h"
#include "tests/support/stage.h"
#include "ui/launcher/bar_chart.h"
#include "ui/launcher/launcher_page.h"

#include <QTest>

namespace triada {

class LauncherTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        illustrationsDrawn_ = 0;
        tagline_ = "A game.";
        stage_.emplace();
    }

    void theSecondFrameMakesItWhole() {
        stage_->context.store.keepUnfinished(Game::Puzzle, "a game");
        stage_->window.replace(makeLauncher(LauncherPage::Opening::InTwoFrames));
        const QImage first = stage_->window.grab().toImage();
        QCOMPARE(illustrationsDrawn_, 0);
        QTRY_COMPARE(illustrationsDrawn_, 3);
        QVERIFY(stage_->find("puzzleContinue") != nullptr);
        const QImage second = stage_->window.grab().toImage();
        QVERIFY(second != first);
        stage_->window.replace(makeLauncher());
        QCOMPARE(stage_->window.grab().toImage(), second);
    }

    void aBarChartFollowsItsFont() {
        const std::vector<BarChart::Bar> bars{{"Geography", 1, 2}};
        QWidget page;
        BarChart enlarged(bars, Hue::Violet, &page);
        page.setFont(QFont("Inter", 24));
        BarChart madeLarge(bars, Hue::Violet, &page);
        for (BarChart* chart : {&enlarged, &madeLarge}) {
            chart->resize(900, chart->sizeHint().height());
        }
        QCOMPARE(enlarged.grab().toImage(), madeLarge.grab().toImage());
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
    LauncherPage* makeLauncher(LauncherPage::Opening opening = LauncherPage::Opening::Whole) {
        const auto paintArt = [this](QPainter& painter) {
            ++illustrationsDrawn_;
            painter.fillRect(QRectF(20, 20, 100, 200), Qt::red);
        };
        const auto catalogue = [this, paintArt] {
            std::vector<GameEntry> games;
            for (const Game game : {Game::Arena, Game::Trivia, Game::Puzzle}) {
                games.push_back({.game = game,
                                 .title = "Game",
                                 .tagline = tagline_,
                                 .paintArt = paintArt,
                                 .resume = [](const Context&, const QByteArray&) {}});
            }
            return games;
        };
        return new LauncherPage(stage_->context, catalogue, opening);
    }

    int illustrationsDrawn_ = 0;
    QString tagline_;
    std::optional<testing::Stage> stage_;
};

TRIADA_TEST(LauncherTest)

} // namespace triada

#include "launcher_test.moc"
