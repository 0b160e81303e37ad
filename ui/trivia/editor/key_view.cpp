#include "ui/trivia/editor/key_view.h"

#include "core/trivia/questions/dealt.h"

namespace triada::trivia {

KeyView::KeyView() {
    hint_->setObjectName("keyHint");
    QPushButton* stop = makeButton("stopMarking", tr("Edit it"), Icon::Edit);
    QHBoxLayout* top = makeRow({hint_, skip_, stop});
    top->setStretchFactor(hint_, 1);
    QVBoxLayout* column = makeColumn({makeBox(top), view_});
    column->setStretchFactor(view_, 1);
    setLayout(column);
    // Queued, since the next question replaces the button that was pressed.
    connect(view_, &QuestionView::answered, this, &KeyView::answered, Qt::QueuedConnection);
    connect(skip_, &QPushButton::clicked, this, &KeyView::skipped);
    connect(stop, &QPushButton::clicked, this, &KeyView::stopped);
}

void KeyView::display(const Draft& draft, int left) {
    hint_->setText(tr("Pick the right answer. %Ln question(s) to go.", nullptr, left));
    skip_->setEnabled(left > 1);
    view_->open(DealtQuestion::preview(draft).shown());
}

} // namespace triada::trivia
