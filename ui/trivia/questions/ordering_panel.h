#pragma once

#include "ui/trivia/questions/answer_panel.h"

namespace triada::trivia {

// The items to order: "choice0", "choice1"… One is dragged to its place; or it is lifted by a click, Space or its
// number, and then moved by the arrows or put where another is by a click or that one's number.
class OrderingPanel final : public AnswerPanel {
    Q_OBJECT

public:
    explicit OrderingPanel(const ShownQuestion& question);

    void lock(const std::optional<Reply>& given) override;
    void reveal(const Reveal& reveal) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        QPoint grip; // Where the item was pressed.
        bool started = false;
    };

    [[nodiscard]] std::optional<Reply> replyToSend() override;
    bool takeOwnKey(const QKeyEvent& event) override;
    [[nodiscard]] int placeOf(const AnswerButton* item) const;
    void pick(int place);
    void lift(AnswerButton* item);
    void moveLiftedTo(int place);
    void drag(AnswerButton& item, QPoint pointer);

    std::vector<AnswerButton*> items_; // As dealt. The grid has them as they stand now.
    AnswerGrid* grid_;
    AnswerButton* lifted_ = nullptr;
    std::optional<Drag> drag_;
    bool moved_ = false;
};

} // namespace triada::trivia
