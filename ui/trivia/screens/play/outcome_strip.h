#pragma once

#include "core/trivia/match/view.h"
#include "ui/common/controls.h"

namespace triada::trivia {

class Scroller;

// Under the question: the verdict with its explanation, which stays there through the next question.
class OutcomeStrip : public QWidget {
    Q_OBJECT

public:
    struct Look {
        Icon icon = Icon::Info;
        Hue hue = Hue::Blue;
        bool loud = false;
    };

    explicit OutcomeStrip(QWidget* parent = nullptr);

    // Until the first question is judged it shows the warning, or else how to answer.
    void follow(const MatchView& view, const QString& warning);
    [[nodiscard]] static Look lookOf(const Outcome& outcome, bool loud);
    void say(const Look& look, const QString& headline, const QString& detail);
    void setScale(int textPixels, int tallest);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();
    [[nodiscard]] QRect textBox() const;

    Label* headline_;
    Label* detail_;
    Scroller* area_;
    Look look_;
    int pixels_ = 14;
    int tallest_ = 0;
};

} // namespace triada::trivia
