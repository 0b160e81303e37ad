#pragma once

#include "core/arena/challenges/challenge_file.h"

#include <QCoreApplication>
#include <QString>

namespace triada::arena {

// The challenges' values as words, the same in the window and in the terminal.
class ChallengeWording {
    Q_DECLARE_TR_FUNCTIONS(ChallengeWording)

public:
    static QString title() { return tr("Challenges"); }
    static QString goal(int par) { return tr("Win in %n turn(s)", nullptr, par); }
    // "3. Like a bishop", for the challenge at this index from 0.
    static QString numbered(int index, const Challenge& challenge);

    static QString of(const Bilingual& text);
    static QString of(Topic topic);
    static QString of(const ChallengeError& error);
};

} // namespace triada::arena
