#pragma once

#include "services/editing/edited_bank.h"
#include "ui/common/scrolling_column.h"
#include "ui/trivia/editor/question_form.h"
#include "ui/trivia/editor/question_preview.h"

namespace triada::trivia {

// The current question: its form, its preview and its problems. The first two take turns unless both fit.
class QuestionPane : public QWidget {
    Q_OBJECT

public:
    explicit QuestionPane(EditedBank& bank);

    void setQuestion(int index); // -1 for none.
    void focusForm();
    // The pane has no focus proxy: Tab would follow one even into a hidden form.
    [[nodiscard]] QWidget* form() const { return form_; }
    [[nodiscard]] bool hasQuestion() const { return index_ >= 0; }
    void loadPicture(const QString& path) { form_->picture().load(path); }

signals:
    void questionRequested(int index);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void arrange();
    void display();
    void showProblems(const BankEntry& entry);
    void showAdvice(const BankEntry& entry);

    EditedBank& bank_;
    int index_ = -1;
    Label* heading_ = new Label({}, TextRole::Heading);
    QPushButton* previewButton_ = makeButton("showPreview", tr("Preview"), Icon::Eye);
    QuestionForm* form_;
    ScrollingColumn* formArea_;
    QuestionPreview* preview_ = new QuestionPreview;
    Label* nothing_ = new Label({}, TextRole::Muted);
    Notice* problems_ = new Notice("questionProblems");
    QPushButton* settle_ = makeButton("settle", tr("Keep as shown"));
    Notice* advice_ = new Notice("questionAdvice");
    QPushButton* seeDuplicate_ = makeButton("seeDuplicate", tr("See it"));
};

} // namespace triada::trivia
