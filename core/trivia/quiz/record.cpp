#include "core/trivia/quiz/record.h"

#include "core/trivia/questions/text_matching.h"
#include "core/trivia/questions/unicode.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace triada::quiz {
namespace {

constexpr double pointsForFullCredit = 1000;

Settings inRange(Settings settings) {
    settings.pace = settings.test ? Pace::Own : settings.pace;
    settings.timePercent = std::clamp(settings.timePercent, normalTime, maxTimePercent);
    settings.speedBonus = settings.speedBonus && settings.timed;
    settings.teams = settings.teams < 2 ? 0 : std::min(settings.teams, maxTeams);
    return settings;
}

// Typed texts are not read again, since what counts as readable may have changed since they were stored.
bool hasShapeFor(const trivia::Reply& reply, const trivia::ShownQuestion& question) {
    if (std::holds_alternative<std::string>(reply)) {
        return question.choices.empty() && question.gaps.empty();
    }
    if (const auto* fills = std::get_if<trivia::Fills>(&reply)) {
        return !fills->empty() && fills->size() == question.gaps.size();
    }
    return isReadable(reply, question);
}

} // namespace

bool Answer::wasRight(int part) const {
    return original.verdict == trivia::Verdict::Right || (part < std::ssize(original.parts) && original.parts[part]);
}

const Answer* Player::answerTo(QuestionId question) const {
    const auto found = answers.find(question);
    return found != answers.end() ? &found->second : nullptr;
}

bool Player::gotRight(QuestionId question) const {
    const Answer* answer = answerTo(question);
    return answer != nullptr && answer->judgement.verdict == trivia::Verdict::Right;
}

Record::Record(Setup setup) : setup_(std::move(setup)) {
    setup_.settings = inRange(setup_.settings);
    Random random(setup_.seed);
    rounds_.reserve(setup_.questions.size());
    for (const trivia::QuestionPtr& question : setup_.questions) {
        rounds_.push_back({trivia::DealtQuestion(question, random)});
    }
}

bool Record::apply(const Event& event) {
    return std::visit(
        [this](const auto& happened) {
            if constexpr (requires { happened.player; }) {
                if (!has(happened.player)) {
                    return false;
                }
            }
            if constexpr (requires { happened.question; }) {
                if (!has(happened.question)) {
                    return false;
                }
            }
            return on(happened);
        },
        event);
}

bool Record::on(const event::Joined& joined) {
    Player player{.id = static_cast<PlayerId>(players_.size()), .name = Nickname(joined.name), .team = joined.team};
    if (stage_ == Stage::Ended || player.name.empty() || !isTeam(joined.team) ||
        !playersByName_.emplace(player.name.key(), player.id).second) {
        return false;
    }
    if (settings().test) {
        Random random(Random(setup_.seed + 1 + players_.size()).next());
        player.order = shuffledOrder(setup_.questions, random);
    }
    if (current_) {
        player.firstPlace = indexOf(*current_) + (stage_ == Stage::Asking ? 0 : 1);
    }
    followStage(player);
    players_.push_back(std::move(player));
    return true;
}

bool Record::on(const event::Renamed& renamed) {
    Nickname name(renamed.name);
    if (name.empty() || playerNamed(name).value_or(renamed.player) != renamed.player) {
        return false;
    }
    playersByName_.erase(player(renamed.player).name.key());
    playersByName_.emplace(name.key(), renamed.player);
    editable(renamed.player).name = std::move(name);
    return true;
}

bool Record::on(const event::Removed& removed) {
    return std::exchange(editable(removed.player).removed, removed.removed) != removed.removed;
}

bool Record::on(const event::ChangedTeam& changed) {
    return isTeam(changed.team) && std::exchange(editable(changed.player).team, changed.team) != changed.team;
}

bool Record::on(const event::GivenTime& given) {
    return given.percent >= normalTime && given.percent <= maxTimePercent &&
           std::exchange(editable(given.player).timePercent, given.percent) != given.percent;
}

bool Record::on(const event::Locked& locked) {
    return std::exchange(locked_, locked.locked) != locked.locked;
}

bool Record::on(const event::Reached& reached) {
    if (!mayReach(reached.stage, reached.question)) {
        return false;
    }
    stage_ = reached.stage;
    if (together() && stage_ == Stage::Asking) {
        current_ = reached.question;
    }
    for (Player& each : players_) {
        followStage(each);
    }
    rescoreAll();
    return true;
}

bool Record::on(const event::Answered& answered) {
    Player& who = editable(answered.player);
    const trivia::DealtQuestion& asked = dealt(answered.question);
    Answer answer{.reply = asked.inShownOrder(answered.reply),
                  .original = answered.judgement,
                  .took = answered.took,
                  .limit = answered.limit};
    if (!who.open || questionAt(who, who.place) != answered.question || !hasShapeFor(answer.reply, asked.shown()) ||
        answered.took < Millis(0)) {
        return false;
    }
    answer.judgement = withAccepted(answered.question, answer);
    who.answers.emplace(answered.question, std::move(answer));
    who.open = false;
    if (!together()) {
        who.score = scoreOf(who);
    }
    return true;
}

bool Record::on(const event::Passed& passed) {
    Player& who = editable(passed.player);
    if (together() || !who.open) {
        return false;
    }
    who.open = false;
    who.score = scoreOf(who);
    return true;
}

bool Record::on(const event::WentOn& wentOn) {
    Player& who = editable(wentOn.player);
    if (together() || stage_ != Stage::Asking || who.open || wentOn.place <= who.place ||
        wentOn.place > questionCount()) {
        return false;
    }
    who.place = wentOn.place;
    who.open = who.place < questionCount();
    who.score.gained = 0;
    return true;
}

bool Record::on(const event::Voided& voided) {
    if (std::exchange(rounds_[indexOf(voided.question)].voided, voided.voided) == voided.voided) {
        return false;
    }
    rescoreAll();
    return true;
}

bool Record::on(const event::Accepted& accepted) {
    auto& texts = rounds_[indexOf(accepted.question)].accepted;
    const std::pair typed(accepted.part, keyOf(accepted.question, accepted.part, accepted.text));
    if (accepted.accepted ? !texts.insert(typed).second : texts.erase(typed) == 0) {
        return false;
    }
    for (Player& each : players_) {
        if (const auto answer = each.answers.find(accepted.question); answer != each.answers.end()) {
            answer->second.judgement = withAccepted(accepted.question, answer->second);
        }
    }
    rescoreAll();
    return true;
}

bool Record::on(const event::Excused& excused) {
    Player& who = editable(excused.player);
    if (excused.excused ? !who.excused.insert(excused.question).second : who.excused.erase(excused.question) == 0) {
        return false;
    }
    who.score = scoreOf(who);
    return true;
}

bool Record::isTeam(int team) const {
    return team >= 0 && team < std::max(settings().teams, 1);
}

bool Record::mayReach(Stage stage, QuestionId question) const {
    switch (stage) {
    case Stage::Asking:
        return stage_ == Stage::Lobby || (together() && stage_ != Stage::Ended && question > current_);
    case Stage::Revealed:
        return stage_ == Stage::Asking && question == current_;
    case Stage::Standings:
        return stage_ == Stage::Revealed && question == current_;
    case Stage::Ended:
        return stage_ != Stage::Ended;
    case Stage::Lobby:
        break;
    }
    return false;
}

void Record::followStage(Player& player) const {
    if (current_) {
        player.place = indexOf(*current_);
    }
    player.open = current_ && stage_ == Stage::Asking;
}

bool Record::isAccepted(QuestionId id, const TypedPart& typed) const {
    return rounds_[indexOf(id)].accepted.contains({typed.part, typed.key});
}

std::vector<TypedPart> Record::typedParts(QuestionId id, const trivia::Reply& reply) const {
    std::vector<TypedPart> parts;
    if (const auto* typed = std::get_if<std::string>(&reply)) {
        parts.push_back({0, *typed, keyOf(id, 0, *typed)});
    } else if (const auto* fills = std::get_if<trivia::Fills>(&reply)) {
        for (int gap = 0; gap < std::ssize(*fills); ++gap) {
            const std::string& fill = (*fills)[gap];
            if (dealt(id).shown().gaps[gap].choices.empty() && !trivia::isBlank(fill)) {
                parts.push_back({gap, fill, keyOf(id, gap, fill)});
            }
        }
    }
    return parts;
}

std::string Record::keyOf(QuestionId id, int part, const std::string& text) const {
    const trivia::ShownQuestion& shown = dealt(id).shown();
    const bool exact = part >= 0 && part < std::ssize(shown.gaps) ? shown.gaps[part].exact : shown.exact;
    return trivia::matchingKey(text, exact ? trivia::Strictness::Exact : trivia::Strictness::Lenient);
}

// Each accepted text is replaced by the right one, and the question judges that.
trivia::Judgement Record::withAccepted(QuestionId id, const Answer& answer) const {
    if (rounds_[indexOf(id)].accepted.empty()) {
        return answer.original;
    }
    const trivia::Reply right = question(id).rightReply();
    trivia::Reply mended = answer.reply;
    for (const TypedPart& typed : typedParts(id, answer.reply)) {
        if (!isAccepted(id, typed)) {
            continue;
        }
        if (auto* fills = std::get_if<trivia::Fills>(&mended)) {
            (*fills)[typed.part] = std::get<trivia::Fills>(right)[typed.part];
        } else {
            mended = right;
        }
    }
    return mended == answer.reply ? answer.original : dealt(id).judge(mended);
}

std::optional<PlayerId> Record::playerNamed(const Nickname& name) const {
    const auto found = playersByName_.find(name.key());
    return found != playersByName_.end() ? std::optional(found->second) : std::nullopt;
}

int Record::playerCount() const {
    return static_cast<int>(std::ranges::count(players_, false, &Player::removed));
}

std::optional<QuestionId> Record::questionAt(const Player& player, int place) const {
    if (place < 0 || place >= questionCount()) {
        return std::nullopt;
    }
    return static_cast<QuestionId>(player.order.empty() ? place : player.order[place]);
}

int Record::placeAfter(const Player& player, int place) const {
    do {
        ++place;
    } while (place < questionCount() && !counts(player, *questionAt(player, place)));
    return std::min(place, questionCount());
}

std::optional<QuestionId> Record::upcoming() const {
    const Player anyone;
    return questionAt(anyone, placeAfter(anyone, current_ ? indexOf(*current_) : -1));
}

std::vector<QuestionId> Record::askedOf(const Player& player) const {
    std::vector<QuestionId> asked;
    for (int place = player.firstPlace; place <= player.place; ++place) {
        if (const auto id = questionAt(player, place); id && counts(player, *id)) {
            asked.push_back(*id);
        }
    }
    return asked;
}

bool Record::counts(const Player& player, QuestionId question) const {
    return !isVoid(question) && !player.excused.contains(question);
}

Points Record::pointsFor(const Player& player, QuestionId id) const {
    const Answer* answer = player.answerTo(id);
    if (answer == nullptr || !counts(player, id)) {
        return 0;
    }
    double points = pointsForFullCredit * answer->judgement.credit * question(id).prompt().points;
    if (settings().speedBonus && answer->limit > Millis(0)) {
        // Divided last, so that an exact half is not lost to rounding.
        const Millis whole = 2 * answer->limit;
        const Millis kept = whole - std::min(answer->took, answer->limit);
        points = points * static_cast<double>(kept.count()) / static_cast<double>(whole.count());
    }
    return std::llround(points);
}

Score Record::scoreOf(const Player& player) const {
    const auto latest = questionAt(player, player.place);
    const bool latestIsOpen = together() ? stage_ == Stage::Asking : player.open;
    Score score;
    for (const QuestionId id : askedOf(player)) {
        if (id == latest && latestIsOpen) {
            break;
        }
        const bool right = player.gotRight(id);
        const Points points = pointsFor(player, id);
        score.points += points;
        score.gained = id == latest ? points : 0;
        score.right += right ? 1 : 0;
        score.streak = right ? score.streak + 1 : 0;
    }
    return score;
}

void Record::rescoreAll() {
    for (Player& each : players_) {
        each.score = scoreOf(each);
    }
}

bool Record::isConsistent() const {
    const bool atAQuestion = together() && stage_ != Stage::Lobby;
    return (stage_ == Stage::Ended || current_.has_value() == atAQuestion) &&
           playersByName_.size() == players_.size() &&
           std::ranges::all_of(players_, [this](const Player& each) { return isConsistent(each); });
}

bool Record::isConsistent(const Player& player) const {
    std::size_t answersToAsked = 0;
    for (int place = player.firstPlace; place <= player.place - (player.open ? 1 : 0); ++place) {
        const auto id = questionAt(player, place);
        answersToAsked += id && player.answers.contains(*id) ? 1 : 0;
    }
    return answersToAsked == player.answers.size() && (!player.open || stage_ == Stage::Asking) &&
           player.place <= questionCount() && (!current_ || player.place == indexOf(*current_)) &&
           isTeam(player.team) && playerNamed(player.name) == player.id && player.score == scoreOf(player);
}

} // namespace triada::quiz
