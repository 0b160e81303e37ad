#include "ui/launcher/game_card.h"

#include "services/store/store_keys.h"
#include "ui/common/painting.h"

#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace triada {
namespace {

constexpr qreal naturalCardWidth = 320;
constexpr int edgeWidth = 2; // Under the pointer.

QFont enlarged(TextRole role, qreal factor) {
    QFont font = fontFor(role);
    font.setPointSizeF(font.pointSizeF() * factor);
    return font;
}

// A label whose height the card sets. Left to a layout, QLabel would shape its text at a dozen widths, which takes
// longer than painting it all.
class CardText final : public Label {
public:
    using Label::Label;

    [[nodiscard]] QSize sizeHint() const override { return {0, 0}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, 0}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

void fitText(Label& label, const QFont& font, int width, int leastLines) {
    label.setFont(font);
    label.setMinimumHeight(0); // Or heightForWidth would never give less than last time.
    label.setFixedHeight(std::max(label.heightForWidth(width), label.fontMetrics().lineSpacing() * leastLines + 2));
}

} // namespace

GameCard::GameCard(GameEntry entry, QWidget* parent)
    : QWidget(parent),
      entry_(std::move(entry)),
      title_(new CardText(entry_.title, TextRole::Title)),
      tagline_(new CardText(entry_.tagline, TextRole::Muted)),
      play_(makeButton(keyOf(entry_.game) + "Play", {}, Icon::None)),
      resume_(makeButton(keyOf(entry_.game) + "Continue", tr("Continue"), Icon::None, ButtonRole::Primary)) {
    setObjectName(keyOf(entry_.game) + "Card");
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

void GameCard::showArt() {
    artShown_ = true;
    update(artArea());
}

QRect GameCard::artArea() const {
    return {0, 0, width(), title_->y() - layout()->contentsMargins().left() * 4 / 5};
}

void GameCard::resizeEvent(QResizeEvent* /*event*/) {
    const qreal scale = std::max(0.9, width() / naturalCardWidth);
    // In steps, so that a window of the usual size loads no further fonts.
    const qreal textScale = std::max(1.0, std::floor(scale * 4) / 4);
    const int padding = qRound(18 * scale);
    fitText(*title_, enlarged(TextRole::Title, textScale), width() - 2 * padding, 0);
    // The same height on every card, so that the three illustrations line up.
    fitText(*tagline_, enlarged(TextRole::Muted, textScale), width() - 2 * padding, width() < naturalCardWidth ? 3 : 2);
    layout()->setContentsMargins(padding, padding, padding, padding);
    for (QPushButton* button : {play_, resume_}) {
        button->setFont(enlarged(TextRole::Strong, textScale));
        button->setIconSize(QSize(18, 18) * textScale);
        button->setMinimumHeight(qRound(44 * std::sqrt(scale)));
    }
    layout()->activate();
}

bool GameCard::event(QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        // Only the edge changes, and the illustration is slow to draw.
        update(QRegion(rect()) - rect().adjusted(edgeWidth, radius::card, -edgeWidth, -radius::card));
    }
    return QWidget::event(event);
}

void GameCard::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const Tone& tone = theme().tone(entry_.hue);
    const auto fill = [&](const QRegion& part, const QColor& color) {
        const PainterSaver saver(painter);
        painter.setClipRegion(part);
        paintPanel(painter, rect(), radius::card, color);
    };
    fill(artArea(), mix(tone.soft, tone.strong, 0.06));
    fill(QRegion(rect()) - artArea(), theme().surface);
    paintArt(painter, event->region());
    paintPanel(painter, rect(), radius::card, Qt::NoBrush,
               underMouse() ? QPen(tone.strong, edgeWidth) : QPen(theme().border));
}

void GameCard::paintArt(QPainter& painter, const QRegion& wanted) const {
    const QRect area = artArea().adjusted(edgeWidth, 0, -edgeWidth, 0);
    QRect box(QPoint(), gameArtCanvas.toSize().scaled(area.size(), Qt::KeepAspectRatio));
    box.moveCenter(area.center());
    if (artShown_ && wanted.intersects(box)) {
        const PainterSaver saver(painter);
        const qreal scale = box.width() / gameArtCanvas.width();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(box.topLeft());
        painter.scale(scale, scale);
        entry_.paintArt(painter);
    }
}

void GameCard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && rect().contains(event->position().toPoint())) {
        mainButton()->click();
    }
}

} // namespace triada
