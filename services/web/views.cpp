#include "services/web/views.h"

#include "core/trivia/questions/choice_order.h"
#include "services/common/language.h"
#include "services/net/wire/spellings.h"
#include "services/questions/question_json.h"
#include "services/wording/text_json.h"

#include <QJsonArray>

namespace triada::web {
namespace {

// As on the projector, nobody is told that they are near the bottom.
constexpr int lowestRankTold = 5;

constexpr auto phaseWords = std::to_array<net::Spelling<quiz::Phase>>({
    {quiz::Phase::Waiting, "waiting"},
    {quiz::Phase::Asked, "asked"},
    {quiz::Phase::Closed, "closed"},
    {quiz::Phase::Revealed, "revealed"},
    {quiz::Phase::Finished, "finished"},
    {quiz::Phase::Ended, "ended"},
    {quiz::Phase::Removed, "removed"},
});

void writeScore(JsonWriter& out, const quiz::PlayerView& view, int players) {
    if (view.score) {
        out.number("points", view.score->points)
            .number("right", view.score->right)
            .number("streak", view.score->streak);
    }
    const bool leads = view.rank && *view.rank <= std::min(lowestRankTold, players - 1);
    if (leads && view.score && view.score->points > 0) {
        out.number("rank", *view.rank);
    }
}

} // namespace

ViewWriter::ViewWriter(classroom::Classroom& classroom, Publish publish)
    : classroom_(classroom),
      pictures_(std::move(publish)),
      title_(jsonOf(classroom.details().title)),
      language_(languageCode(currentLanguage()).toStdString()),
      classKey_(std::to_string(classroom.details().created.toSecsSinceEpoch()) + '-' +
                std::to_string(static_cast<int>(classroom.details().id)) + '-') {}

JsonWriter ViewWriter::begin(std::string_view phase) const {
    JsonWriter out;
    out.text("type", "view").text("phase", phase).json("title", title_).text("lang", language_);
    return out;
}

QByteArray ViewWriter::doorView(std::optional<quiz::PlayerId> claimed) const {
    const quiz::Record& record = classroom_.record();
    const QStringList& roster = classroom_.details().roster;
    QJsonArray taken;
    for (int index = 0; index < roster.size(); ++index) {
        if (record.playerNamed(Nickname(roster[index].toStdString()))) {
            taken.append(index);
        }
    }
    JsonWriter out = begin("door");
    out.json("names", jsonOf(QJsonArray::fromStringList(roster))).json("taken", jsonOf(taken));
    if (record.stage() == quiz::Stage::Ended || record.locked()) {
        out.text("shut", record.stage() == quiz::Stage::Ended ? "ended" : "locked");
    }
    if (claimed) {
        out.text("claiming", record.player(*claimed).name.text());
    }
    return out.finish();
}

QByteArray ViewWriter::pupilView(quiz::PlayerId pupil, std::optional<quiz::QuestionId>& lastSent) {
    const quiz::PlayerView view = classroom_.viewFor(pupil);
    const quiz::Record& record = classroom_.record();
    JsonWriter out = begin(net::wordFor(view.phase, phaseWords).data());
    out.text("seat", classKey_ + std::to_string(indexOf(pupil))).text("name", record.player(pupil).name.text());
    out.number("number", view.number).number("total", view.total).flag("paused", view.paused);
    out.flag("ownPace", !record.together())
        .flag("test", record.settings().test)
        .flag("unsaved", !classroom_.isStored());
    out.json("ahead", view.upcoming ? written(*view.upcoming).pictures : "[]");
    if (view.team) {
        out.number("team", *view.team);
    }
    writeScore(out, view, view.rank ? record.playerCount() : 0);
    if (view.countdown) {
        out.number("left", view.countdown->left.count()).number("limit", view.countdown->limit.count());
    }
    if (view.question) {
        out.number("round", indexOf(*view.question));
        if (std::exchange(lastSent, view.question) != view.question) {
            out.json("question", written(*view.question).question);
        }
    }
    if (view.result) {
        writeResult(out, *view.result);
    } else if (view.reply) {
        out.json("reply", jsonOf(trivia::replyToJson(*view.reply)));
    }
    if (view.phase == quiz::Phase::Ended || (view.phase == quiz::Phase::Finished && !record.settings().test)) {
        writeEnding(out, record.player(pupil));
    }
    return out.finish();
}

void ViewWriter::writeResult(JsonWriter& out, const quiz::Result& result) {
    QByteArray& solution = written(result.question).solution;
    if (solution.isEmpty()) {
        solution = jsonOf(trivia::toJson(result.solution, {.text = trivia::textJson}));
    }
    out.json("solution", solution).number("gained", result.points).flag("void", !result.counts);
    if (result.reply) {
        out.json("reply", jsonOf(trivia::replyToJson(*result.reply)));
        out.json("judgement", jsonOf(trivia::toJson(result.judgement)));
    }
}

void ViewWriter::writeEnding(JsonWriter& out, const quiz::Player& pupil) {
    const quiz::Record& record = classroom_.record();
    if (const auto share = quiz::shareOf(record, pupil.id)) {
        const quiz::Scale scale = classroom_.details().scale;
        out.json("mark", jsonOf(scale.markFor(*share)));
        if (scale.highest > scale.lowest) {
            out.json("topMark", jsonOf(scale.highest));
        }
    }
    QByteArrayList mistakes;
    for (const quiz::Result& result : quiz::mistakesOf(record, pupil.id)) {
        const int index = indexOf(result.question);
        const auto place = pupil.order.empty() ? index : std::ranges::find(pupil.order, index) - pupil.order.begin();
        JsonWriter mistake;
        mistake.number("number", place + 1).json("question", written(result.question).question);
        writeResult(mistake, result);
        mistakes << mistake.finish();
    }
    out.json("mistakes", QByteArray('[' + mistakes.join(',') + ']'));
}

ViewWriter::Written& ViewWriter::written(quiz::QuestionId question) {
    const auto [entry, isNew] = written_.try_emplace(question);
    if (isNew) {
        QStringList paths;
        const auto shelve = [&](const trivia::Picture& picture) {
            return paths.emplace_back(pictures_.pathOf(picture));
        };
        const trivia::ShownQuestion& shown = classroom_.record().dealt(question).shown();
        QJsonObject json = trivia::toJson(shown, {trivia::textJson, shelve});
        json["lettered"] = trivia::referToLetters(shown.choices);
        json.remove("category"); // The page does not show it, and it can be a hint.
        paths.sort();            // Their order must not say which is which.
        entry->second.question = jsonOf(json);
        entry->second.pictures = jsonOf(QJsonArray::fromStringList(paths));
    }
    return entry->second;
}

} // namespace triada::web
