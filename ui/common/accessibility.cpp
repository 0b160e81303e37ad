#include "ui/common/accessibility.h"

#include <QAccessibleWidget>
#include <QMouseEvent>

#include <map>

namespace triada {
namespace {

class AccessibleCell final : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleCell(CellWidget& owner, int cell) : owner_(owner), cell_(cell) {}

    [[nodiscard]] int cell() const { return cell_; }

    [[nodiscard]] bool isValid() const override { return cell_ < owner_.cellCount(); }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QWindow* window() const override { return parent()->window(); }
    [[nodiscard]] QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(&owner_);
    }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && isValid() ? owner_.cellName(cell_) : QString();
    }

    [[nodiscard]] QRect rect() const override {
        return isValid() ? owner_.cellRect(cell_).translated(owner_.mapToGlobal(QPoint())) : QRect();
    }

    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State flags;
        flags.invisible = !owner_.isVisible();
        flags.focusable = true;
        flags.focused = owner_.hasFocus() && owner_.currentCell() == cell_;
        return flags;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }

    [[nodiscard]] QStringList actionNames() const override { return {pressAction()}; }
    [[nodiscard]] QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }

    void doAction(const QString& action) override {
        if (action == pressAction() && isValid() && owner_.isEnabled()) {
            owner_.activateCell(cell_);
        }
    }

private:
    CellWidget& owner_;
    int cell_;
};

class AccessibleCells final : public QAccessibleWidget {
public:
    explicit AccessibleCells(CellWidget& owner) : QAccessibleWidget(&owner, QAccessible::List), owner_(owner) {}

    ~AccessibleCells() override {
        for (const auto& [cell, id] : ids_) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    [[nodiscard]] int childCount() const override { return isValid() ? owner_.cellCount() : 0; }

    [[nodiscard]] QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount()) {
            return nullptr;
        }
        // Qt drops a cell's interface once it is no longer valid, as when a board shrinks.
        if (QAccessible::accessibleInterface(ids_[index]) == nullptr) {
            ids_[index] = QAccessible::registerAccessibleInterface(new AccessibleCell(owner_, index));
        }
        return QAccessible::accessibleInterface(ids_[index]);
    }

    [[nodiscard]] int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell != nullptr ? cell->cell() : -1;
    }

    [[nodiscard]] QAccessibleInterface* focusChild() const override {
        return isValid() && owner_.hasFocus() ? child(owner_.currentCell()) : nullptr;
    }

private:
    CellWidget& owner_;
    mutable std::map<int, QAccessible::Id> ids_;
};

constexpr auto heraldName = "announcement";
// Qt has announcements from 6.8. Before that, screen readers speak the name of a notification that appears.
constexpr auto heraldRole =
    QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) ? QAccessible::StaticText : QAccessible::Notification;

QAccessibleInterface* makeInterface(const QString& /*className*/, QObject* object) {
    if (object != nullptr && object->objectName() == heraldName) {
        return new QAccessibleWidget(static_cast<QWidget*>(object), heraldRole);
    }
    auto* owner = qobject_cast<CellWidget*>(object);
    return owner != nullptr ? new AccessibleCells(*owner) : nullptr;
}

// An invisible dot that holds the last announcement, so that it can also be read again.
QWidget& heraldOf(QWidget& window) {
    auto* herald = window.findChild<QWidget*>(heraldName, Qt::FindDirectChildrenOnly);
    if (herald == nullptr) {
        QAccessible::installFactory(makeInterface);
        herald = new QWidget;
        herald->setObjectName(heraldName);
        herald->setParent(&window);
        herald->setGeometry(0, 0, 1, 1);
    }
    return *herald;
}

} // namespace

void announce(QWidget& source, const QString& text) {
    QWidget& herald = heraldOf(*source.window());
    herald.hide();
    herald.setAccessibleName(text);
    herald.show();
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&source, text);
#else
    QAccessibleEvent event(&herald, QAccessible::Alert);
#endif
    QAccessible::updateAccessibility(&event);
}

CellWidget::CellWidget(QWidget* parent) : QWidget(parent) {
    QAccessible::installFactory(makeInterface); // Qt ignores a repeat.
}

void CellWidget::mousePressEvent(QMouseEvent* event) {
    for (int cell = 0; cell < cellCount() && event->button() == Qt::LeftButton; ++cell) {
        if (cellRect(cell).contains(event->pos())) {
            activateCell(cell);
            break;
        }
    }
    QWidget::mousePressEvent(event);
}

void CellWidget::announceCurrentCell() {
    if (!QAccessible::isActive() || !hasFocus() || currentCell() < 0) {
        return;
    }
    QAccessibleEvent focus(this, QAccessible::Focus);
    focus.setChild(currentCell());
    QAccessible::updateAccessibility(&focus);
}

} // namespace triada
