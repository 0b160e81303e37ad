#pragma once

#include "ui/common/game_entry.h"
#include "ui/common/page.h"

#include <QThread>

#include <memory>

namespace triada {

class GameCard;

// Called again whenever the language changes.
using GameCatalogue = std::function<std::vector<GameEntry>()>;

class LauncherPage final : public Page {
    Q_OBJECT

public:
    LauncherPage(const Context& context, GameCatalogue catalogue);

    // Has the illustrations drawn on another core, while this one loads the fonts and lays the page out in that window.
    void drawArtAhead(const QWidget& window);

    void goBack() override {}
    void setCovered(bool covered) override;
    [[nodiscard]] bool acceptsFile(const QString& /*path*/) const override { return true; }
    void openFile(const QString& path) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QLayout* makeMasthead();
    void addCard(GameEntry entry);
    void offerUnfinishedGames();
    void resume(const GameCard& card);
    void showSettings();
    LauncherPage* reopenIn(Language language);

    GameCatalogue catalogue_;
    std::vector<GameCard*> cards_;
    QHBoxLayout* cardRow_;
    std::unique_ptr<QThread> drawing_; // Destroying it waits for it.
};

} // namespace triada
