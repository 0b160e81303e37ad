#include "ui/trivia/classroom/display/pupil_board.h"

#include "ui/common/icons.h"
#include "ui/common/painting.h"
#include "ui/trivia/classroom/display/look.h"
#include "ui/trivia/classroom/display/placing.h"

#include <QPaintEvent>

#include <algorithm>
#include <utility>

namespace triada::trivia {
namespace {

constexpr int lowestChip = 30;
constexpr Millis arrivalTime{450};

} // namespace

PupilBoard::PupilBoard(const Context& context)
    : arrival_(context, [this] {
          for (int cell = firstNewcomer_; cell < cellCount(); ++cell) {
              update(cellRect(cell));
          }
      }) {
    setObjectName("pupilBoard");
    setAccessibleName(tr("Pupils"));
}

void PupilBoard::follow(const quiz::Quiz& quiz, bool withProgress) {
    const quiz::Record& record = quiz.record();
    const std::vector<Chip> before = std::exchange(chips_, {});
    for (const quiz::Player& player : record.members()) {
        chips_.push_back({.pupil = player.id,
                          .name = QString::fromStdString(player.name.text()),
                          .team = record.settings().teams > 0 ? std::optional(player.team) : std::nullopt,
                          .away = quiz.isAway(player.id),
                          .done = withProgress ? std::optional(progressOf(record, player.id)) : std::nullopt});
    }
    questions_ = withProgress ? record.questionCount() : 0;
    if (before.size() == chips_.size()) {
        for (int cell = 0; cell < cellCount(); ++cell) {
            if (before[cell] != chips_[cell]) {
                update(cellRect(cell));
            }
        }
        return;
    }
    arrange();
    update();
    firstNewcomer_ = static_cast<int>(before.size());
    arrival_.start(isVisible() ? arrivalTime : Millis(0));
}

QString PupilBoard::cellName(int cell) const {
    const Chip& chip = chips_.at(cell);
    QStringList parts{chip.name, chip.team ? Placing::teamName(*chip.team) : QString(),
                      chip.done ? tr("%1 of %2").arg(*chip.done).arg(questions_) : QString(),
                      chip.away ? tr("not connected") : QString()};
    parts.removeAll(QString());
    return parts.join(", ");
}

QRect PupilBoard::cellRect(int cell) const {
    return {QPoint(cell % columns_ * cell_.width(), cell / columns_ * cell_.height()), cell_};
}

void PupilBoard::arrange() {
    const int room = parentWidget()->height();
    const qreal shape = questions_ > 0 ? 5 : 4; // A chip's least width, over its height.
    const auto columnsAt = [&](int height) { return std::max(1, static_cast<int>(width() / (shape * height))); };
    const auto heightAt = [&](int height) {
        return (cellCount() + columnsAt(height) - 1) / columnsAt(height) * height;
    };
    const int height = largestFitting(lowestChip, room / 7, [&](int tried) { return heightAt(tried) <= room; });
    columns_ = columnsAt(height);
    cell_ = {width() / columns_, height};
    setMinimumHeight(heightAt(height));
}

void PupilBoard::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const qreal gap = cell_.height() / 14.0;
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (!event->region().intersects(cellRect(cell))) {
            continue;
        }
        const PainterSaver saver(painter);
        const QRectF box = QRectF(cellRect(cell)).adjusted(gap, gap, -gap, -gap);
        if (cell >= firstNewcomer_ && arrival_.running()) {
            const qreal grown = arrival_.progress({}, arrivalTime);
            painter.setOpacity(grown);
            painter.setClipRect(cellRect(cell));
            painter.translate(0, (1 - arrival_.progress({}, arrivalTime, QEasingCurve::OutBounce)) * -box.height());
        }
        paintChip(painter, box, chips_[cell]);
    }
}

void PupilBoard::paintChip(QPainter& painter, const QRectF& box, const Chip& chip) const {
    const qreal unit = box.height();
    const bool finished = chip.done == questions_;
    const Hue hue = hueOfPlayer(chip.team.value_or(indexOf(chip.pupil)));
    const Tone& tone = theme().tone(finished ? Hue::Green : hue);
    const QColor ink = chip.away && !finished ? theme().mutedText : theme().text;
    paintPanel(painter, box, 0.3 * unit, !chip.team && !finished ? theme().surface : tone.soft,
               QPen(mix(theme().surface, tone.strong, 0.45), std::max(1.0, unit / 30),
                    chip.away ? Qt::DotLine : Qt::SolidLine));
    const QRectF face(box.left() + 0.12 * unit, box.top() + 0.1 * unit, 0.8 * unit, 0.8 * unit);
    if (chip.away && !finished) {
        paintIcon(painter, Icon::Clock, face.marginsRemoved(QMarginsF() + 0.1 * unit), ink);
    } else {
        paintAvatar(painter, face, indexOf(chip.pupil), hue);
    }
    QRectF name = box.adjusted(1.05 * unit, 0, -0.2 * unit, 0);
    if (chip.done) {
        const QRectF track(name.left(), box.bottom() - 0.26 * unit, name.width(), 0.13 * unit);
        const qreal share = static_cast<qreal>(*chip.done) / std::max(questions_, 1);
        paintPanel(painter, track, unit, theme().border);
        paintPanel(painter, QRectF(track.topLeft(), QSizeF(share * track.width(), track.height())), unit, tone.strong);
        name.setBottom(track.top());
        const QRectF count(name.right() - 0.7 * unit, name.top(), 0.7 * unit, name.height());
        if (finished) {
            paintIcon(painter, Icon::Check, count.marginsRemoved(QMarginsF() + 0.08 * unit), tone.strong);
        } else {
            paintLine(painter, count, QString::number(*chip.done), 0.4 * unit, theme().mutedText, Qt::AlignRight);
        }
        name.setRight(count.left());
    } else if (chip.team) {
        const QRectF disc(box.right() - 0.74 * unit, box.top() + 0.19 * unit, 0.62 * unit, 0.62 * unit);
        paintPanel(painter, disc, unit, tone.strong);
        paintLine(painter, disc, QString::number(*chip.team + 1), 0.44 * unit, tone.onStrong, Qt::AlignHCenter);
        name.setRight(disc.left());
    }
    paintLine(painter, name, chip.name, 0.46 * unit, ink);
}

} // namespace triada::trivia
