#pragma once

#include "ui/common/segmented.h"
#include "ui/trivia/editor/answer_rows.h"
#include "ui/trivia/editor/picture_field.h"

#include <QCheckBox>
#include <QStringListModel>

namespace triada::trivia {

// The fields of one question. It keeps no draft: it asks for each change, and is then shown the result.
class QuestionForm : public QWidget {
    Q_OBJECT

public:
    explicit QuestionForm(const DraftEditor& edit);

    void display(const Draft& draft);
    void offerCategories(const QStringList& categories) { categories_.setStringList(categories); }
    [[nodiscard]] PictureField& picture() const { return *picture_; }

private:
    void layOut();
    void connectFields();

    DraftEditor edit_;
    bool displaying_ = false;
    QStringListModel categories_;
    Segmented* type_ = new Segmented("type", {tr("Choices"), tr("A number"), tr("A text")});
    ParagraphField* text_ = new ParagraphField("wording", tr("What do you want to ask?"));
    QCheckBox* shuffle_ = new QCheckBox(tr("Shuffle the choices"));
    QCheckBox* exact_ = new QCheckBox(tr("Exact capitals and accents"));
    AnswerRows* answers_;
    LineField* unit_ = new LineField("unit", tr("km, °C, years… (optional)"));
    QWidget* unitField_ = makeField(tr("Unit"), unit_);
    LineField* category_ = new LineField("category", tr("Optional"));
    DurationField* duration_ = new DurationField;
    ParagraphField* explanation_ = new ParagraphField("explanation", tr("Shown with the answer (optional)"));
    PictureField* picture_;
};

} // namespace triada::trivia
