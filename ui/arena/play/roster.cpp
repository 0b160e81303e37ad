#include "ui/arena/play/roster.h"

#include "services/wording/arena.h"
#include "ui/arena/art/figures.h"
#include "ui/arena/board/board_painter.h"
#include "ui/arena/board/description.h"
#include "ui/common/painting.h"
#include "ui/common/theme.h"

namespace triada::arena {

Roster::Roster(const Record& record) : record_(record), match_(record.match()), badges_(maxPlayers) {
    setObjectName("roster");
    setAccessibleName(tr("Heroes"));
    setMinimumHeight(rows() * 30);
    setMaximumHeight(rows() * 54);
}

void Roster::setMatch(const Match& match) {
    match_ = match;
    update();
}

void Roster::setBadges(std::vector<Badge> badges) {
    badges_ = std::move(badges);
    badges_.resize(maxPlayers);
    update();
}

QString Roster::cellName(int cell) const {
    return (Description::ofHero(record_, match_.fighter(cell)) + ' ' + badges_[cell].spoken).trimmed();
}

QRect Roster::cellRect(int cell) const {
    const QSize size(width() / columns(), height() / rows());
    return {QPoint(cell / rows() * size.width(), cell % rows() * size.height()), size};
}

void Roster::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (const Fighter& fighter : match_.fighters()) {
        paintHero(painter, fighter);
    }
}

void Roster::paintHero(QPainter& painter, const Fighter& fighter) const {
    const QRectF box = QRectF(cellRect(fighter.id)).adjusted(1, 1, -1, -1);
    const qreal unit = std::min(box.height(), box.width() / 4.6);
    const bool current = fighter.id == match_.current().id;
    paintPanel(painter, box, radius::control, current ? theme().warning().soft : theme().surface,
               current ? QPen(theme().warning().strong, 1.5) : QPen(theme().border));
    painter.setOpacity(fighter.standing() ? 1 : 0.3);
    paintFigure(painter, {box.left() + 0.14 * unit, box.center().y() - 0.44 * unit, 0.88 * unit, 0.88 * unit},
                fighter.heroClass, fighter.id);
    painter.setOpacity(1);

    QFont font = pixelFont(std::clamp(0.36 * unit, 11.0, 16.0), QFont::DemiBold);
    font.setStrikeOut(!fighter.standing());
    const QFontMetrics metrics(font);
    QRectF line(box.left() + 1.14 * unit, box.center().y() - 0.44 * unit, box.width() - 1.36 * unit, 0.58 * unit);
    painter.setFont(font);
    painter.setPen(fighter.standing() ? theme().text : theme().mutedText);
    if (fighter.standing()) {
        const qreal barHeight = std::max(6.0, 0.17 * unit);
        paintHealthBar(painter, {line.left(), line.bottom() + 1, line.width(), barHeight}, fighter, match_.rules(),
                       theme());
        const QString health = Wording::of(fighter.health);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, health);
        line.setWidth(line.width() - metrics.horizontalAdvance(health) - spacing::tiny);
    } else {
        line.moveCenter({line.center().x(), box.center().y()});
    }
    if (const Icon picture = badges_[fighter.id].picture; picture != Icon::None) {
        const qreal side = font.pixelSize();
        paintIcon(painter, picture, {line.left(), line.center().y() - side / 2, side, side}, theme().accent().strong);
        line.setLeft(line.left() + 1.2 * side);
    }
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     metrics.elidedText(Wording::heroOf(record_, fighter.id), Qt::ElideRight, qRound(line.width())));
}

} // namespace triada::arena
