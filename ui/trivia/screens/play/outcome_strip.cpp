#include "ui/trivia/screens/play/outcome_strip.h"

#include "ui/common/emblem.h"
#include "ui/common/keys.h"
#include "ui/common/painting.h"
#include "ui/trivia/questions/wrapped_text.h"
#include "ui/trivia/screens/play/wording.h"

#include <QResizeEvent>

#include <algorithm>

namespace triada::trivia {

OutcomeStrip::OutcomeStrip(QWidget* parent)
    : QWidget(parent),
      headline_(new WrappedLabel),
      detail_(new WrappedLabel),
      area_(new Scroller(makeBox(makeColumn({nullptr, headline_, detail_, nullptr}, 0)), this)) {
    headline_->setObjectName("verdict");
    detail_->setObjectName("explanation");
}

void OutcomeStrip::follow(const MatchView& view, const QString& warning) {
    if (view.outcome) {
        const bool revealed = view.phase == Phase::Revealed;
        say(lookOf(*view.outcome, revealed),
            revealed ? MatchWording::verdict(view) : MatchWording::reminder(*view.outcome),
            QString::fromStdString(view.outcome->explanation));
    } else if (view.rival && view.leftOut > 0) {
        say({Icon::Warning, Hue::Amber, true}, MatchWording::leftOut(view), warning);
    } else if (!warning.isEmpty()) {
        say({Icon::Warning, Hue::Amber, true}, warning, tr("Trivia's start screen lists each one and its cause."));
    } else {
        say({}, QString::fromStdString(view.title),
            tr("Pick a choice with a click or its number key. Send a typed answer with %1.")
                .arg(keyName(Qt::Key_Enter)));
    }
}

void OutcomeStrip::setScale(int textPixels, int tallest) {
    pixels_ = textPixels;
    tallest_ = tallest;
    fitHeight();
}

void OutcomeStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Tone& tone = theme().tone(look_.hue);
    paintPanel(painter, rect(), radius::card, look_.loud ? tone.soft : theme().sunken,
               look_.loud ? QPen(tone.strong, 2) : QPen(Qt::NoPen));
    const qreal size = 2.4 * pixels_;
    paintDisc(painter, QRectF(pixels_, (height() - size) / 2, size, size), look_.icon,
              look_.loud ? tone : Tone{.strong = theme().surface, .onStrong = tone.strong});
}

void OutcomeStrip::resizeEvent(QResizeEvent* event) {
    area_->setGeometry(textBox());
    if (event->size().width() != event->oldSize().width()) {
        fitHeight();
    }
}

OutcomeStrip::Look OutcomeStrip::lookOf(const Outcome& outcome, bool loud) {
    if (!outcome.first) {
        return {Icon::Clock, Hue::Amber, loud};
    }
    if (outcome.first->by == Who::Rival) {
        return {Icon::Person, outcome.first->right ? Hue::Amber : Hue::Green, loud};
    }
    if (!MatchWording::shortfall(*outcome.first).isEmpty()) {
        return {Icon::Cross, Hue::Orange, loud};
    }
    return outcome.first->right ? Look{Icon::Check, Hue::Green, loud} : Look{Icon::Cross, Hue::Red, loud};
}

void OutcomeStrip::say(const Look& look, const QString& headline, const QString& detail) {
    if (detail != detail_->text()) {
        area_->rewind();
    }
    look_ = look;
    headline_->setText(headline);
    headline_->setHue(look.loud ? std::optional(look.hue) : std::nullopt);
    detail_->setText(detail);
    detail_->setVisible(!detail.isEmpty());
    fitHeight();
    update();
}

// Most texts fit the least height, so that the question above does not move.
void OutcomeStrip::fitHeight() {
    headline_->setFont(look_.loud ? pixelFont(1.15 * pixels_) : pixelFont(pixels_, QFont::DemiBold));
    detail_->setFont(pixelFont(pixels_, QFont::Normal));
    const int textWidth = textBox().width();
    const int text =
        headline_->heightForWidth(textWidth) + (detail_->isHidden() ? 0 : detail_->heightForWidth(textWidth));
    const int needed = text + 2 * spacing::small;
    const int least = 5 * pixels_;
    setFixedHeight(std::clamp(needed, least, std::max(least, tallest_)));
    area_->setTabStop(text > textBox().height() ? tr("Explanation") : QString());
}

QRect OutcomeStrip::textBox() const {
    return rect().adjusted(4 * pixels_, spacing::tiny, -spacing::small, -spacing::tiny);
}

} // namespace triada::trivia
