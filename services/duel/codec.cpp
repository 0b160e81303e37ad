#include "services/duel/codec.h"

#include "services/common/json.h"
#include "services/duel/view_json.h"
#include "services/net/wire/room_json.h"
#include "services/questions/question_json.h"

namespace triada::net {
namespace {

struct MessageToJson : RoomMessageToJson {
    using RoomMessageToJson::operator();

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
    QJsonObject operator()(message::Leave leave) const { return {{"type", "leave"}, {"match", leave.match}}; }
    QJsonObject operator()(message::AskRematch ask) const { return {{"type", "rematch"}, {"match", ask.match}}; }
};

std::optional<message::FromGuest> readFromGuest(const Field& json) {
    const Field type = json["type"];
    if (type.is("answer")) {
        return message::Answer{json["round"].number(), readReply(json["reply"]), json["reaction"].time()};
    }
    if (type.is("leave")) {
        return message::Leave{json["match"].number()};
    }
    if (type.is("rematch")) {
        return message::AskRematch{json["match"].number()};
    }
    return std::nullopt;
}

std::optional<message::FromHost> readFromHost(const Field& json) {
    const Field type = json["type"];
    if (type.is("picture")) {
        return message::PicturePart{json["round"].number(), json["data"].base64(message::picturePartBytes),
                                    json["slot"].absent() ? 0 : json["slot"].number()};
    }
    if (type.is("view")) {
        return readView(json);
    }
    return std::nullopt;
}

} // namespace

QByteArray encode(const message::FromGuest& sent) {
    return compactJson(std::visit(MessageToJson{{GameKind::Duel}}, sent));
}

QByteArray encode(const message::FromHost& sent) {
    return compactJson(std::visit(MessageToJson{{GameKind::Duel}}, sent));
}

tl::expected<message::FromGuest, message::Reason> decodeFromGuest(const QByteArray& payload) {
    return decodeMessage(payload, GameKind::Duel, readFromGuest);
}

tl::expected<message::FromHost, message::Reason> decodeFromHost(const QByteArray& payload) {
    return decodeMessage(payload, GameKind::Duel, readFromHost);
}

} // namespace triada::net
