#include "tests/support/inspection.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QLabel>
#include <QScrollArea>

namespace triada::testing {
namespace {

void collectNames(QAccessibleInterface& node, QStringList& names) {
    if (node.state().invisible) {
        return;
    }
    if (const QString name = node.text(QAccessible::Name); !name.isEmpty()) {
        names << name;
    }
    for (int index = 0; index < node.childCount(); ++index) {
        if (QAccessibleInterface* child = node.child(index)) {
            collectNames(*child, names);
        }
    }
}

bool isTooSmall(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label != nullptr && label->wordWrap()) {
        return !label->text().isEmpty() && (label->heightForWidth(label->width()) > label->height() ||
                                            label->minimumSizeHint().width() > label->width());
    }
    const bool showsText =
        widget.inherits("QLabel") || widget.inherits("QAbstractButton") || widget.inherits("QComboBox");
    const QSize needed = widget.minimumSizeHint();
    return showsText && (needed.width() > widget.width() || needed.height() > widget.height());
}

bool sticksOut(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    if (const auto* area = qobject_cast<const QScrollArea*>(parent->parentWidget());
        area != nullptr && area->widget() == &widget) {
        return widget.width() > parent->width();
    }
    return !widget.size().isEmpty() && !parent->rect().contains(widget.geometry());
}

bool isPartOfAControl(const QWidget& widget) {
    for (const QWidget* parent = widget.parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
        if (parent->inherits("QComboBox") || parent->inherits("QAbstractSpinBox") || parent->inherits("QLineEdit") ||
            parent->inherits("QAbstractItemView")) {
            return true;
        }
    }
    return false;
}

bool lacksAName(QWidget& widget) {
    const bool isTabStop = (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
    return isTabStop && widget.accessibleName().isEmpty() &&
           QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty();
}

bool needsTheMouse(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return button != nullptr && button->focusPolicy() == Qt::NoFocus && button->shortcut().isEmpty();
}

// Tab stops at a visible widget and then follows its focus proxy, even to a widget that is hidden.
bool leadsToAHiddenWidget(const QWidget& widget) {
    const QWidget* target = &widget;
    while (target->focusProxy() != nullptr) {
        target = target->focusProxy();
    }
    return !target->isVisible();
}

} // namespace

QStringList accessibleNames(QWidget& window) {
    QStringList names;
    collectNames(*QAccessible::queryAccessibleInterface(&window), names);
    return names;
}

QStringList flawsOf(QWidget& window) {
    QStringList flaws;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->isWindow() || isPartOfAControl(*widget)) {
            continue;
        }
        const auto note = [&](bool found, const char* flaw) {
            if (found) {
                flaws << QString("%1 %2 “%3” %4")
                             .arg(widget->metaObject()->className(), widget->objectName(),
                                  widget->property("text").toString().left(40), flaw);
            }
        };
        note(isTooSmall(*widget), "is clipped");
        note(sticksOut(*widget), "sticks out of its parent");
        note(lacksAName(*widget), "has no accessible name");
        note(needsTheMouse(*widget), "is out of the keyboard's reach");
        note(leadsToAHiddenWidget(*widget), "gives the keyboard to a hidden widget");
    }
    return flaws;
}

} // namespace triada::testing
