#pragma once

#include "ui/trivia/editor/content_field.h"
#include "ui/trivia/editor/formula_panel.h"

namespace triada::trivia {

// The bar over the form. Its tools act on the field of the form that last had the keyboard.
class TextTools : public QWidget {
    Q_OBJECT

public:
    // Until another field is used, they act on `wording`.
    TextTools(QWidget& form, ContentField& wording);

    // Where a picture goes: the choice or passage being written, or else the question.
    [[nodiscard]] ContentField& pictureTarget() const;
    // Another question shows.
    void reset();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct StyleButton {
        QPushButton* button;
        std::function<bool(const TextStyle&)> isOn;
    };

    [[nodiscard]] QLayout* makeStyleButtons();
    void follow(QWidget* field);
    [[nodiscard]] RichField& richTarget() const;
    void insertSymbol(const QString& symbol);
    void openFormula();
    void refresh();

    QWidget& form_;
    ContentField& wording_;
    QPointer<QWidget> field_;
    std::vector<StyleButton> styles_;
    QPushButton* symbolsButton_ = makeIconButton("showSymbols", tr("Symbols"), Icon::Symbol);
    QPushButton* formulaButton_ = makeButton("addFormula", tr("Formula"), Icon::None, ButtonRole::Quiet);
    QPushButton* pictureButton_ = makeButton("choosePicture", tr("Picture"), Icon::None, ButtonRole::Quiet);
    Palette* symbols_ = new Palette(Palette::Kind::Symbols);
    FormulaPanel* formula_ = new FormulaPanel;
};

} // namespace triada::trivia
