#include "ui/common/overlay.h"

#include "ui/common/accessibility.h"
#include "ui/common/keys.h"

#include <QKeyEvent>

namespace triada {

Overlay::Overlay(const QString& title, QWidget* parent) : QWidget(parent), card_(new Card) {
    setAttribute(Qt::WA_NoMousePropagation);
    setAccessibleName(title);
    card_->column().setContentsMargins(spacing::large, spacing::large, spacing::large, spacing::large);
}

Overlay::Overlay(Prompt prompt, QWidget* parent) : Overlay(prompt.title, parent) {
    card_->setFixedWidth(560);
    card_->column().addWidget(new Label(prompt.title, TextRole::Title));
    QPushButton* cancel = makeButton("cancel", prompt.choices.empty() ? tr("Close") : tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &Overlay::dismissed);
    QHBoxLayout* buttons = makeRow({nullptr, cancel});
    for (Prompt::Choice& choice : prompt.choices) {
        QPushButton* button = makeButton(choice.name, choice.text, Icon::None, choice.role);
        connect(button, &QPushButton::clicked, this, [this, action = std::move(choice.action)] {
            emit dismissed();
            action();
        });
        buttons->addWidget(button);
    }
    card_->column().addWidget(new Label(prompt.text));
    card_->column().addLayout(buttons);
    QVBoxLayout* centred = makeColumn({nullptr, nullptr});
    centred->insertLayout(1, makeRow({nullptr, card_, nullptr}));
    setLayout(centred);
    firstFocus_ = cancel;
    announce(*this, prompt.title + ' ' + prompt.text);
}

bool Overlay::event(QEvent* event) {
    // No key may reach the shortcuts of the page behind. The one that quits is the window's.
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(static_cast<QKeyEvent*>(event)->keyCombination() != quitKeys);
        return true;
    }
    return QWidget::event(event);
}

void Overlay::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape || event->matches(QKeySequence::Back)) {
        emit dismissed();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Overlay::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), withAlpha(darkTheme().sunken, 0.62));
}

bool Overlay::focusNextPrevChild(bool next) {
    QWidget* candidate = focusWidget() != nullptr ? focusWidget() : firstFocus_;
    do {
        candidate = next ? candidate->nextInFocusChain() : candidate->previousInFocusChain();
    } while (!isAncestorOf(candidate) || (candidate->focusPolicy() & Qt::TabFocus) == 0 ||
             candidate->focusProxy() != nullptr);
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    candidate->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace triada
