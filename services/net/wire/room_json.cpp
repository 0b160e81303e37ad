#include "services/net/wire/room_json.h"

#include "services/net/wire/labels.h"

namespace triada::net {
namespace {

constexpr int shortestToken = 16;
constexpr int longestToken = 64;

// An arena's hello has no `version`, so that a duel's host of any release refuses it.
const char* versionField(GameKind kind) {
    return kind == GameKind::Duel ? "version" : "arena_version";
}

} // namespace

QJsonObject RoomMessageToJson::operator()(const room::Hello& hello) const {
    QJsonObject json{{"type", "hello"},
                     {versionField(kind), protocolVersionOf(kind)},
                     {"nickname", jsonText(hello.nickname)},
                     {"code", jsonText(hello.code)},
                     {"token", jsonText(hello.token)},
                     {"resume", hello.resume}};
    addFeatures(json, hello.features);
    return json;
}

QJsonObject RoomMessageToJson::operator()(room::Ping ping) const {
    return {{"type", "ping"}, {"nonce", ping.nonce}};
}

QJsonObject RoomMessageToJson::operator()(room::Pong pong) const {
    return {{"type", "pong"}, {"nonce", pong.nonce}};
}

QJsonObject RoomMessageToJson::operator()(room::Bye bye) const {
    // Release 1 takes a reason that it does not know for noise. This way it advises installing the host's version.
    if (bye.reason == room::Reason::OtherGame) {
        return {{"type", "bye"}, {"reason", wordFor(room::Reason::OtherVersion, reasonWords)}, {"other_game", true}};
    }
    return {{"type", "bye"}, {"reason", wordFor(bye.reason, reasonWords)}};
}

std::optional<room::Reason> misaddressed(const Field& json, GameKind kind) {
    if (json[versionField(kind)].number() == protocolVersionOf(kind)) {
        return std::nullopt;
    }
    const GameKind other = kind == GameKind::Duel ? GameKind::Arena : GameKind::Duel;
    return json[versionField(other)].absent() ? room::Reason::OtherVersion : room::Reason::OtherGame;
}

room::Hello readHello(const Field& json) {
    room::Hello hello{.nickname = json["nickname"].nickname(),
                      .code = canonicalCode(QString::fromStdString(json["code"].text())).toStdString(),
                      .token = json["token"].text(longestToken),
                      .resume = json["resume"].flag(),
                      .features = json["features"].features()};
    json.require(!hello.nickname.empty() && std::ssize(hello.token) >= shortestToken);
    return hello;
}

room::Bye readBye(const Field& json) {
    return {json["other_game"].flag() ? room::Reason::OtherGame : json["reason"].oneOf(reasonWords)};
}

} // namespace triada::net
