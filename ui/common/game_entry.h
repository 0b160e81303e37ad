#pragma once

#include "ui/common/context.h"

namespace triada {

// How the launcher sees a game. The functions push the game's own pages.
struct GameEntry {
    Game game = Game::Arena;
    Hue hue = Hue::Violet;
    QString title;
    QString tagline; // One short sentence.
    QString rules;   // Markdown.

    // The card's illustration, quick and with little text, drawn on a 300×240 canvas over the hue's soft tint.
    std::function<void(QPainter&)> paintArt;

    // The set-up, already filled in, with the keyboard on its Play button.
    std::function<void(const Context&)> open;
    // Optional: goes on with Store::unfinished(). A record that it cannot read gets a message.
    std::function<void(const Context&, const QByteArray& record)> resume;
    // Optional: a file dropped on the launcher. Returns false for one that is not its kind.
    std::function<bool(const Context&, const QString& path)> openFile;
};

inline constexpr QSizeF gameArtCanvas(300, 240);

} // namespace triada
