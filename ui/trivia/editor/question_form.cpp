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

QuestionForm::QuestionForm(EditedBank& bank) : bank_(bank) {
    draft_ = {
        [this](const QString& field, const Change<Draft>& change) { bank_.edit(Selection(questions_), change, field); },
        viewers_.watch()};
    const Binding<Prompt> prompt = partOf(draft_, &Draft::prompt);
    auto* text = new RichField("wording", tr("What do you want to ask?"), RichField::Shape::Paragraph);
    text->setAccessibleName(tr("Question"));
    connect(text, &RichField::typed, this, [this, text](const std::string& packed) {
        draft_.edit(text->objectName(), [&](Draft& draft) {
            draft.prompt.text = packed;
            if (hasGaps(draft)) {
                draft.gaps = text->gaps();
            }
        });
    });
    draft_.watch([text](const Draft& draft) {
        text->display(draft.prompt.text, hasGaps(draft) ? draft.gaps : std::vector<Gap>());
    });
    wording_ = new ContentField(text, prompt);
    RichField* explanation =
        bound(new RichField("explanation", tr("Shown with the answer (optional)"), RichField::Shape::Paragraph),
              partOf(prompt, &Prompt::explanation));
    filing_ = new FilingFields(bank, prompt);
    passage_ = new PassageField(bank);
    ownFields_ = makeBox(makeColumn({wording_, makeBox(answersLayout_), makeField(tr("Explanation"), explanation)}));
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
        const Draft& draft = bank_.at(questions.front()).draft;
        if (typesSeen_.insert(draft.type).second) {
            addAnswerForm(draft.type);
        }
        viewers_.show(draft);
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

// While it is hidden it is shown nothing, which would cost every key press its time.
void QuestionForm::addAnswerForm(QuestionType type) {
    const auto watch = [this, type](const Viewer<Draft>& viewer) {
        draft_.watch([type, viewer](const Draft& draft) {
            if (draft.type == type) {
                viewer(draft);
            }
        });
    };
    QWidget* form = makeAnswerForm(type, {draft_.edit, watch}, wording_->text());
    answersLayout_->addWidget(form);
    draft_.watch([form, type](const Draft& draft) { form->setVisible(draft.type == type); });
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
