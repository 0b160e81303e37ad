#pragma once

#include "ui/trivia/questions/question_view.h"
#include "ui/trivia/questions/wrapped_text.h"

namespace triada::trivia {

// A question in the game's own widget. It can be answered, and is judged as in a game. While a key is being marked,
// the answer is taken for the right one instead.
class QuestionPreview : public QWidget {
    Q_OBJECT

public:
    QuestionPreview();

    // `keysLeft` counts this question too, and is 0 unless its key is asked for.
    void display(const Draft& draft, int keysLeft);
    void focusAnswer() { view_->focusAnswer(); }

signals:
    void keyGiven(const triada::trivia::Reply& reply);
    void keySkipped();
    void markingStopped();

protected:
    void showEvent(QShowEvent* /*event*/) override { ask(); }

private:
    void ask();
    void reveal(const std::optional<Reply>& given);

    Draft draft_;
    int keysLeft_ = 0;
    bool revealed_ = false;
    Label* heading_ = new Label({}, TextRole::Muted);
    QPushButton* toggle_ = makeButton("revealAnswer", {});
    QWidget* previewBar_ = makeBox(makeRow({{heading_, 1}, toggle_}));
    Label* keyHint_ = new Label({}, TextRole::Strong);
    QPushButton* skip_ = makeButton("skipKey", tr("Skip"));
    QPushButton* stop_ = makeButton("stopMarking", tr("Edit it"), Icon::Edit);
    QWidget* keyBar_ = makeBox(makeRow({{keyHint_, 1}, skip_, stop_}));
    QuestionView* view_ = new QuestionView;
    WrappedLabel* explanation_ = new WrappedLabel;
    Scroller* explanationArea_ = new Scroller(explanation_);
};

} // namespace triada::trivia
