#include "services/net/wire/codec.h"

#include "services/net/wire/fields.h"
#include "services/net/wire/labels.h"
#include "services/net/wire/view_json.h"
#include "services/questions/question_json.h"

namespace triada::net {
namespace {

constexpr int shortestToken = 16;
constexpr int longestToken = 64;

struct MessageToJson {
    QJsonObject operator()(const message::Hello& hello) const {
        QJsonObject json{{"type", "hello"},
                         {"version", protocolVersion},
                         {"nickname", jsonText(hello.nickname)},
                         {"code", jsonText(hello.code)},
                         {"token", jsonText(hello.token)},
                         {"resume", hello.resume}};
        addFeatures(json, hello.features);
        return json;
    }
    QJsonObject operator()(const message::Answer& answer) const {
        return {{"type", "answer"},
                {"round", answer.round},
                {"reply", trivia::replyToJson(answer.reply)},
                {"reaction", jsonTime(answer.reaction)}};
    }
    QJsonObject operator()(const message::PicturePart& part) const {
        const QByteArray data = QByteArray::fromStdString(part.bytes).toBase64();
        QJsonObject json{{"type", "picture"}, {"round", part.round}, {"data", QLatin1String(data)}};
        if (part.slot != 0) {
            json["slot"] = part.slot;
        }
        return json;
    }
    QJsonObject operator()(const trivia::MatchView& view) const {
        QJsonObject json = viewToJson(view);
        json["type"] = "view";
        return json;
    }
    QJsonObject operator()(message::Ping ping) const { return {{"type", "ping"}, {"nonce", ping.nonce}}; }
    QJsonObject operator()(message::Pong pong) const { return {{"type", "pong"}, {"nonce", pong.nonce}}; }
    QJsonObject operator()(message::Leave leave) const { return {{"type", "leave"}, {"match", leave.match}}; }
    QJsonObject operator()(message::AskRematch ask) const { return {{"type", "rematch"}, {"match", ask.match}}; }
    QJsonObject operator()(message::Bye bye) const {
        return {{"type", "bye"}, {"reason", wordFor(bye.reason, reasonWords)}};
    }
};

message::Hello readHello(const Field& json) {
    message::Hello hello{.nickname = json["nickname"].nickname(),
                         .code = canonicalCode(QString::fromStdString(json["code"].text())).toStdString(),
                         .token = json["token"].text(longestToken),
                         .resume = json["resume"].flag(),
                         .features = json["features"].features()};
    json.require(!hello.nickname.empty() && std::ssize(hello.token) >= shortestToken);
    return hello;
}

message::Bye readBye(const Field& json) {
    json.require(json["type"].is("bye"));
    return {json["reason"].oneOf(reasonWords)};
}

message::FromGuest readFromGuest(const Field& json) {
    const Field type = json["type"];
    if (type.is("hello")) {
        return readHello(json);
    }
    if (type.is("pong")) {
        return message::Pong{json["nonce"].number()};
    }
    if (type.is("answer")) {
        return message::Answer{json["round"].number(), json["reply"].reply(), json["reaction"].time()};
    }
    if (type.is("leave")) {
        return message::Leave{json["match"].number()};
    }
    if (type.is("rematch")) {
        return message::AskRematch{json["match"].number()};
    }
    return readBye(json);
}

message::FromHost readFromHost(const Field& json) {
    const Field type = json["type"];
    if (type.is("ping")) {
        return message::Ping{json["nonce"].number()};
    }
    if (type.is("picture")) {
        return message::PicturePart{json["round"].number(), json["data"].base64(message::picturePartBytes),
                                    json["slot"].absent() ? 0 : json["slot"].number()};
    }
    if (type.is("view")) {
        return readView(json);
    }
    return readBye(json);
}

template <class Message>
tl::expected<Message, message::Reason> unlessSpoiled(Message read, const Field& json) {
    if (json.spoiled()) {
        return tl::unexpected(message::Reason::Garbled);
    }
    return read;
}

} // namespace

QByteArray encode(const message::FromGuest& sent) {
    return compact(std::visit(MessageToJson(), sent));
}

QByteArray encode(const message::FromHost& sent) {
    return compact(std::visit(MessageToJson(), sent));
}

tl::expected<message::FromGuest, message::Reason> decodeFromGuest(const QByteArray& payload) {
    const Field json = Field::parse(payload);
    // Before the other fields, which another version may spell differently.
    if (json["type"].is("hello") && json["version"].number() != protocolVersion) {
        return tl::unexpected(message::Reason::OtherVersion);
    }
    return unlessSpoiled(readFromGuest(json), json);
}

tl::expected<message::FromHost, message::Reason> decodeFromHost(const QByteArray& payload) {
    const Field json = Field::parse(payload);
    return unlessSpoiled(readFromHost(json), json);
}

} // namespace triada::net
