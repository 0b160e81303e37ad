#include "services/net/wire/view_json.h"

#include "core/common/nickname.h"
#include "services/net/wire/labels.h"

#include <QJsonArray>

namespace triada::net {
namespace {

constexpr auto phaseWords = std::to_array<Spelling<trivia::Phase>>({
    {trivia::Phase::Waiting, "waiting"},
    {trivia::Phase::Starting, "starting"},
    {trivia::Phase::Open, "open"},
    {trivia::Phase::Frozen, "frozen"},
    {trivia::Phase::Revealed, "revealed"},
    {trivia::Phase::Paused, "paused"},
    {trivia::Phase::Interrupted, "interrupted"},
    {trivia::Phase::Ended, "ended"},
});
constexpr auto whoWords = std::to_array<Spelling<trivia::Who>>({
    {trivia::Who::You, "you"},
    {trivia::Who::Rival, "rival"},
});
constexpr auto typeWords = std::to_array<Spelling<trivia::QuestionType>>({
    {trivia::QuestionType::SingleChoice, "single_choice"},
    {trivia::QuestionType::Numeric, "numeric"},
    {trivia::QuestionType::Textual, "textual"},
});
constexpr auto endingWords = std::to_array<Spelling<trivia::Ending>>({
    {trivia::Ending::YouLeft, "you_left"},
    {trivia::Ending::RivalLeft, "rival_left"},
    {trivia::Ending::ConnectionLost, "connection_lost"},
    {trivia::Ending::Garbled, "garbled"},
    {trivia::Ending::OutOfQuestions, "out_of_questions"},
});
constexpr auto rematchWords = std::to_array<Spelling<trivia::Rematch>>({
    {trivia::Rematch::Unavailable, "unavailable"},
    {trivia::Rematch::Available, "available"},
    {trivia::Rematch::YouAsked, "you_asked"},
    {trivia::Rematch::RivalAsked, "rival_asked"},
});

constexpr int longestShownName = Nickname::longest + 4;        // With the mark that tells namesakes apart.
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
            {"kind", wordFor(question.type, typeWords)},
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
    return {{"by", wordFor(first.by, whoWords)},    {"text", jsonText(first.text)},
            {"choice", orNull(first.choice)},       {"right", first.right},
            {"reaction", jsonTime(first.reaction)}, {"lead", orNull(first.lead, jsonTime)}};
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
            {"scorer", orNull(outcome.scorer, [](trivia::Who who) { return wordFor(who, whoWords); })},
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
            {"phase", wordFor(view.phase, phaseWords)},
            {"time_left", jsonTime(view.timeLeft)},
            {"title", jsonText(view.title)},
            {"you", playerToJson(view.you)},
            {"rival", orNull(view.rival, playerToJson)},
            {"asked", view.asked},
            {"total", orNull(view.total)},
            {"question", orNull(view.question, questionToJson)},
            {"your_reply", orNull(view.yourReply, jsonReply)},
            {"outcome", orNull(view.outcome, outcomeToJson)},
            {"ending", orNull(view.ending, [](trivia::Ending ending) { return wordFor(ending, endingWords); })},
            {"rematch", wordFor(view.rematch, rematchWords)}};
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
