#include "ui/common/notice.h"

#include "ui/common/accessibility.h"
#include "ui/common/painting.h"

#include <array>
#include <utility>

namespace triada {
namespace {

constexpr int noticeIconSize = 20;

std::pair<Hue, Icon> lookOf(Notice::Kind kind) {
    static constexpr std::array looks{std::pair{Hue::Blue, Icon::Info}, std::pair{Hue::Green, Icon::Check},
                                      std::pair{Hue::Amber, Icon::Warning}, std::pair{Hue::Red, Icon::Warning}};
    return looks[static_cast<std::size_t>(kind)];
}

} // namespace

Notice::Notice(const QString& name, QWidget* parent) : QWidget(parent) {
    setObjectName(name);
    QHBoxLayout* row = makeRow({{label_, 1}});
    row->setContentsMargins(noticeIconSize + 2 * spacing::medium, spacing::small, spacing::small, spacing::small);
    setLayout(row);
    label_->setMinimumHeight(noticeIconSize);
    hide();
}

void Notice::say(Kind kind, const QString& text) {
    const bool isNews = !text.isEmpty() && text != label_->text();
    kind_ = kind;
    label_->setText(text);
    // Without a parent, showing it would open a window; a layout shows it when it takes it in.
    if (parentWidget() != nullptr || text.isEmpty()) {
        setVisible(!text.isEmpty());
    } else {
        setAttribute(Qt::WA_WState_ExplicitShowHide, false);
    }
    update();
    if (isNews && isVisible()) {
        announce(*this, text);
    }
}

void Notice::addButton(QPushButton* button) {
    layout()->addWidget(button);
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const auto [hue, picture] = lookOf(kind_);
    paintPanel(painter, rect(), radius::control, theme().tone(hue).soft);
    paintIcon(painter, picture,
              QRectF(spacing::medium, (height() - noticeIconSize) / 2.0, noticeIconSize, noticeIconSize),
              theme().tone(hue).strong);
}

} // namespace triada
