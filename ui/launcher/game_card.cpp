#include "ui/launcher/game_card.h"

#include "services/store/store_keys.h"
#include "ui/common/painting.h"

#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace triada {
namespace {

constexpr qreal naturalCardWidth = 320;

QFont enlarged(TextRole role, qreal factor) {
    QFont font = fontFor(role);
    font.setPointSizeF(font.pointSizeF() * factor);
    return font;
}

} // namespace

GameCard::GameCard(GameEntry entry, QWidget* parent)
    : QWidget(parent),
      entry_(std::move(entry)),
      title_(new Label(entry_.title, TextRole::Title)),
      tagline_(new Label(entry_.tagline, TextRole::Muted)),
      play_(makeButton(keyOf(entry_.game) + "Play", {}, Icon::None)),
      resume_(makeButton(keyOf(entry_.game) + "Continue", tr("Continue"), Icon::None, ButtonRole::Primary)) {
    setObjectName(keyOf(entry_.game) + "Card");
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    tagline_->setAlignment(Qt::AlignTop);
    resume_->setAccessibleName(tr("Continue: %1").arg(entry_.title));

    QVBoxLayout* column = makeColumn({nullptr, title_, tagline_}, spacing::tiny);
    column->addSpacing(spacing::small);
    column->addLayout(makeRow({resume_, play_}));
    setLayout(column);
    setResumable(false);
    connect(play_, &QPushButton::clicked, this, &GameCard::playRequested);
    connect(resume_, &QPushButton::clicked, this, &GameCard::resumeRequested);
}

void GameCard::setResumable(bool resumable) {
    resume_->setVisible(resumable);
    play_->setText(resumable ? tr("New") : tr("Play"));
    play_->setAccessibleName((resumable ? tr("New game: %1") : tr("Play: %1")).arg(entry_.title));
    play_->setIcon(icon(resumable ? Icon::None : Icon::Play));
    setButtonRole(*play_, resumable ? ButtonRole::Normal : ButtonRole::Primary);
    play_->setFont(resume_->font());
}

QPushButton* GameCard::mainButton() const {
    return resume_->isHidden() ? play_ : resume_;
}

void GameCard::resizeEvent(QResizeEvent* /*event*/) {
    const qreal scale = std::max(0.9, width() / naturalCardWidth);
    // In steps, so that a window of the usual size loads no further fonts.
    const qreal textScale = std::max(1.0, std::floor(scale * 4) / 4);
    title_->setFont(enlarged(TextRole::Title, textScale));
    tagline_->setFont(enlarged(TextRole::Muted, textScale));
    // The same height on every card, so that the three illustrations line up.
    tagline_->setMinimumHeight(tagline_->fontMetrics().lineSpacing() * (width() < naturalCardWidth ? 3 : 2) + 2);
    const int padding = qRound(18 * scale);
    layout()->setContentsMargins(padding, padding, padding, padding);
    for (QPushButton* button : {play_, resume_}) {
        button->setFont(enlarged(TextRole::Strong, textScale));
        button->setIconSize(QSize(18, 18) * textScale);
        button->setMinimumHeight(qRound(44 * std::sqrt(scale)));
    }
}

void GameCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Tone& tone = theme().tone(entry_.hue);
    const QRect artArea(0, 0, width(), title_->y() - layout()->contentsMargins().left() * 4 / 5);
    const auto fill = [&](const QRegion& part, const QColor& color) {
        const PainterSaver saver(painter);
        painter.setClipRegion(part);
        paintPanel(painter, rect(), radius::card, color);
    };
    fill(artArea, mix(tone.soft, tone.strong, 0.06));
    fill(QRegion(rect()) - artArea, theme().surface);
    paintArt(painter, artArea);
    paintPanel(painter, rect(), radius::card, Qt::NoBrush, underMouse() ? QPen(tone.strong, 2) : QPen(theme().border));
}

void GameCard::paintArt(QPainter& painter, const QRectF& area) const {
    const PainterSaver saver(painter);
    const qreal scale = std::min(area.width() / gameArtCanvas.width(), area.height() / gameArtCanvas.height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-gameArtCanvas.width() / 2, -gameArtCanvas.height() / 2);
    entry_.paintArt(painter);
}

void GameCard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && rect().contains(event->position().toPoint())) {
        mainButton()->click();
    }
}

} // namespace triada
