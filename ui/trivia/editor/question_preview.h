#pragma once

#include "services/editing/bank_entry.h"
#include "ui/trivia/questions/question_view.h"
#include "ui/trivia/questions/wrapped_text.h"

namespace triada::trivia {

// A question in the game's own widget. It can be answered, and is judged as in a game.
class QuestionPreview : public QWidget {
    Q_OBJECT

public:
    explicit QuestionPreview(QWidget* parent = nullptr);

    void display(const Draft& draft);
    void focusAnswer() { view_->focusAnswer(); }

protected:
    void showEvent(QShowEvent* /*event*/) override { ask(); }

private:
    void ask();
    void reveal(const std::optional<Reply>& given);

    Draft draft_;
    bool revealed_ = false;
    Label* heading_ = new Label({}, TextRole::Muted);
    QuestionView* view_ = new QuestionView;
    WrappedLabel* explanation_ = new WrappedLabel;
    Scroller* explanationArea_ = new Scroller(explanation_);
    QPushButton* toggle_ = makeButton("revealAnswer", {});
};

} // namespace triada::trivia
