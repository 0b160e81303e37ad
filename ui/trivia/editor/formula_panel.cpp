#include "ui/trivia/editor/formula_panel.h"

#include "services/wording/formula_fault_text.h"
#include "ui/common/keys.h"

#include <QApplication>
#include <QKeyEvent>

namespace triada::trivia {

FormulaPanel::FormulaPanel() {
    setObjectName("formulaPanel");
    source_->setAccessibleName(tr("Formula"));
    source_->installEventFilter(this);
    preview_->setObjectName("formulaPreview");
    preview_->setAlignment(Qt::AlignCenter);
    large_->setToolTip(tr("Larger, and on a line of its own if it ends its line"));
    auto* previewArea = new Scroller(preview_);
    previewArea->setFixedHeight(3 * fontMetrics().height());
    QPushButton* done = makeButton("formulaDone", tr("Done"), Icon::Check);
    column().setContentsMargins(spacing::small, spacing::tiny, spacing::small, spacing::tiny);
    column().setSpacing(spacing::tiny);
    column().addLayout(makeRow({{source_, 1}, {previewArea, 1}}));
    column().addWidget(shapes_);
    column().addLayout(makeRow({{hint_, 1}, large_, done}));
    hide();

    const auto apply = [this] {
        showFormula();
        if (field_ != nullptr) {
            field_->putFormula(formula());
        }
    };
    connect(source_, &LineField::typed, this, apply);
    connect(large_, &QCheckBox::clicked, this, apply);
    connect(shapes_, &Palette::picked, this, &FormulaPanel::insertShape);
    connect(source_, &QLineEdit::returnPressed, this, &FormulaPanel::finish);
    connect(done, &QPushButton::clicked, this, &FormulaPanel::finish);
    whenFocusArrives(*this, [this](QWidget& now) {
        if (now.window() == window() && !isAncestorOf(&now)) {
            hide();
        }
    });
}

void FormulaPanel::open(RichField& field) {
    hide();
    const Run found = field.pickFormula();
    source_->display(found.text);
    large_->setChecked(found.kind == RunKind::DisplayFormula);
    field.putFormula(found); // Words that were selected become a formula.
    field_ = &field;
    // After an undo or a change of question, the field no longer has this formula selected.
    connect(&field, &RichField::replaced, this, &FormulaPanel::finish);
    showFormula();
    show();
    source_->setFocus();
    source_->setCursorPosition(0);
    goToNextSlot();
}

void FormulaPanel::finish() {
    if (field_ != nullptr && field_->isVisible()) {
        QTextCursor cursor = field_->textCursor();
        cursor.clearSelection();
        field_->setTextCursor(cursor);
        field_->setFocus();
    }
    hide();
}

bool FormulaPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab && goToNextSlot();
}

void FormulaPanel::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? finish() : Card::keyPressEvent(event);
}

void FormulaPanel::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && field_ != nullptr) {
        std::exchange(field_, nullptr)->disconnect(this);
        hide(); // Also when it is the page that hides: it must not come back with no field.
    }
}

Run FormulaPanel::formula() const {
    return {
        source_->text().trimmed().toStdString(), {}, large_->isChecked() ? RunKind::DisplayFormula : RunKind::Formula};
}

void FormulaPanel::insertShape(QString shape) {
    const QString selected = source_->selectedText();
    const int start = selected.isEmpty() ? source_->cursorPosition() : source_->selectionStart();
    const bool hasSlots = shape.contains(formulaSlot);
    if (hasSlots && !selected.isEmpty()) {
        shape.replace(shape.indexOf(formulaSlot), 1, selected);
    }
    // A script picked right after a letter, a digit or a bracket belongs to that.
    const QChar before = start > 0 ? source_->text().at(start - 1) : QChar();
    if (selected.isEmpty() && shape.startsWith(u"{□}") && (before.isLetterOrNumber() || before == u')')) {
        shape.remove(0, 3);
    }
    source_->insert(shape);
    source_->setFocus();
    if (shape.contains(formulaSlot)) {
        source_->setCursorPosition(start);
        goToNextSlot();
    }
}

// After the last slot comes the end of the formula. False if the cursor is there already.
bool FormulaPanel::goToNextSlot() {
    const QString text = source_->text();
    const int position = source_->cursorPosition();
    if (const qsizetype slot = text.indexOf(formulaSlot, position); slot >= 0) {
        source_->setSelection(static_cast<int>(slot), 1);
    } else {
        source_->end(false);
    }
    return position < text.size();
}

void FormulaPanel::showFormula() {
    const Run shown = formula();
    const auto parsed = parseFormula(shown.text);
    const bool understood = shown.text.empty() || parsed;
    preview_->setText(parsed ? QString::fromStdString(RichText({shown}).packed()) : QString());
    hint_->setHue(understood ? std::nullopt : std::optional(Hue::Amber));
    hint_->setText(understood ? tr("Fill in each □. %1 goes to the next.").arg(keyName(Qt::Key_Tab))
                              : describe(parsed.error()));
}

} // namespace triada::trivia
