#include "services/net/sessions/failures.h"

#include <QCoreApplication>

namespace triada::net {
namespace {

class JoinFailures {
    Q_DECLARE_TR_FUNCTIONS(JoinFailures)

public:
    static QString describe(trivia::Problem problem, const QString& place) {
        using enum trivia::Problem;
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
        case NotAGame:
            return tr("Something answered at %1, but it is not a Triada game. Check the address and the port.")
                .arg(place);
        case OtherVersion:
            return tr("The host has another version of Triada. Install the same version on both computers.");
        case Full:
            return tr("That game already has two players.");
        case CodeNeeded:
            return tr("That game needs a join code. Ask the host for it.");
        case WrongCode:
            return tr("That is not the join code. Ask the host for it.");
        case TooManyTries:
            return tr("Too many wrong codes. Wait half a minute and try again.");
        default:
            return tr("The connection to %1 closed before the game began. Check that the host is still waiting and "
                      "that the port is right, and try again.")
                .arg(place);
        }
    }
};

} // namespace

trivia::Problem problemOf(trivia::message::Reason refusal) {
    using enum trivia::message::Reason;
    switch (refusal) {
    case OtherVersion:
        return trivia::Problem::OtherVersion;
    case Full:
        return trivia::Problem::Full;
    case CodeNeeded:
        return trivia::Problem::CodeNeeded;
    case WrongCode:
        return trivia::Problem::WrongCode;
    case TooManyTries:
        return trivia::Problem::TooManyTries;
    case Silent:
        return trivia::Problem::NoAnswer;
    case Garbled:
    case TooLarge:
    case Flooding:
        return trivia::Problem::NotAGame;
    default:
        return trivia::Problem::Dropped;
    }
}

trivia::Failure joinFailure(trivia::Problem problem, const QString& place) {
    return {problem, JoinFailures::describe(problem, place)};
}

} // namespace triada::net
