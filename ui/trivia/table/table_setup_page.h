#pragma once

#include "ui/common/notice.h"
#include "ui/trivia/screens/trivia_page.h"
#include "ui/trivia/table/table_game.h"

namespace triada::trivia {

// The choices for a round alone, or for several players at one screen, filled in with the last ones.
class TableSetupPage final : public TriviaPage {
    Q_OBJECT

public:
    TableSetupPage(const Context& context, TablePlan plan);

private:
    [[nodiscard]] bool alone() const { return seatRows_.empty(); }
    [[nodiscard]] QWidget* makeSeats();
    [[nodiscard]] QWidget* makeSeatRow(int seat);
    [[nodiscard]] QWidget* makeLevel();
    [[nodiscard]] QWidget* makeOptions();
    [[nodiscard]] QString levelHint() const;
    void showSeats();
    void play();

    TablePlan plan_; // With every seat that there can be.
    int seats_;
    std::vector<QWidget*> seatRows_;
    QPushButton* add_ = nullptr;
    QPushButton* remove_ = nullptr;
    Notice* notice_ = new Notice("tableNotice");
};

} // namespace triada::trivia
