#pragma once

#include "ui/common/controls.h"
#include "ui/puzzle/board_display.h"
#include "ui/puzzle/session.h"

namespace triada::puzzle {

// The goal, the arrows and the tools, with the keys that work them.
class Steering : public Card {
    Q_OBJECT

public:
    explicit Steering(Session& session);

    // The game's rules, with these keys in them. Markdown.
    [[nodiscard]] static QString rules();

    [[nodiscard]] BoardDisplay& goal() const { return *goal_; }
    // The panel must give it a place, or have the card hold it: at the bottom, or to save room in place of the goal.
    [[nodiscard]] QPushButton* hintButton() const { return hint_; }
    void holdHintButton(bool inPlaceOfGoal);
    // Which key to press, while the game is paused or a hint shows. Otherwise empty.
    [[nodiscard]] QString prompt() const;

    QPushButton* control(QPushButton* button, const std::function<void()>& action);
    // Whether the key, pressed anywhere on the page, meant something.
    bool obeyKey(const QKeyEvent& event);

signals:
    void restartRequested();
    // Something was done that does not show on the board.
    void confirmed(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makePad();
    QWidget* makeTools();
    void steer(Direction key);
    void copyBoard();
    void refresh();

    Session& session_;
    QHBoxLayout* top_ = makeRow({}, spacing::medium);
    BoardDisplay* goal_ = new BoardDisplay;
    QWidget* goalField_ = nullptr;
    std::array<QPushButton*, directions.size()> arrows_{}; // By key.
    QPushButton* undo_ = nullptr;
    QPushButton* redo_ = nullptr;
    QPushButton* restart_ = nullptr;
    QPushButton* pause_ = nullptr;
    QPushButton* copy_ = nullptr;
    QPushButton* hint_ = nullptr;
};

} // namespace triada::puzzle
