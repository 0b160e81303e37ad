#include "ui/trivia/editor/question_form.h"

#include "services/editing/draft_changes.h"

#include <QCompleter>
#include <QScopedValueRollback>

namespace triada::trivia {

QuestionForm::QuestionForm(const DraftEditor& edit)
    : edit_([this, edit](const QString& field, const std::function<void(Draft&)>& change) {
          if (!displaying_) {
              edit(field, change);
          }
      }),
      answers_(new AnswerRows(edit_, makeBox(makeRow({shuffle_, exact_})))),
      picture_(new PictureField(edit_)) {
    auto* completer = new QCompleter(&categories_, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    category_->setCompleter(completer);
    layOut();
    connectFields();
}

void QuestionForm::layOut() {
    type_->setAccessibleName(tr("Answered with"));
    shuffle_->setObjectName("shuffle");
    exact_->setObjectName("exact");
    QWidget* category = makeField(tr("Category"), category_);
    QHBoxLayout* filing = makeRow({category, makeField(tr("Time"), duration_)}, spacing::medium);
    filing->setStretchFactor(category, 1);
    QVBoxLayout* answers = makeColumn({answers_, unitField_}, spacing::tiny);
    setLayout(makeColumn({type_, makeField(tr("Question"), text_), makeBox(answers), makeBox(filing),
                          makeField(tr("Explanation"), explanation_), picture_, nullptr},
                         spacing::medium));
    setFocusProxy(text_);
}

void QuestionForm::connectFields() {
    const auto bindText = [this]<class Field>(Field* field, auto textOf) {
        connect(field, &Field::typed, this, [this, field, textOf](const std::string& text) {
            edit_(field->objectName(), [&](Draft& draft) { *textOf(draft) = text; });
        });
    };
    bindText(text_, [](Draft& draft) { return &draft.prompt.text; });
    bindText(category_, [](Draft& draft) { return &draft.prompt.category; });
    bindText(explanation_, [](Draft& draft) { return &draft.prompt.explanation; });
    bindText(unit_, [](Draft& draft) { return &draft.unit; });
    const auto bindFlag = [this](QCheckBox* box, bool Draft::* flag) {
        connect(box, &QCheckBox::toggled, this,
                [this, flag](bool checked) { edit_({}, [&](Draft& draft) { draft.*flag = checked; }); });
    };
    bindFlag(shuffle_, &Draft::shuffle);
    bindFlag(exact_, &Draft::exact);
    connect(type_, &Segmented::changed, this, [this](int type) {
        edit_({}, [type](Draft& draft) { changeType(draft, static_cast<QuestionType>(type)); });
    });
    connect(duration_, &QSpinBox::valueChanged, this, [this](int seconds) {
        edit_(duration_->objectName(), [&](Draft& draft) { draft.prompt.duration = std::chrono::seconds(seconds); });
    });
}

void QuestionForm::display(const Draft& draft) {
    const QScopedValueRollback quiet(displaying_, true);
    type_->choose(static_cast<int>(draft.type));
    text_->display(draft.prompt.text);
    answers_->display(draft);
    shuffle_->setVisible(draft.type == QuestionType::SingleChoice);
    shuffle_->setChecked(draft.shuffle);
    exact_->setVisible(draft.type == QuestionType::Textual);
    exact_->setChecked(draft.exact);
    unitField_->setVisible(draft.type == QuestionType::Numeric);
    unit_->display(draft.unit);
    category_->display(draft.prompt.category);
    explanation_->display(draft.prompt.explanation);
    picture_->display(draft.prompt);
    duration_->display(draft.prompt.duration);
}

} // namespace triada::trivia
