#pragma once

#include "core/common/nickname.h"
#include "core/room/messages.h"
#include "core/trivia/questions/shown.h"
#include "core/trivia/quiz/quiz.h"

#include <QByteArray>

#include <tl/expected.hpp>

// The small messages of docs/dev/class-protocol.md. Views are in views.h. Nothing that a page can say is a teacher's
// command.
namespace triada::web {

constexpr int classProtocolVersion = 1;

namespace request {

struct Join {
    Nickname name;
};

// For the seat of a pupil who has joined from another browser.
struct Claim {
    Nickname name;
};

struct Withdraw {}; // The claim.

struct Answer {
    quiz::QuestionId question;
    trivia::Reply reply;
};

struct Pass {
    quiz::QuestionId question;
};

struct Next {
    quiz::QuestionId from;
};

} // namespace request

using FromPage = std::variant<room::FromPeer, request::Join, request::Claim, request::Withdraw, request::Answer,
                              request::Pass, request::Next>;

// Why a claim or an answer had no effect.
enum class Refusal { Removed, Denied, Unreadable, Late };

// The error says why the connection must end.
[[nodiscard]] tl::expected<FromPage, room::Reason> readMessage(const QByteArray& message);

[[nodiscard]] QByteArray messageFor(room::Ping ping);
[[nodiscard]] QByteArray messageFor(room::Bye bye);
[[nodiscard]] QByteArray messageFor(quiz::JoinRefusal refusal);
[[nodiscard]] QByteArray messageFor(Refusal refusal);

} // namespace triada::web
