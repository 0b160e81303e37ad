#include "core/trivia/quiz/quiz.h"

#include "core/trivia/text/rich_text.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace triada::quiz {
namespace {

bool anyAnswerTo(const Record& record, QuestionId question) {
    return std::ranges::any_of(record.members(), [question](const Player& player) {
        return !player.open && player.answers.contains(question);
    });
}

// What a player types is never rich text, whatever marks it holds: it will be shown to everyone.
trivia::Reply asPlainText(trivia::Reply reply, const trivia::ShownQuestion& question) {
    if (auto* typed = std::get_if<std::string>(&reply)) {
        *typed = trivia::plainOf(*typed);
    } else if (auto* fills = std::get_if<trivia::Fills>(&reply)) {
        for (std::size_t gap = 0; gap < std::min(fills->size(), question.gaps.size()); ++gap) {
            if (question.gaps[gap].choices.empty()) {
                (*fills)[gap] = trivia::plainOf((*fills)[gap]);
            }
        }
    }
    return reply;
}

} // namespace

Quiz::Quiz(Setup setup, Millis now) : Quiz(Record(std::move(setup)), now) {}

Quiz::Quiz(Record record, Millis now)
    : record_(std::move(record)),
      clocks_(record_.players().size(), {.askedAt = now, .awaySince = now}),
      now_(now),
      stageSince_(now) {
    if (record_.underWay()) {
        pausedAt_ = now;
    }
}

void Quiz::advance(Millis now) {
    now_ = std::max(now_, now);
    runDue();
}

Deadline Quiz::nextDeadline() const {
    if (paused()) {
        return std::nullopt;
    }
    Deadline next = endOfStage();
    if (!record_.together()) {
        for (const Player& player : record_.players()) {
            next = sooner(next, timeOutOf(player));
        }
    }
    return next ? Deadline(*next + timePaused_) : std::nullopt;
}

Changes Quiz::takeChanges() {
    return std::exchange(changes_, {});
}

tl::expected<PlayerId, JoinRefusal> Quiz::join(const Nickname& name) {
    // First, so that someone who is back from another browser learns that their seat is still there.
    if (record_.playerNamed(name)) {
        return tl::unexpected(JoinRefusal::NameTaken);
    }
    if (record_.stage() == Stage::Ended) {
        return tl::unexpected(JoinRefusal::Ended);
    }
    if (name.empty()) {
        return tl::unexpected(JoinRefusal::NoName);
    }
    if (record_.locked()) {
        return tl::unexpected(JoinRefusal::Locked);
    }
    const auto player = static_cast<PlayerId>(clocks_.size());
    clocks_.emplace_back();
    happen(event::Joined{name.text(), smallestTeam()}, player);
    sendOn(player);
    return player;
}

Receipt Quiz::answer(PlayerId player, QuestionId question, const trivia::Reply& given) {
    if (record_.has(player) && record_.player(player).answers.contains(question)) {
        return Receipt::Repeated;
    }
    if (!isAsking(player, question)) {
        return Receipt::TooLate;
    }
    const trivia::DealtQuestion& dealt = record_.dealt(question);
    const trivia::Reply reply = asPlainText(given, dealt.shown());
    trivia::Judgement judgement = dealt.judge(reply);
    if (judgement.verdict == trivia::Verdict::Unreadable) {
        return Receipt::Unreadable;
    }
    const Player& who = record_.player(player);
    if (!happen(event::Answered{player, question, dealt.inFileOrder(reply), std::move(judgement), spentBy(who, now_),
                                limitOf(who).value_or(Millis(0))},
                player)) {
        return Receipt::Unreadable;
    }
    runDue();
    return Receipt::Taken;
}

void Quiz::pass(PlayerId player, QuestionId question) {
    if (isAsking(player, question)) {
        happen(event::Passed{player}, player);
    }
}

void Quiz::goOn(PlayerId player, QuestionId from) {
    if (!record_.has(player)) {
        return;
    }
    if (const Player& who = record_.player(player); !who.removed && record_.questionAt(who, who.place) == from) {
        sendOn(player);
    }
}

void Quiz::setAway(PlayerId player, bool away) {
    if (!record_.has(player) || away == isAway(player)) {
        return;
    }
    PlayerClock& clock = clocks_[indexOf(player)];
    clock.askedAt = playTime(now_) - spentBy(record_.player(player), now_);
    clock.awaySince = away ? std::optional(playTime(now_)) : std::nullopt;
}

void Quiz::next() {
    const Stage stage = record_.stage();
    const Settings& settings = record_.settings();
    const bool showsStandings =
        record_.playerCount() > 0 && (settings.pace == Pace::Led || settings.standingsTime > Millis(0));
    setPaused(false);
    if (!record_.together()) {
        if (stage == Stage::Lobby) {
            reach(Stage::Asking, {});
            for (const Player& player : record_.players()) {
                sendOn(player.id);
            }
        }
    } else if (stage == Stage::Asking) {
        reach(Stage::Revealed, *record_.current());
    } else if (stage == Stage::Revealed && showsStandings && record_.upcoming()) {
        reach(Stage::Standings, *record_.current());
    } else {
        askUpcoming();
    }
}

void Quiz::skip() {
    if (const auto current = record_.current(); current && record_.underWay()) {
        setPaused(false);
        setVoid(*current, true);
        askUpcoming();
    }
}

void Quiz::end() {
    if (record_.stage() == Stage::Ended) {
        return;
    }
    setPaused(false);
    const auto current = record_.current();
    if (current && record_.stage() == Stage::Asking && !anyAnswerTo(record_, *current)) {
        setVoid(*current, true);
    }
    while (record_.together() && record_.upcoming()) {
        setVoid(*record_.upcoming(), true);
    }
    reach(Stage::Ended, current.value_or(QuestionId{}));
}

void Quiz::setPaused(bool pause) {
    if (pause == paused() || !record_.underWay()) {
        return;
    }
    timePaused_ = now_ - playTime(now_);
    pausedAt_ = pause ? std::optional(now_) : std::nullopt;
    changes_.everyone = true;
}

void Quiz::addTime(Millis time) {
    if (record_.stage() != Stage::Asking || !record_.settings().timed || time <= Millis(0)) {
        return;
    }
    added_ += time;
    for (PlayerClock& clock : clocks_) {
        clock.added += time;
    }
    changes_.everyone = true;
}

void Quiz::setLocked(bool locked) {
    happen(event::Locked{locked});
}

bool Quiz::rename(PlayerId player, const Nickname& name) {
    return happen(event::Renamed{player, name.text()}, player);
}

void Quiz::setRemoved(PlayerId player, bool removed) {
    // Everyone hears of it, because their ranks may change.
    if (happen(event::Removed{player, removed})) {
        restartClock(player);
    }
}

void Quiz::setTeam(PlayerId player, int team) {
    happen(event::ChangedTeam{player, team}, player);
}

void Quiz::setTimePercent(PlayerId player, int percent) {
    happen(event::GivenTime{player, percent}, player);
}

void Quiz::setVoid(QuestionId question, bool voided) {
    happen(event::Voided{question, voided});
}

void Quiz::setAccepted(QuestionId question, int part, const std::string& text, bool accepted) {
    happen(event::Accepted{question, part, text, accepted});
}

void Quiz::setExcused(PlayerId player, QuestionId question, bool excused) {
    happen(event::Excused{player, question, excused});
}

int Quiz::presentCount() const {
    return static_cast<int>(
        std::ranges::count_if(record_.members(), [this](const Player& each) { return !isAway(each.id); }));
}

std::optional<Countdown> Quiz::countdown(Millis now) const {
    const auto current = record_.current();
    const auto limit = current && record_.stage() == Stage::Asking ? limitOf(*current, normalTime, added_) : Deadline();
    if (!limit) {
        return std::nullopt;
    }
    return Countdown{timeUntil(stageSince_ + *limit, playTime(now)), *limit};
}

std::optional<Countdown> Quiz::countdown(PlayerId player, Millis now) const {
    const Player& who = record_.player(player);
    const auto limit = limitOf(who);
    if (!limit) {
        return std::nullopt;
    }
    return Countdown{timeUntil(*limit, spentBy(who, now)), *limit};
}

bool Quiz::isConsistent() const {
    return record_.isConsistent() && clocks_.size() == record_.players().size() && (!paused() || record_.underWay());
}

bool Quiz::happen(Event event, std::optional<PlayerId> onlyFor) {
    if (!record_.apply(event)) {
        return false;
    }
    changes_.events.push_back(std::move(event));
    if (onlyFor) {
        changes_.players.insert(*onlyFor);
    } else {
        changes_.everyone = true;
    }
    assert(onlyFor ? record_.isConsistent(record_.player(*onlyFor)) : isConsistent());
    return true;
}

void Quiz::reach(Stage stage, QuestionId question) {
    if (happen(event::Reached{stage, question})) {
        stageSince_ = playTime(now_);
        added_ = {};
    }
}

void Quiz::askUpcoming() {
    if (const auto upcoming = record_.upcoming()) {
        reach(Stage::Asking, *upcoming);
    } else {
        reach(Stage::Ended, record_.current().value_or(QuestionId{}));
    }
}

// It does nothing unless the player is between questions at their own pace.
void Quiz::sendOn(PlayerId player) {
    const Player& who = record_.player(player);
    if (happen(event::WentOn{player, record_.placeAfter(who, who.place)}, player)) {
        restartClock(player);
    }
}

void Quiz::restartClock(PlayerId player) {
    clocks_[indexOf(player)].askedAt = playTime(now_);
    clocks_[indexOf(player)].added = {};
}

void Quiz::runDue() {
    if (paused()) {
        return;
    }
    while (isDue(endOfStage(), playTime(now_))) {
        next();
    }
    if (!record_.together()) {
        for (const Player& player : record_.players()) {
            if (isDue(timeOutOf(player), playTime(now_))) {
                happen(event::Passed{player.id}, player.id);
            }
        }
    }
}

Millis Quiz::playTime(Millis now) const {
    return pausedAt_.value_or(std::max(now, now_)) - timePaused_;
}

bool Quiz::isAsking(PlayerId player, QuestionId question) const {
    if (!record_.has(player)) {
        return false;
    }
    const Player& who = record_.player(player);
    return who.open && !who.removed && record_.questionAt(who, who.place) == question &&
           !isDue(timeOutOf(who), playTime(now_));
}

std::optional<Millis> Quiz::limitOf(QuestionId question, int timePercent, Millis added) const {
    if (!record_.settings().timed) {
        return std::nullopt;
    }
    const Millis own = record_.question(question).duration();
    return added + std::chrono::ceil<std::chrono::seconds>(own * record_.settings().timePercent * timePercent /
                                                           (normalTime * normalTime));
}

std::optional<Millis> Quiz::limitOf(const Player& player) const {
    if (!player.open || player.removed) {
        return std::nullopt;
    }
    return limitOf(*record_.questionAt(player, player.place), player.timePercent,
                   record_.together() ? added_ : clocks_[indexOf(player.id)].added);
}

Millis Quiz::spentBy(const Player& player, Millis now) const {
    if (record_.together()) {
        return playTime(now) - stageSince_;
    }
    const PlayerClock& clock = clocks_[indexOf(player.id)];
    return timeUntil(clock.awaySince.value_or(playTime(now)), clock.askedAt);
}

Deadline Quiz::timeOutOf(const Player& player) const {
    const auto limit = limitOf(player);
    if (!limit || (!record_.together() && isAway(player.id))) {
        return std::nullopt;
    }
    return playTime(now_) - spentBy(player, now_) + *limit + record_.settings().lateAllowance;
}

// The question stays open for as long as anyone may still answer it.
Deadline Quiz::endOfAsking() const {
    if (record_.playerCount() == 0) {
        const auto limit = limitOf(*record_.current(), normalTime, added_);
        return limit ? Deadline(stageSince_ + *limit) : std::nullopt;
    }
    const bool othersAreWaiting = anyAnswerTo(record_, *record_.current());
    Millis end = stageSince_;
    for (const Player& player : record_.members()) {
        if (!player.open) {
            continue;
        }
        const auto awaySince = clocks_[indexOf(player.id)].awaySince;
        const Deadline waitUntil =
            sooner(timeOutOf(player), awaySince && othersAreWaiting ? Deadline(*awaySince + awayGrace) : std::nullopt);
        if (!waitUntil) {
            return std::nullopt;
        }
        end = std::max(end, *waitUntil);
    }
    return end;
}

Deadline Quiz::endOfStage() const {
    const Settings& settings = record_.settings();
    if (!record_.together() || !record_.underWay()) {
        return std::nullopt;
    }
    if (record_.stage() == Stage::Asking) {
        return endOfAsking();
    }
    // When the network fails, the questions do not run on in an empty room.
    const bool allAway = record_.playerCount() > 0 && presentCount() == 0;
    if (settings.pace != Pace::Automatic || (allAway && record_.upcoming())) {
        return std::nullopt;
    }
    return stageSince_ + (record_.stage() == Stage::Revealed ? settings.revealTime : settings.standingsTime);
}

int Quiz::smallestTeam() const {
    std::vector<int> sizes(std::max(record_.settings().teams, 1));
    for (const Player& player : record_.members()) {
        ++sizes[player.team];
    }
    return static_cast<int>(std::ranges::min_element(sizes) - sizes.begin());
}

} // namespace triada::quiz
