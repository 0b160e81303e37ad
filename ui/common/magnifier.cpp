#include "ui/common/magnifier.h"

#include <QAbstractButton>
#include <QEvent>
#include <QLayout>

#include <algorithm>
#include <cmath>

namespace triada {
namespace {

constexpr auto magnificationProperty = "magnification";

void enlarge(QWidget& widget, qreal factor, bool hasOwnFont) {
    if (QFont font = widget.font(); hasOwnFont && font.pointSizeF() > 0) {
        font.setPointSizeF(font.pointSizeF() * factor);
        widget.setFont(font);
    }
    const auto limit = [factor](int pixels) { return pixels == QWIDGETSIZE_MAX ? pixels : qRound(pixels * factor); };
    const QSize least = widget.minimumSize() * factor;
    widget.setMaximumSize(limit(widget.maximumWidth()), limit(widget.maximumHeight()));
    widget.setMinimumSize(least);
    if (auto* button = qobject_cast<QAbstractButton*>(&widget)) {
        button->setIconSize(button->iconSize() * factor);
    }
}

class Magnifier final : public QObject {
public:
    explicit Magnifier(QWidget& page) : QObject(&page), page_(page) { page.installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool mayHaveNewParts = event->type() == QEvent::LayoutRequest && magnificationOf(page_) > 1;
        if (mayHaveNewParts || (watched == &page_ && event->type() == QEvent::Resize)) {
            follow();
        }
        return false;
    }

private:
    void follow() {
        magnify(page_, std::min(page_.width() / 1600.0, page_.height() / 900.0));
        for (QWidget* widget : magnificationOf(page_) > 1 ? page_.findChildren<QWidget*>() : QWidgetList()) {
            widget->installEventFilter(this);
        }
    }

    QWidget& page_;
};

} // namespace

void magnify(QWidget& root, qreal scale) {
    scale = std::max(1.0, std::floor(4 * scale) / 4);
    for (QObject* part : root.findChildren<QObject*>() + QObjectList{&root}) {
        const qreal factor = scale / magnificationOf(*part);
        if (factor == 1) {
            continue;
        }
        part->setProperty(magnificationProperty, scale);
        if (auto* widget = qobject_cast<QWidget*>(part)) {
            enlarge(*widget, factor, widget == &root || widget->testAttribute(Qt::WA_SetFont));
        } else if (auto* layout = qobject_cast<QLayout*>(part)) {
            layout->setContentsMargins(layout->contentsMargins() * factor);
            layout->setSpacing(qRound(layout->spacing() * factor));
        }
    }
}

void magnifyOnLargeScreens(QWidget& page) {
    new Magnifier(page);
}

qreal magnificationOf(const QObject& widgetOrLayout) {
    return std::max(1.0, widgetOrLayout.property(magnificationProperty).toReal());
}

} // namespace triada
