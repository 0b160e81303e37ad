#include "ui/trivia/editor/shortcuts.h"

#include "ui/common/controls.h"
#include "ui/common/keys.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QShortcut>

#include <algorithm>

namespace triada::trivia {

void bindKeys(QPushButton& button, const QList<QKeySequence>& keys) {
    auto* shortcut = new QShortcut(&button);
    shortcut->setKeys(keys);
    QObject::connect(shortcut, &QShortcut::activated, &button, &QPushButton::click);
    const QString name = button.text().isEmpty() ? button.accessibleName() : button.text();
    button.setToolTip(withKey(name, keys.front()));
}

ShortcutsFirst::ShortcutsFirst(QWidget& page) : page_(page) {
    whenFocusArrives(*this, [this](QWidget& now) {
        if (page_.isAncestorOf(&now)) {
            now.installEventFilter(this);
        }
    });
}

bool ShortcutsFirst::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const QKeySequence keys(static_cast<QKeyEvent*>(event)->keyCombination());
    return std::ranges::any_of(page_.findChildren<QShortcut*>(), [&](const QShortcut* shortcut) {
        return shortcut->context() == Qt::WindowShortcut && shortcut->keys().contains(keys);
    });
}

} // namespace triada::trivia
