#pragma once

#include "ui/common/controls.h"
#include "ui/trivia/questions/question_view.h"

namespace triada::trivia {

// A question that has no right choice yet, as players will see it. Answering it supplies the key.
class KeyView : public QWidget {
    Q_OBJECT

public:
    KeyView();

    // `left` counts this question too.
    void display(const Draft& draft, int left);
    void focusAnswer() { view_->focusAnswer(); }

signals:
    void answered(const triada::trivia::Reply& reply);
    void skipped();
    void stopped();

private:
    Label* hint_ = new Label({}, TextRole::Strong);
    QPushButton* skip_ = makeButton("skipKey", tr("Skip"));
    QuestionView* view_ = new QuestionView;
};

} // namespace triada::trivia
