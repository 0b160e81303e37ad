#pragma once

#include "ui/trivia/questions/answer_panel.h"

class QLineEdit;

namespace triada::trivia {

// What pairs and gaps share: a control for each part of the reply, and beside them the choices ("choice0", "choice1"…)
// of the slot that is lit. Picking one fills that slot and lights the next that is empty, so a whole question takes one
// click or one number key a part.
class SlotPanel : public AnswerPanel {
    Q_OBJECT

public:
    [[nodiscard]] QWidget* firstFocus() const override;
    void lock(const std::optional<Reply>& given) override;

protected:
    using AnswerPanel::AnswerPanel;

    // Each adds the next part. The caller places the control.
    [[nodiscard]] AnswerButton* addSlot(AnswerButton::Form form, const QString& place,
                                        const std::vector<Content>& choices);
    void addField(QLineEdit* field);
    // After the last part: a grid for each different list of choices.
    void addChoices(const AnswerGrid::Shape& shape, int column);

    void goTo(int part);
    [[nodiscard]] int partCount() const { return static_cast<int>(parts_.size()); }
    [[nodiscard]] int pickIn(int part) const { return parts_[part].pick; }
    // What was typed, or the text of the choice.
    [[nodiscard]] std::string textIn(int part) const;
    // Complains of a reply with no part, and once of one that lacks some.
    [[nodiscard]] bool isFullEnough();

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Part {
        QWidget* control;
        AnswerButton* slot = nullptr; // The control, unless that is a field.
        int list = 0;
        int pick = unpicked;
    };
    struct ChoiceList {
        std::vector<Content> choices;
        AnswerGrid* grid = nullptr;
        Scroller* area = nullptr;
    };

    bool takeOwnKey(const QKeyEvent& event) override;
    [[nodiscard]] bool isEmpty(int part) const;
    [[nodiscard]] std::optional<int> nextEmpty() const;
    [[nodiscard]] AnswerGrid* litChoices() const;
    void select(int part);
    void fill(int pick);
    void showState();

    std::vector<Part> parts_;
    std::vector<ChoiceList> lists_;
    int current_ = 0;        // The part that has, or last had, the keyboard.
    std::optional<int> lit_; // The slot that takes the next choice.
};

} // namespace triada::trivia
