#include "services/web/messages.h"

#include "services/net/wire/spellings.h"
#include "services/questions/question_json.h"
#include "services/web/json_writer.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace triada::web {
namespace {

constexpr auto joinRefusalWords = std::to_array<net::Spelling<quiz::JoinRefusal>>({
    {quiz::JoinRefusal::NoName, "no_name"},
    {quiz::JoinRefusal::NameTaken, "taken"},
    {quiz::JoinRefusal::Locked, "locked"},
    {quiz::JoinRefusal::Ended, "ended"},
    {quiz::JoinRefusal::Full, "full"},
});

constexpr auto refusalWords = std::to_array<net::Spelling<Refusal>>({
    {Refusal::Removed, "removed"},
    {Refusal::Denied, "denied"},
    {Refusal::Unreadable, "unreadable"},
    {Refusal::Late, "late"},
});

tl::expected<FromPage, room::Reason> readHello(const QJsonObject& json) {
    // Long enough that nobody can guess another's.
    static const QRegularExpression tokenForm(R"(\A[0-9a-f]{32}\z)");
    if (json["version"] != classProtocolVersion) {
        return tl::unexpected(room::Reason::OtherVersion);
    }
    const QString token = json["token"].toString();
    if (!tokenForm.match(token).hasMatch()) {
        return tl::unexpected(room::Reason::Garbled);
    }
    return room::FromPeer(room::Hello{.token = token.toStdString()});
}

} // namespace

tl::expected<FromPage, room::Reason> readMessage(const QByteArray& message) {
    const QJsonObject json = QJsonDocument::fromJson(message).object();
    const QString type = json["type"].toString();
    if (type == u"hello") {
        return readHello(json);
    }
    if (type == u"pong" && json["nonce"].isDouble()) {
        return room::FromPeer(room::Pong{json["nonce"].toInt()});
    }
    if (type == u"withdraw") {
        return request::Withdraw{};
    }
    if ((type == u"join" || type == u"claim") && json["name"].isString()) {
        const Nickname name = Nickname::received(json["name"].toString().toStdString());
        return type == u"join" ? FromPage(request::Join{name}) : FromPage(request::Claim{name});
    }
    const int round = json["round"].toInt(-1);
    if (round >= 0 && type == u"pass") {
        return request::Pass{quiz::QuestionId{round}};
    }
    if (round >= 0 && type == u"next") {
        return request::Next{quiz::QuestionId{round}};
    }
    if (round >= 0 && type == u"answer") {
        if (auto reply = trivia::replyFromJson(json["reply"])) {
            return request::Answer{quiz::QuestionId{round}, std::move(*reply)};
        }
    }
    return tl::unexpected(room::Reason::Garbled);
}

QByteArray messageFor(room::Ping ping) {
    return JsonWriter().text("type", "ping").number("nonce", ping.nonce).finish();
}

QByteArray messageFor(room::Bye bye) {
    return JsonWriter().text("type", "bye").text("reason", net::wordFor(bye.reason, net::reasonWords).data()).finish();
}

QByteArray messageFor(quiz::JoinRefusal refusal) {
    return JsonWriter().text("type", "refused").text("reason", net::wordFor(refusal, joinRefusalWords).data()).finish();
}

QByteArray messageFor(Refusal refusal) {
    return JsonWriter().text("type", "refused").text("reason", net::wordFor(refusal, refusalWords).data()).finish();
}

} // namespace triada::web
