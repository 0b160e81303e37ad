#pragma once

#include "ui/common/scrolling_column.h"
#include "ui/trivia/editor/question_form.h"
#include "ui/trivia/editor/question_preview.h"
#include "ui/trivia/editor/text_tools.h"

namespace triada::trivia {

// The selected question: its form, its preview and its problems. The first two take turns unless both fit. While a
// key is being marked, a question that lacks one shows only its preview, which asks for it.
class QuestionPane : public QWidget {
    Q_OBJECT

public:
    explicit QuestionPane(EditedBank& bank);

    void setSelection(const Selection& questions);
    void focusForm();
    // From the selected question on. False if no question lacks its key.
    bool startMarking();
    // Starts only if one of the selected questions lacks it.
    void markSelected();

    // The pane has no focus proxy: Tab would follow one even into a hidden form.
    [[nodiscard]] QuestionForm& form() const { return *form_; }
    [[nodiscard]] bool hasOneQuestion() const { return questions_.size() == 1; }
    [[nodiscard]] ContentField& pictureTarget() const { return tools_->pictureTarget(); }

signals:
    void questionRequested(int index);
    void keyCompleted();
    void printRequested(const triada::trivia::Selection& questions);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void connectMarking();
    [[nodiscard]] bool asksForKey() const;
    bool markNext(int from);
    void arrange();
    void display();
    void showProblems();
    void showAdvice();

    EditedBank& bank_;
    Selection questions_;
    bool marking_ = false;
    Label* heading_ = new Label({}, TextRole::Heading);
    QComboBox* type_ = new QComboBox;
    QPushButton* previewButton_ = makeIconButton("showPreview", tr("Preview"), Icon::Eye, ButtonRole::Normal);
    QPushButton* print_ = makeButton("printSelected", tr("Print…"));
    QuestionForm* form_;
    TextTools* tools_;
    ScrollingColumn* formArea_;
    QWidget* writing_;
    QuestionPreview* preview_ = new QuestionPreview;
    Label* nothing_ = new Label({}, TextRole::Muted);
    Notice* problems_ = new Notice("questionProblems");
    QPushButton* settle_ = makeButton("settle", tr("Keep as shown"));
    QPushButton* mark_ = makeButton("markKey", tr("Mark the answers"));
    Notice* advice_ = new Notice("questionAdvice");
    QPushButton* seeDuplicate_ = makeButton("seeDuplicate", tr("See it"));
};

} // namespace triada::trivia
