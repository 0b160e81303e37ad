#include "services/questions/question_json.h"

#include "core/trivia/questions/unicode.h"
#include "services/common/json.h"

#include <algorithm>
#include <cmath>

namespace triada::trivia {

namespace {

constexpr std::pair<Verdict, const char*> verdictWords[] = {
    {Verdict::Right, "right"}, {Verdict::Wrong, "wrong"}, {Verdict::Unreadable, "unreadable"}};

QJsonValue stringToJson(const std::string& text) {
    return QString::fromStdString(text);
}

class JsonWriter {
public:
    explicit JsonWriter(const JsonSpelling& spelling) : spelling_(spelling) {}

    [[nodiscard]] QJsonValue text(const std::string& packed) const {
        return spelling_.text ? spelling_.text(packed) : stringToJson(packed);
    }

    [[nodiscard]] QJsonArray texts(const std::vector<std::string>& packed) const {
        return jsonArrayOf(packed, [&](const std::string& next) { return text(next); });
    }

    [[nodiscard]] QJsonObject withPicture(QJsonObject object, const Picture& picture, const std::string& alt) const {
        object["alt"] = stringToJson(alt);
        if (spelling_.picture && !picture.empty()) {
            object["picture"] = spelling_.picture(picture);
        }
        return object;
    }

    [[nodiscard]] QJsonObject content(const Content& content) const {
        return withPicture({{"text", text(content.text)}}, content.picture, content.pictureDescription);
    }

    // A picked gap is answered with the packed text of its choice, which "values" gives where texts are spelt
    // otherwise.
    [[nodiscard]] QJsonObject gap(const ShownGap& gap) const {
        QJsonObject object{{"choices", texts(gap.choices)},
                           {"numeric", gap.numeric},
                           {"fractions", gap.fractions},
                           {"exact", gap.exact}};
        if (spelling_.text) {
            object["values"] = jsonArrayOf(gap.choices, stringToJson);
        }
        return object;
    }

private:
    const JsonSpelling& spelling_;
};

// What is not as it should be reads as a harmless value and spoils the result, so that reading goes straight through.
// An absent text, flag or list is an empty one.
class JsonReader {
public:
    template <class Value>
    [[nodiscard]] std::optional<Value> unlessSpoiled(Value value) const {
        return spoiled_ ? std::nullopt : std::optional(std::move(value));
    }

    void require(bool condition) { spoiled_ = spoiled_ || !condition; }

    std::string text(const QJsonValue& json, int longest = maxTextLength) {
        require(json.isString() || isAbsent(json));
        std::string text = json.toString().toStdString();
        require(lengthOf(text) <= longest);
        return text;
    }

    bool flag(const QJsonValue& json) {
        require(json.isBool() || isAbsent(json));
        return json.toBool();
    }

    int whole(const QJsonValue& json, int least = 0, int most = std::numeric_limits<int>::max()) {
        const double number = json.toDouble();
        const bool fits = json.isDouble() && number >= least && number <= most && number == std::floor(number);
        require(fits);
        return fits ? static_cast<int>(number) : least;
    }

    template <class Read>
    auto list(const QJsonValue& json, int most, Read read) {
        const QJsonArray array = json.toArray();
        require((json.isArray() || isAbsent(json)) && array.size() <= most);
        std::vector<decltype(read(json))> items;
        for (qsizetype index = 0; index < array.size() && !spoiled_; ++index) {
            items.push_back(read(array.at(index)));
        }
        return items;
    }

    std::vector<std::string> texts(const QJsonValue& json, int most) {
        return list(json, most, [&](const QJsonValue& next) {
            require(next.isString());
            return text(next);
        });
    }

    Reply reply(const QJsonValue& json) {
        if (json.isArray() && json[0].isString()) {
            return texts(json, maxParts);
        }
        if (json.isArray()) {
            return list(json, maxParts, [&](const QJsonValue& next) { return whole(next, unpicked); });
        }
        return json.isString() ? Reply(text(json)) : Reply(whole(json));
    }

private:
    static bool isAbsent(const QJsonValue& json) { return json.isUndefined() || json.isNull(); }

    bool spoiled_ = false;
};

} // namespace

QJsonObject toJson(const ShownQuestion& question, const JsonSpelling& spelling) {
    const JsonWriter write(spelling);
    QJsonObject json = write.withPicture({{"round", question.round},
                                          {"kind", stringToJson(std::string(nameOf(question.type)))},
                                          {"text", write.text(question.text)},
                                          {"category", stringToJson(question.category)},
                                          {"unit", stringToJson(question.unit)},
                                          {"choices", write.texts(question.choices)},
                                          {"duration", static_cast<qint64>(question.duration.count())},
                                          {"exact", question.exact}},
                                         question.picture, question.pictureDescription);
    const auto addList = [&](const char* name, const auto& items, auto writeItem) {
        if (!items.empty()) {
            json[name] = jsonArrayOf(items, writeItem);
        }
    };
    addList("choicePictures", question.choicePictures,
            [&](const ChoicePicture& choice) { return write.withPicture({}, choice.picture, choice.description); });
    addList("lefts", question.lefts, [&](const Content& left) { return write.content(left); });
    addList("gaps", question.gaps, [&](const ShownGap& gap) { return write.gap(gap); });
    addList("otherUnits", question.number.otherUnits, stringToJson);
    if (question.number.fractions) {
        json["fractions"] = true;
    }
    if (!question.passage.empty()) {
        json["passage"] = write.content(question.passage.content());
    }
    if (question.points != 1) {
        json["points"] = question.points;
    }
    return json;
}

QJsonValue replyToJson(const Reply& reply) {
    return std::visit(
        Overloaded{[](int choice) { return QJsonValue(choice); },
                   [](const std::string& typed) { return stringToJson(typed); },
                   [](const Picks& picks) { return QJsonValue(jsonArrayOf(picks, [](int pick) { return pick; })); },
                   [](const Fills& fills) { return QJsonValue(jsonArrayOf(fills, stringToJson)); }},
        reply);
}

QJsonObject toJson(const Judgement& judgement) {
    const auto* word = std::ranges::find(verdictWords, judgement.verdict, &std::pair<Verdict, const char*>::first);
    QJsonObject json{{"verdict", word->second}, {"credit", judgement.credit}, {"near", judgement.nearMiss}};
    if (!judgement.parts.empty()) {
        json["parts"] = jsonArrayOf(judgement.parts, [](bool right) { return right; });
    }
    return json;
}

QJsonObject toJson(const Solution& solution, const JsonSpelling& spelling) {
    const JsonWriter write(spelling);
    return {{"reply", replyToJson(solution.reply)},
            {"text", write.text(solution.text)},
            {"explanation", write.text(solution.explanation)}};
}

std::optional<ShownQuestion> shownQuestionFromJson(const QJsonValue& json) {
    JsonReader read;
    const auto content = [&](const QJsonValue& object, int longest = maxTextLength) {
        return Content{read.text(object["text"], longest), {}, read.text(object["alt"])};
    };
    const auto choicePicture = [&](const QJsonValue& object) { return ChoicePicture{{}, read.text(object["alt"])}; };
    const auto gap = [&](const QJsonValue& object) {
        return ShownGap{read.texts(object["choices"], maxPartChoices), read.flag(object["numeric"]),
                        read.flag(object["fractions"]), read.flag(object["exact"])};
    };
    const auto type = questionTypeNamed(read.text(json["kind"]));
    if (!type) {
        return std::nullopt;
    }
    ShownQuestion question{.round = read.whole(json["round"]),
                           .type = *type,
                           .text = read.text(json["text"]),
                           .category = read.text(json["category"]),
                           .unit = read.text(json["unit"]),
                           .choices = read.texts(json["choices"], maxPartChoices),
                           .pictureDescription = read.text(json["alt"]),
                           .duration =
                               Millis(read.whole(json["duration"], static_cast<int>(Millis(minDuration).count()))),
                           .exact = read.flag(json["exact"]),
                           .choicePictures = read.list(json["choicePictures"], maxPartChoices, choicePicture),
                           .lefts = read.list(json["lefts"], maxParts, content),
                           .gaps = read.list(json["gaps"], maxParts, gap),
                           .number = {read.texts(json["otherUnits"], maxOtherUnits), read.flag(json["fractions"])},
                           .passage = Passage(content(json["passage"], maxPassageLength)),
                           .points = json["points"].isUndefined() ? 1 : json["points"].toDouble()};
    read.require(isWellFormed(question));
    return read.unlessSpoiled(std::move(question));
}

std::optional<Reply> replyFromJson(const QJsonValue& json) {
    JsonReader read;
    Reply reply = read.reply(json);
    return read.unlessSpoiled(std::move(reply));
}

std::optional<Judgement> judgementFromJson(const QJsonValue& json) {
    const auto* word = std::ranges::find_if(
        verdictWords, [&](const auto& known) { return json["verdict"].toString() == QLatin1String(known.second); });
    if (word == std::end(verdictWords)) {
        return std::nullopt;
    }
    JsonReader read;
    Judgement judgement{word->first, json["credit"].toDouble(-1), read.flag(json["near"]),
                        read.list(json["parts"], maxParts, [&](const QJsonValue& part) { return read.flag(part); })};
    read.require(judgement.credit >= 0 && judgement.credit <= 1);
    read.require((judgement.credit >= 1) == (judgement.verdict == Verdict::Right));
    return read.unlessSpoiled(std::move(judgement));
}

} // namespace triada::trivia
