#pragma once

#include "ui/common/game_entry.h"
#include "ui/common/page.h"

namespace triada {

class GameCard;

// Called again whenever the language changes.
using GameCatalogue = std::function<std::vector<GameEntry>()>;

class LauncherPage final : public Page {
    Q_OBJECT

public:
    // As the program starts, the cards come first, and their illustrations and Continue buttons in the next frame.
    enum class Opening { Whole, InTwoFrames };

    LauncherPage(const Context& context, GameCatalogue catalogue, Opening opening = Opening::Whole);

    void goBack() override {}
    void setCovered(bool covered) override;
    [[nodiscard]] bool acceptsFile(const QString& /*path*/) const override { return true; }
    void openFile(const QString& path) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QLayout* makeMasthead();
    void addCard(GameEntry entry);
    void fillIn();
    void offerUnfinishedGames();
    void resume(const GameCard& card);
    void showSettings();
    LauncherPage* reopenIn(Language language);

    GameCatalogue catalogue_;
    Opening opening_;
    std::vector<GameCard*> cards_;
    QHBoxLayout* cardRow_;
};

} // namespace triada
