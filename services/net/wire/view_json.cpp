#include "services/net/wire/view_json.h"

#include "services/net/lobby.h"
#include "services/net/wire/labels.h"

#include <QJsonArray>

namespace triada::net {
namespace {

constexpr auto phaseWords =
    spell<trivia::Phase>("waiting", "starting", "open", "frozen", "revealed", "paused", "interrupted", "ended");
constexpr auto whoWords = spell<trivia::Who>("you", "rival");
constexpr auto typeWords = spell<trivia::QuestionType>("single_choice", "numeric", "textual");
constexpr auto endingWords =
    spell<trivia::Ending>("you_left", "rival_left", "connection_lost", "garbled", "out_of_questions");
constexpr auto rematchWords = spell<trivia::Rematch>("unavailable", "available", "you_asked", "rival_asked");

constexpr int longestShownName = trivia::longestNickname + 4;  // With the mark that tells namesakes apart.
constexpr int longestSolution = 2 * trivia::maxTextLength + 1; // A number, a space and its unit.
constexpr int longestKey = 64;

template <class Value, class Write>
QJsonValue orNull(const std::optional<Value>& value, Write write) {
    return value ? QJsonValue(write(*value)) : QJsonValue();
}

QJsonValue orNull(std::optional<int> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

int readNumber(const Field& json) {
    return json.number();
}

QJsonObject playerToJson(const trivia::Player& player) {
    return {{"name", jsonText(player.name)}, {"score", player.score}};
}

trivia::Player readPlayer(const Field& json) {
    return {json["name"].label(longestShownName), json["score"].number()};
}

QJsonObject questionToJson(const trivia::ShownQuestion& question) {
    QJsonArray choices;
    for (const std::string& choice : question.choices) {
        choices.append(jsonText(choice));
    }
    return {{"round", question.round},
            {"kind", typeWords[question.type]},
            {"text", jsonText(question.text)},
            {"category", jsonText(question.category)},
            {"unit", jsonText(question.unit)},
            {"choices", choices},
            {"alt", jsonText(question.pictureDescription)},
            {"duration", jsonTime(question.duration)},
            {"exact", question.exact}};
}

trivia::ShownQuestion readQuestion(const Field& json) {
    json.require(json["duration"].time() >= trivia::minDuration);
    return {.round = json["round"].number(),
            .type = json["kind"].oneOf(typeWords),
            .text = json["text"].text(),
            .category = json["category"].text(),
            .unit = json["unit"].text(),
            .choices = json["choices"].texts(trivia::maxChoices),
            .pictureDescription = json["alt"].text(),
            .duration = json["duration"].time(),
            .exact = json["exact"].flag()};
}

QJsonObject firstAnswerToJson(const trivia::FirstAnswer& first) {
    return {{"by", whoWords[first.by]}, {"text", jsonText(first.text)},         {"choice", orNull(first.choice)},
            {"right", first.right},     {"reaction", jsonTime(first.reaction)}, {"lead", orNull(first.lead, jsonTime)}};
}

trivia::FirstAnswer readFirstAnswer(const Field& json) {
    return {.by = json["by"].oneOf(whoWords),
            .text = json["text"].text(),
            .choice = json["choice"].ifPresent(readNumber),
            .right = json["right"].flag(),
            .reaction = json["reaction"].time(),
            .lead = json["lead"].ifPresent(&Field::time)};
}

QJsonObject outcomeToJson(const trivia::Outcome& outcome) {
    return {{"round", outcome.round},
            {"key", jsonText(outcome.key)},
            {"question", jsonText(outcome.question)},
            {"category", jsonText(outcome.category)},
            {"first", orNull(outcome.first, firstAnswerToJson)},
            {"scorer", orNull(outcome.scorer, [](trivia::Who who) { return whoWords[who]; })},
            {"solution", jsonText(outcome.solution)},
            {"solution_choice", orNull(outcome.solutionChoice)},
            {"explanation", jsonText(outcome.explanation)}};
}

trivia::Outcome readOutcome(const Field& json) {
    return {.round = json["round"].number(),
            .key = json["key"].text(longestKey),
            .question = json["question"].text(),
            .category = json["category"].text(),
            .first = json["first"].ifPresent(readFirstAnswer),
            .scorer = json["scorer"].ifPresent([](const Field& who) { return who.oneOf(whoWords); }),
            .solution = json["solution"].text(longestSolution),
            .solutionChoice = json["solution_choice"].ifPresent(readNumber),
            .explanation = json["explanation"].text()};
}

} // namespace

QJsonObject viewToJson(const trivia::MatchView& view) {
    return {{"match", view.match},
            {"phase", phaseWords[view.phase]},
            {"time_left", jsonTime(view.timeLeft)},
            {"title", jsonText(view.title)},
            {"you", playerToJson(view.you)},
            {"rival", orNull(view.rival, playerToJson)},
            {"asked", view.asked},
            {"total", orNull(view.total)},
            {"question", orNull(view.question, questionToJson)},
            {"your_reply", orNull(view.yourReply, jsonReply)},
            {"outcome", orNull(view.outcome, outcomeToJson)},
            {"ending", orNull(view.ending, [](trivia::Ending ending) { return endingWords[ending]; })},
            {"rematch", rematchWords[view.rematch]}};
}

trivia::MatchView readView(const Field& json) {
    return {.match = json["match"].number(),
            .phase = json["phase"].oneOf(phaseWords),
            .timeLeft = json["time_left"].time(),
            .title = json["title"].label(longestTitle),
            .you = readPlayer(json["you"]),
            .rival = json["rival"].ifPresent(readPlayer),
            .asked = json["asked"].number(),
            .total = json["total"].ifPresent(readNumber),
            .question = json["question"].ifPresent(readQuestion),
            .yourReply = json["your_reply"].ifPresent(&Field::reply),
            .outcome = json["outcome"].ifPresent(readOutcome),
            .ending = json["ending"].ifPresent([](const Field& ending) { return ending.oneOf(endingWords); }),
            .rematch = json["rematch"].oneOf(rematchWords)};
}

} // namespace triada::net
