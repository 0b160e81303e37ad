#pragma once

#include <QString>

namespace triada::net {

enum class Problem {
    BadAddress,
    CannotListen,
    UnknownHost,
    Refused,
    NoAnswer,
    NotAGame,
    OtherVersion,
    OtherGame,
    Full,
    CodeNeeded,
    WrongCode,
    TooManyTries,
    Dropped,
};

// Why hosting or joining did not work.
struct Failure {
    Problem problem;
    QString message; // Plain text, translated. It says what to check.
};

} // namespace triada::net
