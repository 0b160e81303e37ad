#include "ui/trivia/screens/play/scoreboard.h"

#include "ui/common/controls.h"
#include "ui/common/countdown_ring.h"
#include "ui/common/painting.h"
#include "ui/trivia/screens/play/wording.h"

#include <algorithm>

namespace triada::trivia {

class ScorePlate final : public PaintedLabel {
public:
    struct Face {
        QString name;
        int number = 0;
        Hue hue = Hue::Violet;
        bool justScored = false;
    };

    ScorePlate(const QString& name, Qt::AlignmentFlag numberSide, QWidget* parent)
        : PaintedLabel(name, parent), numberOnTheLeft_(numberSide == Qt::AlignLeft) {}

    void wear(const Face& face, const QString& sentence) {
        face_ = face;
        setText(sentence);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Tone& tone = theme().tone(face_.hue);
        const qreal unit = height();
        const QString digits = QString::number(face_.number);
        const qreal numberWidth = unit * std::max(1.3, 0.5 + 0.36 * static_cast<qreal>(digits.size()));
        const qreal nameWidth = width() - numberWidth - 0.75 * unit;
        const QRectF number(numberOnTheLeft_ ? 0 : width() - numberWidth, 0, numberWidth, unit);
        QRectF name(numberOnTheLeft_ ? numberWidth + 0.3 * unit : 0.45 * unit, 0, nameWidth, unit);
        paintPanel(painter, rect(), unit, tone.soft, face_.justScored ? QPen(tone.strong, unit / 16) : QPen(Qt::NoPen));
        paintPanel(painter, number, unit, tone.strong);
        painter.setFont(pixelFont(0.56 * unit));
        painter.setPen(tone.onStrong);
        painter.drawText(number, Qt::AlignCenter, digits);

        painter.setFont(pixelFont(0.38 * unit));
        if (face_.justScored) {
            painter.setPen(tone.strong);
            painter.drawText(name, Qt::AlignVCenter | (numberOnTheLeft_ ? Qt::AlignLeft : Qt::AlignRight), "+1");
            name.adjust(numberOnTheLeft_ ? 0.6 * unit : 0, 0, numberOnTheLeft_ ? 0 : -0.6 * unit, 0);
        }
        painter.setPen(theme().text);
        painter.drawText(name, Qt::AlignVCenter | (numberOnTheLeft_ ? Qt::AlignRight : Qt::AlignLeft),
                         painter.fontMetrics().elidedText(face_.name, Qt::ElideRight, qRound(name.width())));
    }

private:
    bool numberOnTheLeft_;
    Face face_;
};

// Sparks and a count, with no plate, so that nobody takes it for a second player.
class StreakBadge final : public PaintedLabel {
public:
    explicit StreakBadge(QWidget* parent) : PaintedLabel("streak", parent) {}

    void count(int streak) {
        streak_ = streak;
        setText(Scoreboard::tr("%1 in a row").arg(streak));
        setVisible(streak > 1);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QColor color = theme().tone(Hue::Orange).strong;
        const qreal unit = height();
        paintSparkle(painter, {0.45 * unit, 0.52 * unit}, 0.34 * unit, color);
        if (streak_ >= 5) {
            paintSparkle(painter, {0.82 * unit, 0.22 * unit}, 0.16 * unit, color);
        }
        painter.setFont(pixelFont(0.42 * unit));
        painter.setPen(color);
        painter.drawText(QRectF(unit, 0, width() - unit, unit), Qt::AlignVCenter, text());
    }

private:
    int streak_ = 0;
};

Scoreboard::Scoreboard(Clock& clock)
    : yours_(new ScorePlate("yourScore", Qt::AlignRight, this)),
      ring_(new CountdownRing(clock, this)),
      other_(new ScorePlate("otherScore", Qt::AlignLeft, this)),
      streak_(new StreakBadge(this)) {}

void Scoreboard::showScores(const MatchView& view, int streak) {
    const auto showPlayer = [&view](ScorePlate& plate, const Player& player, Who who, Hue hue) {
        const bool scored = view.phase == Phase::Revealed && view.outcome->scorer == who;
        plate.wear({QString::fromStdString(player.name), player.score, hue, scored}, MatchWording::score(player));
    };
    showPlayer(*yours_, view.you, Who::You, Hue::Violet);
    if (view.rival) {
        showPlayer(*other_, *view.rival, Who::Rival, Hue::Teal);
    }
    other_->setVisible(view.rival.has_value());
    streak_->count(view.rival ? 0 : streak);
}

void Scoreboard::resizeEvent(QResizeEvent* /*event*/) {
    const int unit = height();
    const QRect ring((width() - unit) / 2, 0, unit, unit);
    const int gap = unit / 4;
    const QSize plate(std::min(ring.left() - gap, 5 * unit), unit * 3 / 4);
    const int top = (unit - plate.height()) / 2;
    ring_->setGeometry(ring);
    yours_->setGeometry({QPoint(ring.left() - gap - plate.width(), top), plate});
    other_->setGeometry({QPoint(ring.left() + unit + gap, top), plate});
    streak_->setGeometry(other_->geometry());
}

} // namespace triada::trivia
