#include "ui/trivia/table/seat_strip.h"

#include "ui/common/keys.h"
#include "ui/common/painting.h"
#include "ui/trivia/classroom/display/look.h"

#include <algorithm>
#include <array>

namespace triada::trivia {

SeatStrip::SeatStrip(TableGame& game) : game_(game) {
    setObjectName("seats");
    setAccessibleName(tr("Scores"));
}

Qt::Key SeatStrip::buzzerOf(int seat) {
    static constexpr std::array keys{Qt::Key_S, Qt::Key_L, Qt::Key_B, Qt::Key_R, Qt::Key_U, Qt::Key_X};
    return keys.at(seat);
}

int SeatStrip::cellCount() const {
    return game_.table().asked().empty() ? 0 : game_.table().seats();
}

QString SeatStrip::cellName(int cell) const {
    const quiz::Score& score = game_.player(cell).score;
    if (cellCount() == 1) {
        return tr("%Ln right answer(s)", nullptr, score.right);
    }
    const QString points = tr("%1: %Ln point(s)", nullptr, static_cast<int>(score.points)).arg(game_.name(cell));
    const bool hasKey = game_.plan().rules.play == table::Play::Buzzers && !game_.plan().rules.seats[cell].onPhone;
    return hasKey ? points + ". " + tr("Key %1").arg(keyName(buzzerOf(cell))) : points;
}

QRect SeatStrip::cellRect(int cell) const {
    const int each = std::min(width() / game_.table().seats(), 5 * height());
    return {cell * each, 0, each - height() / 10, height()};
}

void SeatStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (cellCount() == 1) {
        paintDots(painter);
        return;
    }
    for (int seat = 0; seat < cellCount(); ++seat) {
        paintPlate(painter, cellRect(seat), seat);
    }
}

void SeatStrip::paintPlate(QPainter& painter, const QRectF& box, int seat) const {
    const table::Table& table = game_.table();
    const qreal unit = box.height();
    const Tone& tone = brightTone(hueOfPlayer(seat));
    const bool lit = table.answering() == seat;
    const QColor ink = lit ? tone.onStrong : theme().text;
    paintPanel(painter, box, 0.25 * unit, lit ? tone.strong : theme().surface,
               QPen(lit ? theme().text : tone.strong, 2));
    QRectF texts = box.adjusted(0.15 * unit, 0.06 * unit, -0.12 * unit, -0.06 * unit);
    if (box.width() > 3 * unit) {
        const QRectF disc(box.left() + 0.1 * unit, box.top() + 0.1 * unit, 0.8 * unit, 0.8 * unit);
        paintPanel(painter, disc, unit, theme().surface);
        paintAvatar(painter, disc.marginsRemoved(QMarginsF() + 0.06 * unit), seat, hueOfPlayer(seat));
        texts.setLeft(box.left() + unit);
    }
    if (table.rules().play == table::Play::Buzzers) {
        const QRectF key(texts.right() - 0.6 * unit, box.center().y() - 0.3 * unit, 0.6 * unit, 0.6 * unit);
        const QRectF emblem = key.marginsRemoved(QMarginsF() + 0.05 * unit);
        if (table.isOut(seat)) {
            paintIcon(painter, Icon::Cross, emblem, theme().danger().strong);
        } else if (table.rules().seats[seat].onPhone) {
            paintIcon(painter, Icon::Network, emblem, ink);
        } else if (table.waitLeft(game_.quiz(), seat, game_.classroom().now()) > Millis(0)) {
            paintIcon(painter, Icon::Clock, emblem, theme().mutedText);
        } else {
            paintBlock(painter, key, 0.15 * unit, lit ? QColor(Qt::white) : tone.strong);
            paintLine(painter, key, keyName(buzzerOf(seat)), 0.38 * unit, tone.onStrong, Qt::AlignHCenter);
        }
        texts.setRight(key.left() - 0.05 * unit);
    }
    texts.setHeight(texts.height() / 2);
    paintLine(painter, texts, game_.name(seat), 0.3 * unit, ink);
    paintLine(painter, texts.translated(0, texts.height()),
              QLocale().toString(qlonglong{game_.player(seat).score.points}), 0.34 * unit, ink);
}

// In a long round the dots run together into a bar.
void SeatStrip::paintDots(QPainter& painter) const {
    const table::Table& table = game_.table();
    const qreal step = std::min<qreal>(0.8 * height(), static_cast<qreal>(width()) / table.length());
    const bool roomy = step >= 18;
    const QSizeF size = roomy ? QSizeF(0.85 * step, 0.85 * step) : QSizeF(step + 0.5, 14);
    const int judged = static_cast<int>(table.asked().size()) - (game_.record().stage() == quiz::Stage::Asking ? 1 : 0);
    for (int index = 0; index < table.length(); ++index) {
        const QRectF dot(QPointF(index * step, (height() - size.height()) / 2), size);
        const qreal corner = roomy ? step : 0;
        if (index >= judged) {
            const bool current = index + 1 == std::ssize(table.asked());
            paintPanel(painter, dot, corner, current ? theme().accent().soft : theme().border,
                       current ? QPen(theme().accent().strong, 3) : QPen(Qt::NoPen));
            continue;
        }
        const bool right = game_.player(0).gotRight(table.asked()[index]);
        const Tone& tone = right ? theme().success() : theme().danger();
        paintPanel(painter, dot, corner, tone.strong);
        if (roomy) {
            paintIcon(painter, right ? Icon::Check : Icon::Cross, dot.marginsRemoved(QMarginsF() + step / 6),
                      tone.onStrong);
        }
    }
}

} // namespace triada::trivia
