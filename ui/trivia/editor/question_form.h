#pragma once

#include "ui/trivia/editor/answer_forms.h"
#include "ui/trivia/editor/filing_fields.h"
#include "ui/trivia/editor/passage_field.h"

#include <set>

namespace triada::trivia {

// The fields of one question, or those that several can be given at once.
class QuestionForm : public QWidget {
    Q_OBJECT

public:
    explicit QuestionForm(EditedBank& bank);

    // With none it takes no changes.
    void display(const Selection& questions);
    void abandonPictures();
    [[nodiscard]] ContentField& wording() const { return *wording_; }
    [[nodiscard]] const Binding<Draft>& draft() const { return draft_; }

private:
    void addAnswerForm(QuestionType type);
    void orderTabs();

    EditedBank& bank_;
    Selection questions_;
    Viewers<Draft> viewers_;
    Binding<Draft> draft_;
    ContentField* wording_;
    QVBoxLayout* answersLayout_ = makeColumn({}, 0);
    std::set<QuestionType> typesSeen_; // The form for each type is made when it is first needed.
    QWidget* ownFields_;
    Label* severalHint_ = new Label(tr("What you set here changes all of them."), TextRole::Muted);
    FilingFields* filing_;
    PassageField* passage_;
    qsizetype tabStopCount_ = 0;
};

} // namespace triada::trivia
