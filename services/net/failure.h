#pragma once

#include "core/room/messages.h"

#include <QString>

#include <variant>

namespace triada::net {

// What can go wrong before the two programs have said anything to each other.
enum class Problem { BadAddress, CannotListen, UnknownHost, Refused, NoAnswer, Dropped };

// Why hosting or joining did not work.
struct Failure {
    using Cause = std::variant<Problem, room::Reason>;

    Cause cause;
    QString message; // Plain text, translated. It says what to check.
};

} // namespace triada::net
