#include "ui/trivia/editor/text_tools.h"

#include "ui/trivia/editor/shortcuts.h"

#include <QApplication>
#include <QKeyEvent>

namespace triada::trivia {

TextTools::TextTools(QWidget& form, ContentField& wording) : form_(form), wording_(wording) {
    QWidget* bar = makeBox(makeRow({makeStyleButtons(), symbolsButton_, formulaButton_, pictureButton_, nullptr}, 0));
    setLayout(makeColumn({bar, symbols_, formula_}, spacing::tiny));
    for (QPushButton* button : bar->findChildren<QPushButton*>()) {
        button->setFocusPolicy(Qt::TabFocus); // A click leaves the keyboard in the text.
    }
    symbols_->hide();
    symbolsButton_->setCheckable(true);
    bindKeys(*formulaButton_, {Qt::CTRL | Qt::Key_M});
    pictureButton_->setToolTip(tr("Adds a picture to the question, choice or passage that you are writing. You can "
                                  "also paste one, or drop it on the window."));
    connect(symbolsButton_, &QPushButton::toggled, this, [this](bool shown) {
        if (shown) {
            formula_->finish();
        }
        symbols_->setVisible(shown);
    });
    connect(symbols_, &Palette::picked, this, &TextTools::insertSymbol);
    connect(formulaButton_, &QPushButton::clicked, this,
            [this] { formula_->isVisible() ? formula_->finish() : openFormula(); });
    connect(pictureButton_, &QPushButton::clicked, this, [this] { pictureTarget().browsePicture(); });
    whenFocusArrives(*this, [this](QWidget& now) {
        if (form_.isAncestorOf(&now) && (now.inherits("QTextEdit") || qobject_cast<LineField*>(&now) != nullptr)) {
            follow(&now);
        }
    });
    follow(&wording_.text());
}

QLayout* TextTools::makeStyleButtons() {
    QHBoxLayout* row = makeRow({}, 0);
    const auto add = [&]<class Value>(QPushButton* button, QKeyCombination keys, Value TextStyle::* member, Value on) {
        button->setCheckable(true);
        bindKeys(*button, {keys});
        row->addWidget(button);
        styles_.push_back({button, [member, on](const TextStyle& style) { return style.*member == on; }});
        connect(button, &QPushButton::clicked, this, [this, member, on] {
            richTarget().setFocus();
            richTarget().changeStyle([&](TextStyle& style) { style.*member = style.*member == on ? Value() : on; });
            refresh();
        });
    };
    add(makeIconButton("bold", tr("Bold"), Icon::Bold), Qt::CTRL | Qt::Key_B, &TextStyle::bold, true);
    add(makeIconButton("italic", tr("Italic"), Icon::Italic), Qt::CTRL | Qt::Key_I, &TextStyle::italic, true);
    add(makeIconButton("underline", tr("Underline"), Icon::Underline), Qt::CTRL | Qt::Key_U, &TextStyle::underline,
        true);
    add(makeIconButton("raised", tr("Superscript"), Icon::Superscript), Qt::CTRL | Qt::Key_Period, &TextStyle::script,
        Script::Raised);
    add(makeIconButton("lowered", tr("Subscript"), Icon::Subscript), Qt::CTRL | Qt::Key_Comma, &TextStyle::script,
        Script::Lowered);
    add(makeIconButton("code", tr("Code"), Icon::Code), Qt::CTRL | Qt::Key_K, &TextStyle::code, true);
    return row;
}

ContentField& TextTools::pictureTarget() const {
    for (QWidget* part = field_; part != nullptr && part->isVisibleTo(&form_); part = part->parentWidget()) {
        if (auto* content = qobject_cast<ContentField*>(part)) {
            return *content;
        }
    }
    return wording_;
}

void TextTools::reset() {
    formula_->finish();
    if (!form_.isAncestorOf(window()->focusWidget())) {
        follow(&wording_.text());
    }
}

void TextTools::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && symbols_->hasFocus()) {
        richTarget().setFocus();
        symbolsButton_->setChecked(false);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void TextTools::follow(QWidget* field) {
    if (field_ != nullptr) {
        field_->disconnect(this);
    }
    field_ = field;
    if (const auto* rich = qobject_cast<RichField*>(field)) {
        connect(rich, &QTextEdit::currentCharFormatChanged, this, &TextTools::refresh);
        connect(rich, &RichField::formulaClicked, this, &TextTools::openFormula);
    }
    refresh();
}

RichField& TextTools::richTarget() const {
    auto* rich = qobject_cast<RichField*>(field_);
    return rich != nullptr && rich->isVisible() ? *rich : wording_.text();
}

void TextTools::insertSymbol(const QString& symbol) {
    if (auto* line = qobject_cast<LineField*>(field_); line != nullptr && line->isVisible()) {
        line->setFocus();
        line->insert(symbol);
    } else {
        richTarget().setFocus();
        richTarget().insertPlainText(symbol);
    }
}

void TextTools::openFormula() {
    symbolsButton_->setChecked(false);
    formula_->open(richTarget());
}

// What a player must type has no emphasis and no formulas.
void TextTools::refresh() {
    const bool isRich = qobject_cast<LineField*>(field_) == nullptr;
    for (const auto& [button, isOn] : styles_) {
        button->setEnabled(isRich);
        button->setChecked(isRich && isOn(richTarget().textStyle()));
    }
    formulaButton_->setEnabled(isRich);
}

} // namespace triada::trivia
