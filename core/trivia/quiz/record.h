#pragma once

#include "core/common/nickname.h"
#include "core/trivia/questions/dealt.h"
#include "core/trivia/quiz/events.h"

#include <functional>
#include <map>
#include <optional>
#include <ranges>
#include <set>

// All that is known of a quiz apart from its clocks: the set-up, with the events so far applied to it. Scores are kept
// up to date here, and views, standings, tallies and reports are read from here. It decides nothing: a Quiz (quiz.h)
// says which events may happen, and a stored quiz is had back by applying its events again.
namespace triada::quiz {

struct Answer {
    trivia::Reply reply;         // As the choices were shown.
    trivia::Judgement original;  // As it was judged when given.
    trivia::Judgement judgement; // With what has been accepted since.
    Millis took{};
    Millis limit{};

    // Whether that gap, or the whole, was right when given.
    [[nodiscard]] bool wasRight(int part) const;
};

// It holds only questions that are closed, so it tells nothing of an open one.
struct Score {
    Points points = 0;
    Points gained = 0; // By the last question.
    int right = 0;
    int streak = 0; // Right answers in a row, up to now.

    bool operator==(const Score&) const = default;
};

struct Player {
    PlayerId id{};
    Nickname name;
    int team = 0; // From 0.
    int timePercent = normalTime;
    bool removed = false;
    // The player has been asked the places of their order from `firstPlace` to `place`, apart from those skipped.
    int firstPlace = 0;     // Above 0 for someone who came late to a quiz that everyone plays together.
    int place = -1;         // The number of questions, once finished.
    bool open = false;      // The question at `place` is still to be answered.
    std::vector<int> order; // Empty for that of the list.
    std::map<QuestionId, Answer> answers;
    std::set<QuestionId> excused;
    Score score;

    [[nodiscard]] const Answer* answerTo(QuestionId question) const;
    [[nodiscard]] bool gotRight(QuestionId question) const;
};

// One typed text of a reply: the whole of it, or what stands in one gap.
struct TypedPart {
    int part = 0;
    std::string text;
    std::string key; // Equal for spellings that the question does not tell apart.
};

class Record {
public:
    // Settings that are out of range, or at odds with each other, are put right.
    explicit Record(Setup setup);

    // False, with nothing changed, for an event that cannot have happened at this point.
    [[nodiscard]] bool apply(const Event& event);

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Settings& settings() const { return setup_.settings; }
    [[nodiscard]] bool together() const { return settings().pace != Pace::Own; }
    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] bool underWay() const { return stage_ != Stage::Lobby && stage_ != Stage::Ended; }
    [[nodiscard]] bool locked() const { return locked_; }
    // The question that everyone is at, or was at last. Nothing in the lobby, or at each player's own pace.
    [[nodiscard]] std::optional<QuestionId> current() const { return current_; }

    [[nodiscard]] int questionCount() const { return static_cast<int>(rounds_.size()); }
    [[nodiscard]] const trivia::Question& question(QuestionId id) const { return *setup_.questions[indexOf(id)]; }
    [[nodiscard]] const trivia::DealtQuestion& dealt(QuestionId id) const { return rounds_[indexOf(id)].dealt; }
    [[nodiscard]] bool isVoid(QuestionId id) const { return rounds_[indexOf(id)].voided; }
    // Whether everyone played together, and it ended before they came to that question.
    [[nodiscard]] bool endedBefore(QuestionId id) const {
        return stage_ == Stage::Ended && together() && id > current_;
    }
    [[nodiscard]] bool isAccepted(QuestionId id, const TypedPart& typed) const;
    [[nodiscard]] std::vector<TypedPart> typedParts(QuestionId id, const trivia::Reply& reply) const;

    // The removed are among them.
    [[nodiscard]] const std::vector<Player>& players() const { return players_; }
    // Those who are not removed.
    [[nodiscard]] auto members() const { return players_ | std::views::filter(std::not_fn(&Player::removed)); }
    [[nodiscard]] const Player& player(PlayerId id) const { return players_[indexOf(id)]; }
    [[nodiscard]] std::optional<PlayerId> playerNamed(const Nickname& name) const;
    [[nodiscard]] int playerCount() const; // Without the removed.
    [[nodiscard]] bool has(PlayerId id) const { return indexOf(id) >= 0 && indexOf(id) < std::ssize(players_); }
    [[nodiscard]] bool has(QuestionId id) const { return indexOf(id) >= 0 && indexOf(id) < questionCount(); }

    // Nothing outside the player's order.
    [[nodiscard]] std::optional<QuestionId> questionAt(const Player& player, int place) const;
    // The first place after this one whose question counts for the player, or else the number of questions.
    [[nodiscard]] int placeAfter(const Player& player, int place) const;
    // The same for everyone together.
    [[nodiscard]] std::optional<QuestionId> upcoming() const;
    // The questions put to the player so far, in that order, apart from those that do not count for them.
    [[nodiscard]] std::vector<QuestionId> askedOf(const Player& player) const;
    // Neither void nor excused.
    [[nodiscard]] bool counts(const Player& player, QuestionId question) const;
    [[nodiscard]] Points pointsFor(const Player& player, QuestionId question) const;

    [[nodiscard]] bool isConsistent() const;
    [[nodiscard]] bool isConsistent(const Player& player) const;

private:
    struct Round {
        trivia::DealtQuestion dealt;
        bool voided = false;
        std::set<std::pair<int, std::string>> accepted; // A TypedPart's part and key.
    };

    bool on(const event::Joined& joined);
    bool on(const event::Renamed& renamed);
    bool on(const event::Removed& removed);
    bool on(const event::ChangedTeam& changed);
    bool on(const event::GivenTime& given);
    bool on(const event::Locked& locked);
    bool on(const event::Reached& reached);
    bool on(const event::Answered& answered);
    bool on(const event::Passed& passed);
    bool on(const event::WentOn& wentOn);
    bool on(const event::Voided& voided);
    bool on(const event::Accepted& accepted);
    bool on(const event::Excused& excused);

    [[nodiscard]] Player& editable(PlayerId id) { return players_[indexOf(id)]; }
    [[nodiscard]] bool isTeam(int team) const;
    [[nodiscard]] bool mayReach(Stage stage, QuestionId question) const;
    void followStage(Player& player) const;
    [[nodiscard]] std::string keyOf(QuestionId id, int part, const std::string& text) const;
    [[nodiscard]] trivia::Judgement withAccepted(QuestionId id, const Answer& answer) const;
    [[nodiscard]] Score scoreOf(const Player& player) const;
    void rescoreAll();

    Setup setup_;
    std::vector<Round> rounds_;
    std::vector<Player> players_;
    std::map<std::string, PlayerId> playersByName_;
    Stage stage_ = Stage::Lobby;
    std::optional<QuestionId> current_;
    bool locked_ = false;
};

} // namespace triada::quiz
