#include "ui/arena/challenges/challenge_tile.h"

#include "services/challenges/challenge_wording.h"
#include "ui/arena/challenges/look.h"
#include "ui/arena/challenges/thumbnail.h"
#include "ui/common/painting.h"

#include <QEvent>

namespace triada::arena {
namespace {

constexpr int narrowestTile = 120;
constexpr int pictureHeight = 92;
constexpr int tileStarsHeight = 22;
constexpr int tilePadding = 6;

} // namespace

ChallengeTile::ChallengeTile(int index, const Challenge& challenge) : index_(index), challenge_(challenge) {
    setObjectName(QString("challenge%1").arg(index + 1));
    setAttribute(Qt::WA_Hover);
    setAutoDefault(true); // So that Enter presses it.
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleDescription(ChallengeWording::of(challenge.lesson));
}

void ChallengeTile::setProgress(int stars, bool suggested) {
    stars_ = stars;
    suggested_ = suggested;
    setAccessibleName(QStringList{ChallengeWording::numbered(index_, challenge_),
                                  ChallengeWording::goal(challenge_.par), StarRow::inWords(stars)}
                          .join(", "));
    update();
}

QSize ChallengeTile::sizeHint() const {
    const int titleHeight = 2 * QFontMetrics(fontFor(TextRole::Strong)).lineSpacing();
    return {narrowestTile, pictureHeight + titleHeight + tileStarsHeight + 3 * tilePadding};
}

void ChallengeTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Tone& tone = theme().tone(hueOf(challenge_.topic));
    paintPanel(painter, rect(), radius::card, suggested_ || isDown() ? tone.soft : theme().surface,
               suggested_ || underMouse() ? QPen(tone.strong, 2) : QPen(theme().border));

    const QRect inside = rect().adjusted(tilePadding, tilePadding, -tilePadding, -tilePadding);
    updatePicture({inside.width(), pictureHeight});
    painter.drawPixmap(inside.topLeft(), picture_);
    painter.setFont(fontFor(TextRole::Strong));
    painter.setPen(theme().text);
    painter.drawText(inside.adjusted(0, pictureHeight + tilePadding / 2, 0, -tileStarsHeight),
                     Qt::AlignCenter | Qt::TextWordWrap, ChallengeWording::numbered(index_, challenge_));
    paintStarRow(painter, inside.adjusted(0, inside.height() - tileStarsHeight, 0, 0), stars_);
    if (hasFocus()) {
        paintFocusRing(painter, rect(), radius::card);
    }
}

void ChallengeTile::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        picture_ = {};
    }
    QPushButton::changeEvent(event);
}

// Drawn once for each size, since scrolling the map would otherwise redraw every rock.
void ChallengeTile::updatePicture(QSize size) {
    const qreal ratio = devicePixelRatioF();
    if (picture_.size() == size * ratio) {
        return;
    }
    QPixmap square(size * ratio);
    square.fill(Qt::transparent);
    QPainter board(&square);
    paintThumbnail(board, square.rect(), Match(challenge_.setup));
    board.end();

    picture_ = QPixmap(square.size());
    picture_.fill(Qt::transparent);
    QPainter rounded(&picture_);
    paintPanel(rounded, picture_.rect(), (radius::card - tilePadding) * ratio, QBrush(square));
    rounded.end();
    picture_.setDevicePixelRatio(ratio);
}

} // namespace triada::arena
