#include "services/duel/view_json.h"

#include "core/common/nickname.h"
#include "services/net/wire/labels.h"
#include "services/questions/question_json.h"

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

constexpr int longestShownName = Nickname::longest + 4; // With the mark that tells namesakes apart.
constexpr int longestKey = 64;

static_assert(trivia::maxDuration == longestTime && trivia::maxTextLength == longestText);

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
    return trivia::toJson(question);
}

trivia::ShownQuestion readQuestion(const Field& json) {
    json.require(json["duration"].time() >= trivia::minDuration);
    return json.read([](const QJsonValue& value) { return trivia::shownQuestionFromJson(value); });
}

QJsonObject firstAnswerToJson(const trivia::FirstAnswer& first) {
    QJsonObject json{{"by", wordFor(first.by, whoWords)},    {"text", jsonText(first.text)},
                     {"choice", orNull(first.choice)},       {"right", first.right},
                     {"reaction", jsonTime(first.reaction)}, {"lead", orNull(first.lead, jsonTime)}};
    if (first.parts) {
        json["parts"] = trivia::replyToJson(*first.parts);
    }
    if (first.judgement) {
        json["judgement"] = trivia::toJson(*first.judgement);
    }
    return json;
}

trivia::FirstAnswer readFirstAnswer(const Field& json) {
    return {.by = json["by"].oneOf(whoWords),
            .text = json["text"].text(trivia::maxSummaryLength),
            .choice = json["choice"].ifPresent(readNumber),
            .right = json["right"].flag(),
            .reaction = json["reaction"].time(),
            .lead = json["lead"].ifPresent(&Field::time),
            .parts = json["parts"].ifPresent(readReply),
            .judgement = json["judgement"].ifPresent(
                [](const Field& judged) { return judged.read(trivia::judgementFromJson); })};
}

QJsonObject outcomeToJson(const trivia::Outcome& outcome) {
    QJsonObject json{{"round", outcome.round},
                     {"key", jsonText(outcome.key)},
                     {"question", jsonText(outcome.question)},
                     {"category", jsonText(outcome.category)},
                     {"first", orNull(outcome.first, firstAnswerToJson)},
                     {"scorer", orNull(outcome.scorer, [](trivia::Who who) { return wordFor(who, whoWords); })},
                     {"solution", jsonText(outcome.solution)},
                     {"solution_choice", orNull(outcome.solutionChoice)},
                     {"explanation", jsonText(outcome.explanation)}};
    if (outcome.solutionParts) {
        json["solution_parts"] = trivia::replyToJson(*outcome.solutionParts);
    }
    return json;
}

trivia::Outcome readOutcome(const Field& json) {
    return {.round = json["round"].number(),
            .key = json["key"].text(longestKey),
            .question = json["question"].text(),
            .category = json["category"].text(),
            .first = json["first"].ifPresent(readFirstAnswer),
            .scorer = json["scorer"].ifPresent([](const Field& who) { return who.oneOf(whoWords); }),
            .solution = json["solution"].text(trivia::maxSummaryLength),
            .solutionChoice = json["solution_choice"].ifPresent(readNumber),
            .explanation = json["explanation"].text(),
            .solutionParts = json["solution_parts"].ifPresent(readReply)};
}

} // namespace

trivia::Reply readReply(const Field& json) {
    return json.read(trivia::replyFromJson);
}

QJsonObject viewToJson(const trivia::MatchView& view) {
    QJsonObject json{
        {"match", view.match},
        {"phase", wordFor(view.phase, phaseWords)},
        {"time_left", jsonTime(view.timeLeft)},
        {"title", jsonText(view.title)},
        {"you", playerToJson(view.you)},
        {"rival", orNull(view.rival, playerToJson)},
        {"asked", view.asked},
        {"total", orNull(view.total)},
        {"question", orNull(view.question, questionToJson)},
        {"your_reply", orNull(view.yourReply, trivia::replyToJson)},
        {"outcome", orNull(view.outcome, outcomeToJson)},
        {"ending", orNull(view.ending, [](trivia::Ending ending) { return wordFor(ending, endingWords); })},
        {"rematch", wordFor(view.rematch, rematchWords)}};
    addFeatures(json, view.features);
    return json;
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
            .yourReply = json["your_reply"].ifPresent(readReply),
            .outcome = json["outcome"].ifPresent(readOutcome),
            .ending = json["ending"].ifPresent([](const Field& ending) { return ending.oneOf(endingWords); }),
            .rematch = json["rematch"].oneOf(rematchWords),
            .features = json["features"].features()};
}

} // namespace triada::net
