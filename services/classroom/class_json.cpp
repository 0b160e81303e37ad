#include "services/classroom/class_json.h"

#include "services/questions/question_json.h"

#include <algorithm>

// Each kind of value has a put() and a take(). Events and the set-up each list their fields once, for both.
namespace triada::classroom {
namespace {

namespace event = quiz::event;

// In the order of each enumeration.
QStringList namesOf(quiz::Stage) {
    return {"lobby", "asking", "revealed", "standings", "ended"};
}

QStringList namesOf(quiz::Pace) {
    return {"led", "automatic", "own"};
}

template <class Value>
concept Named = std::same_as<Value, quiz::Stage> || std::same_as<Value, quiz::Pace>;

template <class Value>
concept Whole = std::same_as<Value, int> || std::same_as<Value, quint16> || std::same_as<Value, quiz::PlayerId> ||
                std::same_as<Value, quiz::QuestionId>;

template <class Value>
QJsonValue put(const Value& value) {
    if constexpr (Named<Value>) {
        return namesOf(value).at(static_cast<int>(value));
    } else if constexpr (Whole<Value>) {
        return static_cast<int>(value);
    } else {
        return value;
    }
}

QJsonValue put(const std::string& text) {
    return QString::fromStdString(text);
}

QJsonValue put(const QStringList& texts) {
    return QJsonArray::fromStringList(texts);
}

QJsonValue put(Millis time) {
    return qint64{time.count()};
}

// As a string, because a JSON number does not hold 64 bits.
QJsonValue put(Seed seed) {
    return QString::number(seed);
}

QJsonValue put(const trivia::Reply& reply) {
    return trivia::replyToJson(reply);
}

QJsonValue put(const trivia::Judgement& judgement) {
    return trivia::toJson(judgement);
}

template <Named Value>
bool take(const QJsonValue& json, Value& value) {
    const qsizetype index = namesOf(value).indexOf(json.toString());
    value = static_cast<Value>(index);
    return index >= 0;
}

template <Whole Value>
bool take(const QJsonValue& json, Value& value) {
    value = static_cast<Value>(json.toInt());
    return json.isDouble();
}

// What JSON has a type of its own for.
template <class Value>
bool take(const QJsonValue& json, Value& value) {
    value = json.toVariant().value<Value>();
    return put(value) == json;
}

bool take(const QJsonValue& json, std::string& text) {
    text = json.toString().toStdString();
    return json.isString();
}

bool take(const QJsonValue& json, Millis& time) {
    time = Millis(json.toInt());
    return json.isDouble();
}

bool take(const QJsonValue& json, Seed& seed) {
    bool read = false;
    seed = json.toString().toULongLong(&read);
    return read;
}

bool take(const QJsonValue& json, trivia::Reply& reply) {
    const auto read = trivia::replyFromJson(json);
    reply = read.value_or(trivia::Reply());
    return read.has_value();
}

bool take(const QJsonValue& json, trivia::Judgement& judgement) {
    const auto read = trivia::judgementFromJson(json);
    judgement = read.value_or(trivia::Judgement());
    return read.has_value();
}

// Calls `use(name, fields...)`.
template <class Use>
void withFields(quiz::Event& happened, Use use) {
    std::visit(Overloaded{
                   [&](event::Joined& it) { use("joined", it.name, it.team); },
                   [&](event::Renamed& it) { use("renamed", it.player, it.name); },
                   [&](event::Removed& it) { use("removed", it.player, it.removed); },
                   [&](event::ChangedTeam& it) { use("team", it.player, it.team); },
                   [&](event::GivenTime& it) { use("time", it.player, it.percent); },
                   [&](event::Locked& it) { use("locked", it.locked); },
                   [&](event::Reached& it) { use("reached", it.stage, it.question); },
                   [&](event::Answered& it) {
                       use("answered", it.player, it.question, it.reply, it.judgement, it.took, it.limit);
                   },
                   [&](event::Passed& it) { use("passed", it.player); },
                   [&](event::WentOn& it) { use("on", it.player, it.place); },
                   [&](event::Voided& it) { use("voided", it.question, it.voided); },
                   [&](event::Accepted& it) { use("accepted", it.question, it.part, it.text, it.accepted); },
                   [&](event::Excused& it) { use("excused", it.player, it.question, it.excused); },
               },
               happened);
}

template <class... Kinds>
std::vector<quiz::Event> oneOfEach(const std::variant<Kinds...>&) {
    return {Kinds{}...};
}

// Calls `use(name, field)` for each.
template <class Use>
void withFields(ClassDetails& details, quiz::Settings& settings, Seed& seed, Use use) {
    use("seed", seed);
    use("pace", settings.pace);
    use("timed", settings.timed);
    use("timePercent", settings.timePercent);
    use("speedBonus", settings.speedBonus);
    use("teams", settings.teams);
    use("test", settings.test);
    use("revealTime", settings.revealTime);
    use("standingsTime", settings.standingsTime);
    use("lateAllowance", settings.lateAllowance);
    use("roster", details.roster);
    use("startAt", details.startAt);
    use("port", details.port);
    use("listen", details.listenAddress);
    use("lowestMark", details.scale.lowest);
    use("highestMark", details.scale.highest);
}

} // namespace

QJsonArray eventToJson(quiz::Event event) {
    QJsonArray json;
    withFields(event, [&](const char* name, const auto&... fields) { json = {name, put(fields)...}; });
    return json;
}

std::optional<quiz::Event> eventFromJson(const QJsonArray& json) {
    const QString wanted = json.at(0).toString();
    for (quiz::Event& event : oneOfEach(quiz::Event())) {
        bool read = false;
        withFields(event, [&](const char* name, auto&... fields) {
            int place = 0;
            read = wanted == QLatin1String(name) && (take(json.at(++place), fields) && ...);
        });
        if (read) {
            return std::move(event);
        }
    }
    return std::nullopt;
}

QJsonObject setupToJson(ClassDetails details, const quiz::Setup& setup) {
    QJsonObject json{{"version", classFormatVersion}};
    quiz::Settings settings = setup.settings;
    Seed seed = setup.seed;
    withFields(details, settings, seed, [&](const char* name, const auto& field) { json.insert(name, put(field)); });
    return json;
}

bool readSetup(const QJsonObject& json, ClassDetails& details, quiz::Setup& setup) {
    bool read = true;
    withFields(details, setup.settings, setup.seed,
               [&](const char* name, auto& field) { read = take(json.value(name), field) && read; });
    return read;
}

} // namespace triada::classroom
