#pragma once

#include "app/program/folders.h"
#include "app/program/options.h"
#include "app/trivia/trivia_game.h"
#include "services/store/store.h"
#include "ui/common/game_entry.h"
#include "ui/common/window.h"

namespace triada {

// The windowed program: hands the screens the real store, network and files, and shows what the options ask for.
class Desktop {
public:
    Desktop(const WindowOptions& options, const Folders& folders, Preferences& preferences, Sounds& sounds,
            Clock& clock, const net::Network& network = {});
    ~Desktop();
    Q_DISABLE_COPY_MOVE(Desktop)

    [[nodiscard]] Window& window() { return window_; }

private:
    [[nodiscard]] std::vector<GameEntry> games();
    void placeWindow();
    void openRequestedGame(const WindowOptions& options);

    Window window_;
    Store store_;
    Random seeds_;
    net::Network network_;
    Context context_;
    trivia::TriviaGame trivia_;
};

} // namespace triada
