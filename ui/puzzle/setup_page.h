#pragma once

#include "ui/common/page.h"
#include "ui/puzzle/board_display.h"
#include "ui/puzzle/deal_form.h"
#include "ui/puzzle/equipment.h"
#include "ui/puzzle/figure.h"
#include "ui/puzzle/options_form.h"

namespace triada::puzzle {

class SetupPage : public Page {
    Q_OBJECT

public:
    explicit SetupPage(const Context& context);

    // Opens the game in `record` over this page, or says that it cannot.
    void resume(const QByteArray& record);

    [[nodiscard]] bool acceptsFile(const QString& path) const override;
    void openFile(const QString& path) override;
    void setCovered(bool covered) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeShowcase();
    void reload();
    void refresh();
    void showBests();
    void start(bool lesson);

    SharedEquipment equipment_;
    DealForm* dealForm_;
    OptionsForm* optionsForm_;
    BoardDisplay* preview_ = new BoardDisplay;
    Card* bests_ = new Card;
    Figure* bestTime_ = new Figure("bestTime", tr("Best time"), TextRole::Heading);
    Figure* fewestMoves_ = new Figure("fewestMoves", tr("Fewest moves"), TextRole::Heading);
    Figure* averageOf5_ = new Figure("averageOf5", tr("Average of last 5"), TextRole::Heading);
    Figure* averageOf12_ = new Figure("averageOf12", tr("Average of last 12"), TextRole::Heading);
    QPushButton* continue_ = makeButton("continue", tr("Continue"), Icon::Undo);
    QPushButton* learn_ = makeButton("learn", tr("Learn"), Icon::Book);
    QPushButton* play_ = makeButton("play", {}, Icon::Play, ButtonRole::Primary);
    Notice* notice_ = new Notice("recordProblem");
};

} // namespace triada::puzzle
