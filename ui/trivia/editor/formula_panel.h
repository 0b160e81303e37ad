#pragma once

#include "ui/trivia/editor/fields.h"
#include "ui/trivia/editor/palette.h"
#include "ui/trivia/editor/rich_field.h"
#include "ui/trivia/questions/wrapped_text.h"

#include <QPointer>

namespace triada::trivia {

// Writes one formula of a text from templates. Each change goes into the text at once, so there is nothing to confirm.
class FormulaPanel : public Card {
    Q_OBJECT

public:
    FormulaPanel();

    // For the formula at the field's cursor, or a new one there.
    void open(RichField& field);
    void finish();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] Run formula() const;
    void insertShape(QString shape);
    bool goToNextSlot();
    void showFormula();

    QPointer<RichField> field_;
    LineField* source_ = new LineField("formulaSource", tr("Type, or pick a shape below"));
    WrappedLabel* preview_ = new WrappedLabel({}, TextRole::Heading);
    Palette* shapes_ = new Palette(Palette::Kind::FormulaShapes);
    Label* hint_ = new Label({}, TextRole::Caption);
    QCheckBox* large_ = makeCheckBox("largeFormula", tr("Large"));
};

} // namespace triada::trivia
