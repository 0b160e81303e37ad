#pragma once

#include <QString>

namespace triada::trivia {

// What the command line asks for. A class, or another mode with a nickname, goes straight to play.
struct StartOptions {
    enum class Mode { Ask, Solo, Host, Join, Class };

    Mode mode = Mode::Ask;
    QString bank;
    QString nickname;
    quint16 port = 0;
    QString address; // As typed after --join.
};

} // namespace triada::trivia
