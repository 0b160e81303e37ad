#include "core/trivia/table/table.h"

#include <algorithm>
#include <array>
#include <utility>

namespace triada::table {
namespace {

constexpr int rightAnswersToClimb = 2;
constexpr std::chrono::seconds shortestHold{8};

Millis elapsedIn(const quiz::Quiz& quiz, Millis now) {
    const quiz::Countdown countdown = quiz.countdown(now).value_or(quiz::Countdown());
    return countdown.limit - countdown.left;
}

// Any level stands for the middle one.
int stepsOf(const Seat& seat) {
    return static_cast<int>(seat.level == Level::Any ? Level::Medium : seat.level);
}

} // namespace

Table::Table(Rules rules, int length, Level firstLevel)
    : rules_(std::move(rules)), length_(length), level_(firstLevel) {}

std::optional<int> Table::answering() const {
    if (rules_.play == Play::Buzzers || asked_.empty()) {
        return buzzed_;
    }
    return (static_cast<int>(asked_.size()) - 1) % seats();
}

Millis Table::waitLeft(const quiz::Quiz& quiz, int seat, Millis now) const {
    const auto countdown = quiz.countdown(now);
    if (rules_.play != Play::Buzzers || !countdown) {
        return {};
    }
    const int ahead = stepsOf(rules_.seats[seat]) - stepsOf(std::ranges::min(rules_.seats, {}, stepsOf));
    const auto longest = quiz.record().question(asked_.back()).duration() / 2;
    return timeUntil(std::min(ahead * waitPerLevel, longest), elapsedIn(quiz, now));
}

std::optional<quiz::Countdown> Table::countdown(const quiz::Quiz& quiz, Millis now) const {
    if (buzzed_) {
        return quiz::Countdown{timeUntil(heldUntil_, elapsedIn(quiz, now)), heldUntil_ - buzzedAt_};
    }
    const auto seat = answering();
    return seat ? quiz.countdown(playerAt(*seat), now) : quiz.countdown(now);
}

bool Table::begin(quiz::Quiz& quiz) {
    players_.clear();
    for (const Seat& seat : rules_.seats) {
        if (!seat.onPhone && !quiz.record().playerNamed(seat.name)) {
            (void)quiz.join(seat.name); // If it is refused, the seat is missing below.
        }
        if (const auto player = quiz.record().playerNamed(seat.name)) {
            players_.push_back(*player);
        }
    }
    if (players_.size() < rules_.seats.size()) {
        return false;
    }
    for (const quiz::Player& player : quiz.record().players()) {
        quiz.setRemoved(player.id, std::ranges::count(players_, player.id) == 0);
    }
    quiz.setLocked(true);
    for (int seat = 0; seat < seats(); ++seat) {
        if (seats() > 1 && rules_.play == Play::Turns && rules_.seats[seat].level == Level::Easy) {
            quiz.setTimePercent(playerAt(seat), 2 * quiz::normalTime);
        }
    }
    ask(quiz);
    return true;
}

void Table::goOn(quiz::Quiz& quiz) {
    if (quiz.record().stage() != quiz::Stage::Revealed) {
        return;
    }
    if (std::ssize(asked_) == length_) {
        quiz.end();
        return;
    }
    adaptLevel(quiz.record());
    ask(quiz);
}

// Of the next few questions, as many as can be spared, it asks the one that fits the automatic level best.
void Table::ask(quiz::Quiz& quiz) {
    const quiz::Record& record = quiz.record();
    const int first = asked_.empty() ? 0 : indexOf(asked_.back()) + 1;
    const int spare = record.questionCount() - first - (length_ - static_cast<int>(asked_.size()));
    const auto misfit = [&](int index) { return misfitOf(record.question(quiz::QuestionId{index}), level_); };
    int best = first;
    for (int index = first + 1; index <= first + std::min(spare, trivia::maxLevel); ++index) {
        best = misfit(index) < misfit(best) ? index : best;
    }
    for (int index = first; index < best; ++index) {
        quiz.setVoid(quiz::QuestionId{index}, true);
    }
    asked_.push_back(quiz::QuestionId{best});
    buzzed_.reset();
    out_.clear();
    for (int seat = 0; seat < seats() && rules_.play == Play::Turns; ++seat) {
        quiz.setExcused(playerAt(seat), asked_.back(), seat != answering());
    }
    while (record.current() != asked_.back()) { // Past the standings, which the screen shows all the time.
        quiz.next();
    }
}

void Table::adaptLevel(const quiz::Record& record) {
    const bool right = record.player(playerAt(0)).gotRight(asked_.back());
    rightAtLevel_ = right ? rightAtLevel_ + 1 : 0;
    if (!right || rightAtLevel_ == rightAnswersToClimb) {
        level_ = static_cast<Level>(std::clamp(static_cast<int>(level_) + (right ? 1 : -1), 1, trivia::maxLevel));
        rightAtLevel_ = 0;
    }
}

bool Table::buzz(quiz::Quiz& quiz, int seat, Millis now) {
    const auto countdown = quiz.countdown(now);
    if (rules_.play != Play::Buzzers || !countdown || quiz.paused() || buzzed_ || isOut(seat) ||
        rules_.seats[seat].onPhone || waitLeft(quiz, seat, now) > Millis(0)) {
        return false;
    }
    const auto hold = std::max(shortestHold, quiz.record().question(asked_.back()).duration() / 2);
    buzzed_ = seat;
    buzzedAt_ = elapsedIn(quiz, now);
    heldUntil_ = buzzedAt_ + hold;
    quiz.addTime(hold); // So that a buzz never uses up the others' time.
    return true;
}

void Table::follow(quiz::Quiz& quiz, Millis now) {
    if (quiz.record().stage() != quiz::Stage::Asking || quiz.paused()) {
        return;
    }
    bool won = false;
    for (int seat = 0; seat < seats(); ++seat) {
        const quiz::Player& player = quiz.record().player(playerAt(seat));
        if (player.gotRight(asked_.back())) {
            won = won ||
                  ((rules_.play == Play::Buzzers || seat == answering()) && waitLeft(quiz, seat, now) == Millis(0));
        } else if (player.answers.contains(asked_.back()) || (seat == buzzed_ && elapsedIn(quiz, now) >= heldUntil_)) {
            out_.insert(seat);
        }
    }
    if (buzzed_ && isOut(*buzzed_)) {
        buzzed_.reset();
    }
    const auto left = countdown(quiz, now);
    const bool turnIsOver =
        rules_.play == Play::Turns && (isOut(answering().value_or(0)) || (left && left->left == Millis(0)));
    if (won || turnIsOver || outCount() == seats()) {
        quiz.next();
    }
}

int starsFor(double share) {
    constexpr double rounding = 1e-9;
    return static_cast<int>(
        std::ranges::count_if(std::array{0.3, 0.6, 0.9}, [share](double bar) { return share + rounding >= bar; }));
}

} // namespace triada::table
