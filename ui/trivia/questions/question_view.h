#pragma once

#include "ui/trivia/questions/shown_question.h"

#include <QWidget>

namespace triada::trivia {

class AnswerPanel;
class TextCard;

// One question, with its passage and the controls that suit its type. Its text is as large as the space allows; what
// does not fit at the smallest size scrolls. It judges nothing, and takes the keyboard only when told to.
class QuestionView : public QWidget {
    Q_OBJECT

public:
    explicit QuestionView(QWidget* parent = nullptr);

    // It may be an unfinished draft's.
    void open(const ShownQuestion& question);
    // It takes no more answers. This player's reply, if any, stands out.
    void lock(const std::optional<Reply>& given = {});
    void reveal(const Reveal& reveal);

    void focusAnswer();
    // The choices' keys, the arrows, Enter, Page Up and Page Down. Returns whether it used the key.
    bool takeKey(const QKeyEvent& event);

    [[nodiscard]] QSize sizeHint() const override { return {640, 360}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {280, 200}; }

signals:
    void answered(const triada::trivia::Reply& reply); // Always readable.

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    // The heights that the text and the controls need with the text at one size.
    struct Fit {
        int pixels = 0;
        int answerPixels = 0;
        int card = 0;
        int answers = 0;

        [[nodiscard]] int gap() const { return answers > 0 ? answerPixels * 2 / 3 : 0; }
        [[nodiscard]] int height() const { return card + gap() + answers; }
    };

    [[nodiscard]] AnswerPanel* makePanel(const ShownQuestion& question);
    [[nodiscard]] Fit largestFit(QSize room) const;
    [[nodiscard]] int answersHeight(const Fit& fit, QSize room) const;
    [[nodiscard]] QRect arrangePassage();
    void arrange();
    bool shrinkPictures();
    void holdFocus();

    TextCard* passage_;
    TextCard* stem_;
    AnswerPanel* panel_ = nullptr;
};

} // namespace triada::trivia
