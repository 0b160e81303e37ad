#include "services/arena/lan/codec.h"

#include "core/arena/notation.h"
#include "services/common/json.h"
#include "services/net/wire/room_json.h"

namespace triada::arena::lan {
namespace {

using net::Field;
using net::jsonText;
using net::orNull;

constexpr int largestRecord = 1 << 20; // In characters. A turn takes at most 30.

constexpr auto presenceWords = std::to_array<net::Spelling<Presence>>({
    {Presence::Present, "present"},
    {Presence::Away, "away"},
    {Presence::Left, "left"},
});

// Classes, levels and rules are spelled as on the command line.
template <class Value>
QJsonValue keywordJson(Value value) {
    return jsonText(std::string(keywordOf(value)));
}

QJsonValue classJson(HeroClass heroClass) {
    return QString(QLatin1Char(Hero::of(heroClass).letter()));
}

QJsonObject commandJson(const Command& command) {
    const Turn* turn = std::get_if<Turn>(&command);
    if (turn == nullptr) {
        return {{"resign", true}};
    }
    return {{"dx", turn->step.dx}, {"dy", turn->step.dy}, {"target", orNull(turn->target)}};
}

Turn readPlayedTurn(const Field& json) {
    return {{json["dx"].between(-boardSize, boardSize), json["dy"].between(-boardSize, boardSize)},
            json["target"].ifPresent([](const Field& target) { return target.number(maxPlayers - 1); })};
}

Command readCommand(const Field& json) {
    return json["resign"].flag() ? Command(Resignation{}) : Command(readPlayedTurn(json));
}

template <auto parse>
auto readSpelled(const Field& json) {
    constexpr int longestSpelling = 40;
    return json.read([&json](const QJsonValue&) { return parse(json.text(longestSpelling)); });
}

QJsonObject seatJson(const Seat& seat) {
    return {{"id", static_cast<int>(seat.id)},
            {"name", jsonText(seat.name)},
            {"bot", orNull(seat.bot, keywordJson<BotLevel>)},
            {"remote", seat.remote},
            {"yours", seat.yours},
            {"picked", seat.picked},
            {"hidden", seat.hidden},
            {"class", orNull(seat.heroClass, classJson)},
            {"presence", net::wordFor(seat.presence, presenceWords)},
            {"resigning", seat.resigning},
            {"timed_out", seat.timedOut}};
}

std::string readName(const Field& json) {
    std::string name = json.nickname();
    json.require(!name.empty());
    return name;
}

Seat readSeat(const Field& json) {
    return {.id = SeatId{json["id"].number()},
            .name = readName(json["name"]),
            .bot = json["bot"].ifPresent(readSpelled<parseBotLevel>),
            .remote = json["remote"].flag(),
            .yours = json["yours"].flag(),
            .picked = json["picked"].flag(),
            .hidden = json["hidden"].flag(),
            .heroClass = json["class"].ifPresent(readSpelled<parseHeroClass>),
            .presence = json["presence"].oneOf(presenceWords),
            .resigning = json["resigning"].flag(),
            .timedOut = json["timed_out"].flag()};
}

QJsonObject viewJson(const View& view) {
    return {{"match", view.match},
            {"started", view.started},
            {"rules", keywordJson(view.options.ruleSet)},
            {"turn_clock", orNull(view.options.turnClock, net::jsonTime)},
            {"seats", jsonArrayOf(view.seats, seatJson)},
            {"watchers", jsonArrayOf(view.watchers, jsonText)}};
}

View readTableView(const Field& json) {
    static_assert(longestTurnClock <= net::longestTime);
    const Options options{readSpelled<parseRuleSet>(json["rules"]), json["turn_clock"].ifPresent(&Field::time)};
    json.require(options.turnClock.value_or(shortestTurnClock) >= shortestTurnClock);
    return {.match = json["match"].number(),
            .started = json["started"].flag(),
            .options = options,
            .seats = json["seats"].list(maxPlayers, readSeat),
            .watchers = json["watchers"].list(mostWatchers, readName)};
}

struct ArenaMessageToJson : net::RoomMessageToJson {
    using RoomMessageToJson::operator();

    QJsonObject operator()(const Pick& pick) const {
        return {{"type", "pick"},
                {"seat", static_cast<int>(pick.seat)},
                {"class", classJson(pick.heroClass)},
                {"hidden", pick.hidden}};
    }
    QJsonObject operator()(const Play& play) const {
        return {{"type", "play"}, {"match", play.match}, {"number", play.number}, {"turn", commandJson(play.turn)}};
    }
    QJsonObject operator()(const Resign& resign) const {
        return {{"type", "resign"}, {"match", resign.match}, {"seat", static_cast<int>(resign.seat)}};
    }
    QJsonObject operator()(const Update& update) const {
        QJsonObject json{{"type", "update"},
                         {"first", update.first},
                         {"commands", jsonArrayOf(update.commands, commandJson)},
                         {"spent", net::jsonTime(update.spentOnTurn)}};
        if (update.view) {
            json["view"] = viewJson(*update.view);
        }
        if (update.record) {
            json["record"] = jsonText(*update.record);
        }
        return json;
    }
};

std::optional<FromGuest> readRequest(const Field& json) {
    const Field type = json["type"];
    if (type.is("pick")) {
        return Pick{SeatId{json["seat"].number()}, readSpelled<parseHeroClass>(json["class"]), json["hidden"].flag()};
    }
    if (type.is("play")) {
        return Play{json["match"].number(), json["number"].number(), readPlayedTurn(json["turn"])};
    }
    if (type.is("resign")) {
        return Resign{json["match"].number(), SeatId{json["seat"].number()}};
    }
    return std::nullopt;
}

std::optional<FromHost> readUpdate(const Field& json) {
    if (!json["type"].is("update")) {
        return std::nullopt;
    }
    return Update{.view = json["view"].ifPresent(readTableView),
                  .record = json["record"].ifPresent([](const Field& text) { return text.text(largestRecord); }),
                  .first = json["first"].number(),
                  .commands = json["commands"].list(mostTurns + maxPlayers, readCommand),
                  .spentOnTurn = json["spent"].time()};
}

} // namespace

QByteArray Protocol::encode(const FromGuest& sent) {
    return compactJson(std::visit(ArenaMessageToJson{{kind}}, sent));
}

QByteArray Protocol::encode(const FromHost& sent) {
    return compactJson(std::visit(ArenaMessageToJson{{kind}}, sent));
}

tl::expected<FromGuest, room::Reason> Protocol::decodeFromGuest(const QByteArray& payload) {
    return net::decodeMessage(payload, kind, readRequest);
}

tl::expected<FromHost, room::Reason> Protocol::decodeFromHost(const QByteArray& payload) {
    return net::decodeMessage(payload, kind, readUpdate);
}

} // namespace triada::arena::lan
