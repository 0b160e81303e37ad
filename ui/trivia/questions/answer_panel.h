#pragma once

#include "ui/trivia/questions/answer_grid.h"
#include "ui/trivia/questions/shown_question.h"
#include "ui/trivia/questions/wrapped_text.h"

#include <vector>

namespace triada::trivia {

// The controls that answer one question. Each type has a panel of its own, made of grids of buttons that stand side by
// side and scroll. Unless one click answers, a bar beneath them holds a hint ("answerHint") and the button that sends
// the reply ("submit"). A panel judges nothing, and keeps back what is no answer.
class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    [[nodiscard]] int heightFor(int width, int textPixels) const;
    // How much more height it can put to good use.
    [[nodiscard]] virtual int spareHeightFor(int width, int textPixels) const;
    void arrange(const QRect& box, int textPixels);

    // Where the keyboard starts. Null where an Enter meant for the last question would pick something.
    [[nodiscard]] virtual QWidget* firstFocus() const { return nullptr; }
    // Gives the keyboard to the first button, if there is one.
    bool focusFirstButton();
    bool takeKey(const QKeyEvent& event);
    bool turnPage(bool forwards);

    // It takes no more answers. The reply is this player's, if one was given.
    virtual void lock(const std::optional<Reply>& given);
    // Only after lock().
    virtual void reveal(const Reveal& reveal) = 0;

signals:
    void answered(const triada::trivia::Reply& reply); // Always readable.

protected:
    // One part of a judged reply.
    struct Correction {
        std::optional<Content> caption;
        std::optional<Content> given;
        bool right = false;
        std::optional<Content> solution;
    };

    explicit AnswerPanel(ShownQuestion question) : question_(std::move(question)) {}

    [[nodiscard]] const ShownQuestion& question() const { return question_; }
    [[nodiscard]] bool isOpen() const { return open_; }
    // Empty for a position that the question does not have.
    [[nodiscard]] Content choiceAt(int position) const;
    // The position of the choice that a key picks, if the key is a digit or one of these labels.
    [[nodiscard]] static std::optional<int> positionForKey(const QKeyEvent& event, const QStringList& keys = {});

    // Several grids may share a column, which is then as tall as the tallest. Only one of them should show.
    Scroller* addGrid(AnswerGrid* grid, int column = 0);
    // The field, if any, stands before the button.
    void addSubmitBar(const QString& hint, QWidget* field = nullptr);
    // The grids take no more than so many times the text's size.
    void limitWidth(int ems) { widestEms_ = ems; }
    void submit();
    // The player has changed the reply, so an earlier complaint no longer holds.
    void noteChange();
    void complain(const QString& text);
    // True the first time, so that whoever means it can send an unfinished reply at the second try.
    [[nodiscard]] bool warnOnce(const QString& text);
    // Replaces the controls with a row for each part. The buttons are "givenAnswer" and "rightAnswer".
    void showCorrections(const std::vector<Correction>& corrections,
                         AnswerButton::Mark solutionMark = AnswerButton::Mark::Missed);

private:
    struct Area {
        Scroller* scroller;
        AnswerGrid* grid;
        int column;
    };

    // Nothing, after a complaint, if there is no reply to send yet.
    [[nodiscard]] virtual std::optional<Reply> replyToSend() = 0;
    virtual bool takeOwnKey(const QKeyEvent& event) = 0;
    virtual void scaleField(int /*textPixels*/) {}

    [[nodiscard]] QRect columnBox(int column, int width, int textPixels) const;
    [[nodiscard]] int barHeight(int textPixels) const;

    ShownQuestion question_;
    std::vector<Area> areas_;
    int widestEms_ = 0;
    QWidget* bar_ = nullptr;
    Label* hint_ = nullptr;
    QPushButton* submit_ = nullptr;
    QString advice_;
    bool hasField_ = false;
    bool warned_ = false;
    bool open_ = true;
};

} // namespace triada::trivia
