#include "ui/trivia/editor/row_list.h"

#include <algorithm>

namespace triada::trivia {

RowList::RowList(ListSpec spec)
    : spec_(std::move(spec)),
      caption_(new Label(spec_.caption, TextRole::Caption)),
      add_(makeButton(spec_.prefix + "addAnswer", spec_.addition, Icon::Plus, ButtonRole::Quiet)),
      footer_(makeRow({add_, nullptr})) {
    setLayout(makeColumn({caption_, lineLayout_, footer_}, spacing::tiny));
    add_->setVisible(!spec_.addition.isEmpty());
    connect(add_, &QPushButton::clicked, this, [this] {
        append_();
        focusRow(shown_ - 1);
    });
}

// A faulty file may have more than fit, and those show as these are removed.
void RowList::showRows(int count) {
    const int shown = std::min(count, spec_.most);
    if (std::exchange(shown_, shown) == shown) {
        return;
    }
    while (std::ssize(lines_) < shown) {
        addLine();
    }
    for (int index = 0; index < std::ssize(lines_); ++index) {
        const Line& line = lines_[index];
        line.box->setVisible(index < shown);
        line.up->setEnabled(index > 0);
        line.down->setEnabled(index + 1 < shown);
        line.remove->setEnabled(shown > spec_.fewest);
    }
    caption_->setVisible(shown > 0 && !spec_.caption.isEmpty());
    add_->setEnabled(shown < spec_.most);
}

void RowList::addLine() {
    const auto index = static_cast<int>(lines_.size());
    const auto goOn = [this, index] { index + 1 < shown_ ? focusRow(index + 1) : add_->click(); };
    const RowPlace place{spec_.prefix, index, spec_.item.arg(index + 1), goOn};
    Line line{nullptr, makeContent_(place),
              makeIconButton(place.name("raise"), tr("Move up: %1").arg(place.label), Icon::Up),
              makeIconButton(place.name("lower"), tr("Move down: %1").arg(place.label), Icon::Down),
              makeIconButton(place.name("removeAnswer"), tr("Remove: %1").arg(place.label), Icon::Cross)};
    QHBoxLayout* row = makeRow({{line.content, 1}}, 0);
    row->addSpacing(spacing::tiny);
    for (QPushButton* button : {line.up, line.down, line.remove}) {
        row->addWidget(button, 0, Qt::AlignTop);
    }
    line.box = makeBox(row);
    line.up->setVisible(spec_.ordered);
    line.down->setVisible(spec_.ordered);
    line.remove->setVisible(!spec_.addition.isEmpty());
    lineLayout_->addWidget(line.box);
    lines_.push_back(line);

    connect(line.remove, &QPushButton::clicked, this, [this, index] {
        erase_(index);
        focusRow(std::min(index, shown_ - 1));
    });
    for (const auto& [button, target] : {std::pair(line.up, index - 1), {line.down, index + 1}}) {
        connect(button, &QPushButton::clicked, this, [this, index, target = target] {
            swapWithNext_(std::min(index, target));
            // The keyboard follows the item, so that the same key moves it on.
            QPushButton* same = target < index ? lines_[target].up : lines_[target].down;
            same->isEnabled() ? same->setFocus() : focusRow(target);
        });
    }
}

void RowList::focusRow(int index) {
    QWidget* target = index >= 0 ? lines_[index].content : add_;
    target->setFocus(Qt::TabFocusReason);
}

} // namespace triada::trivia
