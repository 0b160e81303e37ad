#include "ui/trivia/table/table_game.h"

#include "core/trivia/match/question_key.h"
#include "services/classroom/journal.h"
#include "ui/trivia/screens/play/match_log.h"

#include <algorithm>
#include <utility>

namespace triada::trivia {
namespace {

constexpr auto practice = "practice";

table::Deal dealFrom(const Context& context, const TablePlan& plan) {
    if (!plan.retried.empty()) {
        return {plan.retried, static_cast<int>(plan.retried.size())};
    }
    if (plan.daily) {
        const std::vector<QuestionPtr> questions = dailyQuestions(plan.bank, *plan.daily);
        return {questions, static_cast<int>(questions.size())};
    }
    std::vector<QHash<QString, qint64>> histories;
    for (const table::Seat& seat : plan.rules.seats) {
        histories.push_back(context.store.lastAnswered(QString::fromStdString(seat.name.text())));
    }
    Random random(context.seeds.next());
    return table::dealFor(
        plan.rules, plan.bank,
        [&histories](int seat, const Question& question) {
            return histories[seat].isEmpty() ? 0 : histories[seat].value(QString::fromStdString(keyOf(question)));
        },
        random);
}

// As the store names the kind of game. Questions whose answers were just shown are practice, and set no record.
QString variantOf(const Context& context, const TablePlan& plan, int length) {
    if (plan.rules.seats.size() > 1) {
        return "table";
    }
    const QString nickname = QString::fromStdString(plan.rules.seats.front().name.text());
    if (!plan.retried.empty() ||
        (plan.daily && context.store.bookmarks().playedDaily(nickname, plan.bankName, *plan.daily))) {
        return practice;
    }
    return plan.daily ? QString("daily") : QString("round %1").arg(length);
}

// By how the player has done so far. A newcomer starts easy.
table::Level firstLevelOf(const Context& context, const table::Seat& seat) {
    int asked = 0;
    int right = 0;
    for (const store::CategoryTally& tally :
         context.store.summary().tallies(QString::fromStdString(seat.name.text()))) {
        asked += tally.asked;
        right += tally.right;
    }
    return asked >= 10 && right * 3 >= asked * 2 ? table::Level::Medium : table::Level::Easy;
}

classroom::ClassDetails detailsOf(const TablePlan& plan) {
    classroom::ClassDetails details{.title = plan.title};
    for (const table::Seat& seat : plan.rules.seats) {
        if (seat.onPhone) {
            details.roster << QString::fromStdString(seat.name.text());
        }
    }
    return details;
}

quiz::Settings settingsOf(const Context& context, const table::Rules& rules) {
    return {.timed = rules.timed,
            .timePercent = rules.seats.size() == 1 ? context.preferences.triviaTimePercent() : quiz::normalTime};
}

} // namespace

tl::expected<std::unique_ptr<TableGame>, QString> TableGame::open(const Context& context, TablePlan plan) {
    const table::Deal deal = dealFrom(context, plan);
    auto game = std::make_unique<TableGame>(context, std::move(plan), deal);
    if (!game->classroom_.details().roster.isEmpty()) {
        auto server = web::ClassServer::open(game->classroom_, context.clock, {.address = game->plan_.listenOn});
        if (!server) {
            return tl::unexpected(server.error());
        }
        game->server_ = std::move(*server);
    }
    game->follow();
    return game;
}

TableGame::TableGame(const Context& context, TablePlan plan, const table::Deal& deal)
    : context_(context),
      plan_(std::move(plan)),
      variant_(variantOf(context, plan_, deal.length)),
      bestBefore_(variant_ == practice ? std::nullopt : context.store.bestScore(name(0), plan_.bankName, variant_)),
      classroom_(detailsOf(plan_),
                 quiz::Quiz({deal.questions, settingsOf(context, plan_.rules),
                             plan_.daily ? static_cast<Seed>(*plan_.daily) : context.seeds.next()},
                            context.clock.now()),
                 nullptr, context.clock),
      table_(plan_.rules, deal.length, firstLevelOf(context, plan_.rules.seats.front())),
      nextSecond_(context.clock.makeAlarm([this] { follow(); })),
      startedAt_(context.clock.now()),
      results_(plan_.rules.seats.size()) {
    plan_.retried.clear();
    // Not changed(), which follows every act(), and so would follow follow() for ever.
    connect(&classroom_, &classroom::Classroom::everyoneChanged, this, &TableGame::follow);
    connect(&classroom_, &classroom::Classroom::pupilsChanged, this, &TableGame::follow);
}

void TableGame::follow() {
    const Millis now = classroom_.now();
    if (record().stage() == quiz::Stage::Lobby) {
        table_.begin(classroom_.act());
    } else if (record().stage() == quiz::Stage::Asking) {
        table_.follow(classroom_.act(), now);
    }
    if (record().stage() == quiz::Stage::Revealed && questionsKept_ < table_.asked().size()) {
        keepProgress();
    }
    if (const auto countdown = table_.countdown(quiz(), now); countdown && !quiz().paused()) {
        nextSecond_->startAt(now + Millis(1) + (countdown->left + Millis(999)) % std::chrono::seconds(1));
    }
    emit changed();
}

void TableGame::buzz(int seat) {
    if (table_.buzz(classroom_.act(), seat, classroom_.now())) {
        follow();
    }
}

void TableGame::answer(const Reply& reply) {
    if (const auto seat = table_.answering()) {
        classroom_.act().answer(table_.playerAt(*seat), table_.asked().back(), reply);
        follow();
    }
}

void TableGame::goOn() {
    if (record().stage() == quiz::Stage::Asking) {
        classroom_.act().next();
    } else {
        table_.goOn(classroom_.act());
    }
    follow();
}

void TableGame::setPaused(bool paused) {
    classroom_.act().setPaused(paused);
    follow();
}

void TableGame::end() {
    classroom_.act().end();
    follow();
}

// After every question, so that leaving loses nothing. Not buzzing says nothing about knowing the answer.
void TableGame::keepProgress() {
    questionsKept_ = table_.asked().size();
    if (plan_.daily && questionsKept_ == 1) {
        context_.store.bookmarks().keepDaily(name(0), plan_.bankName, *plan_.daily);
    }
    for (int seat = 0; seat < table_.seats(); ++seat) {
        const quiz::Answer* answer = answerOf(seat);
        if (plan_.rules.play == table::Play::Turns ? seat == table_.answering() : answer != nullptr) {
            keepAnswer(context_, name(seat), plan_.bankName, outcomeOf(table_.asked().back(), answer));
        }
        const GameResult result{.game = Game::Trivia,
                                .nickname = name(seat),
                                .variant = variant_,
                                .time = context_.clock.dateTime(),
                                .duration = context_.clock.now() - startedAt_,
                                .score = player(seat).score.right,
                                .moves = static_cast<int>(record().askedOf(player(seat)).size()),
                                .bank = plan_.bankName};
        if (result.moves > 0 && context_.store.revise(results_[seat], result)) {
            results_[seat] = result;
        }
    }
}

Outcome TableGame::outcomeOf(quiz::QuestionId id, const quiz::Answer* answer) const {
    const DealtQuestion& dealt = record().dealt(id);
    Solution solution = dealt.solution();
    Outcome outcome{.key = keyOf(record().question(id)),
                    .question = dealt.shown().text,
                    .category = dealt.shown().category,
                    .solution = std::move(solution.text),
                    .explanation = std::move(solution.explanation)};
    if (answer != nullptr) {
        outcome.first = FirstAnswer{.text = summaryOf(answer->reply, dealt.shown()),
                                    .right = answer->judgement.verdict == Verdict::Right,
                                    .judgement = answer->judgement};
    }
    return outcome;
}

} // namespace triada::trivia
