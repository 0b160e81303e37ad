#pragma once

#include "ui/common/page.h"
#include "ui/puzzle/board_view.h"
#include "ui/puzzle/equipment.h"
#include "ui/puzzle/steering.h"

namespace triada::puzzle {

// A lesson's page or a scored game's, as the game's set-up says.
[[nodiscard]] Page* makeBoardPage(const Context& context, const SharedEquipment& equipment, const SavedGame& game);

// What those two share: a board in play, with one panel at a time beside it.
class BoardPage : public Page {
    Q_OBJECT

public:
    ~BoardPage() override;

    void goBack() override;
    [[nodiscard]] bool mayClose() override;
    void setCovered(bool covered) override;

protected:
    BoardPage(const Context& context, SharedEquipment equipment, std::unique_ptr<Session> session);

    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    virtual void setInSight(bool inSight);

    [[nodiscard]] Session& session() const { return *session_; }
    [[nodiscard]] BoardView& boardView() const { return *board_; }
    // The first panel must take it in.
    [[nodiscard]] Steering* steering() const { return steering_; }

    void showBoard();
    void showPanel(QWidget* panel);
    void celebrate();

    // Asks first if many moves would be lost.
    void confirm(const QString& question, const QString& answer, const std::function<void()>& action);
    void restart();
    // Like this one if it was dealt by difficulty, and otherwise at random.
    void dealAnother(bool lesson);

private:
    void showPicture();
    void askToRestart();
    void replaceWith(const SavedGame& game);

    SharedEquipment equipment_;
    std::unique_ptr<Session> session_;
    BoardView* board_;
    Steering* steering_;
    QVBoxLayout* panels_;
    QWidget* side_;
    QWidget* panel_ = nullptr;
    bool covered_ = false;
    bool hidden_ = false;
};

} // namespace triada::puzzle
