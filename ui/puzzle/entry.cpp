#include "ui/puzzle/entry.h"

#include "services/wording/puzzle.h"
#include "ui/common/painting.h"
#include "ui/puzzle/setup_page.h"
#include "ui/puzzle/steering.h"

namespace triada::puzzle {
namespace {

// A tilted board, with a hint showing.
void paintTiltedBoard(QPainter& painter) {
    const PainterSaver saver(painter);
    painter.translate(gameArtCanvas.width() / 2 - 6, gameArtCanvas.height() / 2 + 2);
    painter.rotate(-7);
    const Board board({3, 3}, Goal::Horizontal, std::array<Tile, 9>{1, 2, 3, 4, 8, 5, 7, 6, 0});
    const TilePainter tiles(board.size(), {-92, -94, 184, 184}, 1);
    paintPanel(painter, tiles.tray().translated(0, 8), tiles.trayRadius(),
               withAlpha(theme().tone(puzzleHue).strong, 0.7));
    tiles.paintTray(painter);
    for (Cell cell = 0; cell < board.blank(); ++cell) {
        tiles.paintNumberTile(painter, tiles.placeOf(cell), QString::number(board.at(cell)),
                              board.inPlace(cell) ? std::optional(puzzleHue) : std::nullopt);
    }
    tiles.paintRing(painter, tiles.placeOf(board.cellOf(6)), Hue::Amber);
    tiles.paintHint(painter, board.blank(), {{Direction::Left}, {}});
}

void paintCardArt(QPainter& painter) {
    const QColor bulbGlow(0xffd257);
    const QColor bulbInk(0x3d2c00);
    const QColor sparkle = theme().dark ? theme().warning().strong : theme().tone(puzzleHue).strong;
    painter.setRenderHint(QPainter::Antialiasing);
    paintTiltedBoard(painter);
    const QRectF bulb(208, 16, 58, 58);
    paintPanel(painter, bulb.marginsAdded({8, 8, 8, 8}), bulb.width() / 2 + 8, withAlpha(bulbGlow, 0.35));
    paintPanel(painter, bulb, bulb.width() / 2, bulbGlow, QPen(bulbInk, 2.5));
    paintIcon(painter, Icon::Hint, bulb.marginsRemoved({12, 12, 12, 12}), bulbInk);
    paintSparkle(painter, {24, 66}, 12, sparkle);
    paintSparkle(painter, {34, 176}, 8, sparkle);
    paintSparkle(painter, {270, 112}, 8, sparkle);
    paintSparkle(painter, {272, 190}, 13, sparkle);
}

SetupPage& openSetup(const Context& context) {
    auto* page = new SetupPage(context);
    context.navigator.push(page);
    return *page;
}

} // namespace

GameEntry gameEntry() {
    return {
        .game = Game::Puzzle,
        .hue = puzzleHue,
        .title = Wording::title(),
        .tagline = QCoreApplication::translate("PuzzleEntry",
                                               "Slide the tiles into order, with a coach that knows the shortest way."),
        .rules = Steering::rules(),
        .paintArt = paintCardArt,
        .open = openSetup,
        .resume = [](const Context& context, const QByteArray& record) { openSetup(context).resume(record); },
        .openFile =
            [](const Context& context, const QString& path) {
                const bool isPicture = Picture::looksLikeOne(path);
                if (isPicture) {
                    openSetup(context).openFile(path);
                }
                return isPicture;
            },
    };
}

} // namespace triada::puzzle
