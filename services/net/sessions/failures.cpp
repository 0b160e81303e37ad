#include "services/net/sessions/failures.h"

#include <QCoreApplication>

namespace triada::net {
namespace {

class JoinFailures {
    Q_DECLARE_TR_FUNCTIONS(JoinFailures)

public:
    static QString describe(Problem problem, const QString& place, GameKind /*kind*/) {
        using enum Problem;
        switch (problem) {
        case UnknownHost:
            return tr("No computer was found at %1. Check the spelling, or type the numbers shown on the host's "
                      "screen, and check that you are both on the same network.")
                .arg(place);
        case Refused:
            return tr("No game is open at %1. Check that the host is waiting for you, that the address and the port "
                      "match its screen, that you are both on the same network, and that its firewall allows Triada.")
                .arg(place);
        case NoAnswer:
            return tr("There is no answer from %1. Check that you are both on the same network, that the address and "
                      "the port match the host's screen, and that its firewall allows Triada.")
                .arg(place);
        default:
            return tr("The connection to %1 closed before the game began. Check that the host is still waiting and "
                      "that the port is right, and try again.")
                .arg(place);
        }
    }

    static QString describe(room::Reason refusal, const QString& place, GameKind kind) {
        using enum room::Reason;
        switch (refusal) {
        case Garbled:
        case TooLarge:
        case Flooding:
            return tr("Something answered at %1, but it is not a Triada game. Check the address and the port.")
                .arg(place);
        case OtherVersion:
            return tr("The host has another version of Triada. Install the same version on both computers.");
        case OtherGame:
            return kind == GameKind::Duel
                       ? tr("The game at %1 is an arena, not a trivia duel. Join it from the arena.").arg(place)
                       : tr("The game at %1 is a trivia duel, not an arena. Join it from Trivia.").arg(place);
        case Full:
            return kind == GameKind::Duel ? tr("That game already has two players.")
                                          : tr("That arena has no room left, even to watch.");
        case CodeNeeded:
            return tr("That game needs a join code. Ask the host for it.");
        case WrongCode:
            return tr("That is not the join code. Ask the host for it.");
        case TooManyTries:
            return tr("Too many wrong codes. Wait half a minute and try again.");
        case Silent:
            return describe(Problem::NoAnswer, place, kind);
        default:
            return describe(Problem::Dropped, place, kind);
        }
    }
};

} // namespace

Failure joinFailure(Failure::Cause cause, const QString& place, GameKind kind) {
    return {cause, std::visit([&](auto which) { return JoinFailures::describe(which, place, kind); }, cause)};
}

} // namespace triada::net
