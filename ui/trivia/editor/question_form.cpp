#include "ui/trivia/editor/question_form.h"

#include "services/editing/draft_changes.h"

namespace triada::trivia {
namespace {

void collectTabStops(const QLayout& layout, QWidgetList& stops) {
    for (int index = 0; index < layout.count(); ++index) {
        QWidget* widget = layout.itemAt(index)->widget();
        if (widget != nullptr && widget->focusPolicy() != Qt::NoFocus) {
            stops << widget;
        } else if (const QLayout* inner = widget != nullptr ? widget->layout() : layout.itemAt(index)->layout()) {
            collectTabStops(*inner, stops);
        }
    }
}

} // namespace

QuestionForm::QuestionForm(EditedBank& bank)
    : bank_(bank), edit_([this](const QString& field, const Change<Draft>& change) {
          if (!questions_.empty()) {
              bank_.edit(Selection(questions_), change, field);
          }
      }) {
    const Editor<Prompt> prompt = partOf(edit_, &Draft::prompt);
    auto* text = new RichField("wording", tr("What do you want to ask?"), RichField::Shape::Paragraph);
    text->setAccessibleName(tr("Question"));
    connect(text, &RichField::typed, this, [this, text](const std::string& packed) {
        edit_(text->objectName(), [&](Draft& draft) { setWording(draft, packed, text->gaps()); });
    });
    wording_ = new ContentField(text, contentOf(prompt));
    explanation_ =
        bound(new RichField("explanation", tr("Shown with the answer (optional)"), RichField::Shape::Paragraph),
              partOf(prompt, &Prompt::explanation));
    filing_ = new FilingFields(bank, prompt);
    passage_ = new PassageField(bank);
    ownFields_ = makeBox(makeColumn({wording_, makeBox(answersLayout_), makeField(tr("Explanation"), explanation_)}));
    setLayout(makeColumn(
        {severalHint_, passage_, ownFields_, filing_, makeBox(makeRow({passage_->addButton(), nullptr})), nullptr}));
    severalHint_->hide();
    setFocusProxy(text);
}

void QuestionForm::display(const Selection& questions) {
    questions_ = questions;
    if (questions.empty()) {
        return;
    }
    const bool single = questions.size() == 1;
    setFocusProxy(single ? static_cast<QWidget*>(&wording_->text()) : filing_);
    ownFields_->setVisible(single);
    severalHint_->setVisible(!single);
    if (single) {
        displayOne(bank_.at(questions.front()).draft);
    }
    filing_->display(questions);
    passage_->display(questions);
    orderTabs();
}

void QuestionForm::abandonPictures() {
    for (ContentField* field : findChildren<ContentField*>()) {
        field->abandonPicture();
    }
}

void QuestionForm::displayOne(const Draft& draft) {
    wording_->display(contentIn(draft.prompt), hasGaps(draft) ? draft.gaps : std::vector<Gap>());
    AnswerForm*& answers = answerForms_[draft.type];
    if (answers == nullptr) {
        answers = makeAnswerForm(draft.type, edit_, wording_->text());
        answersLayout_->addWidget(answers);
    }
    answers->display(draft);
    for (const auto& [type, form] : answerForms_) {
        form->setVisible(form == answers);
    }
    explanation_->display(draft.prompt.explanation);
}

// Qt puts a new row last for Tab, wherever it shows.
void QuestionForm::orderTabs() {
    QWidgetList stops;
    collectTabStops(*layout(), stops);
    if (std::exchange(tabStopCount_, stops.size()) != stops.size()) {
        for (qsizetype next = 1; next < stops.size(); ++next) {
            setTabOrder(stops[next - 1], stops[next]);
        }
    }
}

} // namespace triada::trivia
