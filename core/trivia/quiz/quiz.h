#pragma once

#include "core/trivia/quiz/record.h"

#include <tl/expected.hpp>

// A fixed list of questions that any number of players all answer: a class, a family, or one player alone. The Quiz
// takes commands, runs the countdowns, and turns both into events, which it applies to its Record and hands out for
// storing. It knows no clock, network or screen. Its owner calls advance() with the time before each command and at
// nextDeadline(), and then acts on takeChanges().
//
// Countdowns are not events. A quiz made from a stored record is paused, and gives each open question its full time.
namespace triada::quiz {

// How long a question that everyone else has answered still waits for a player who has just lost their connection.
constexpr Millis awayGrace{15'000};

// A quiz itself takes any number of players. Full is for an owner that sets a limit.
enum class JoinRefusal { NoName, NameTaken, Locked, Ended, Full };

enum class Receipt {
    Taken,
    Repeated,   // The player has answered that question already, and the first answer stands.
    Unreadable, // The clock runs on.
    TooLate,    // Or too early: it is not the question that the player is being asked.
};

struct Changes {
    std::vector<Event> events;
    bool everyone = false;      // Every player's view may be new.
    std::set<PlayerId> players; // Or else only these.
};

struct Countdown {
    Millis left{};
    Millis limit{};

    bool operator==(const Countdown&) const = default;
};

// A command that does not apply at the moment, or names a player or a question that does not exist, does nothing.
class Quiz {
public:
    Quiz(Setup setup, Millis now);
    // Goes on with a stored quiz. Everybody is away, and it is paused if it is under way.
    Quiz(Record record, Millis now);

    [[nodiscard]] const Record& record() const { return record_; }

    void advance(Millis now);
    [[nodiscard]] Deadline nextDeadline() const;
    [[nodiscard]] Changes takeChanges();

    // What a player does. A newcomer goes to the smallest team.
    tl::expected<PlayerId, JoinRefusal> join(const Nickname& name);
    // The reply's positions are those of Record::dealt(). One that was on its way when a pause began still counts.
    Receipt answer(PlayerId player, QuestionId question, const trivia::Reply& given);
    // At one's own pace: gives up an open question, and leaves a closed one. Naming it makes a repeat harmless.
    void pass(PlayerId player, QuestionId question);
    void goOn(PlayerId player, QuestionId from);
    // At their own pace, a player's countdown stands still while they are away. Together, see awayGrace.
    void setAway(PlayerId player, bool away);

    // What the leader does. next() starts the quiz, and when everyone plays together it also goes from a question to
    // its reveal, the standings and the next question, and at last ends it. With no players there are no standings.
    void next();
    // Voids the question that everyone is at, and goes to the next.
    void skip();
    // When everyone plays together, this voids the questions that were never reached, and an open one that nobody
    // has answered.
    void end();
    void setPaused(bool paused);
    // To every open question.
    void addTime(Millis time);
    void setLocked(bool locked);
    // False if the name is empty, or another player's.
    bool rename(PlayerId player, const Nickname& name);
    // A removed player is in no count or report. Readmitted, they have all their answers back.
    void setRemoved(PlayerId player, bool removed);
    void setTeam(PlayerId player, int team);
    // On top of the quiz's own percentage, from normalTime to maxTimePercent.
    void setTimePercent(PlayerId player, int percent);

    // Corrections, which can be made and undone at any time, after the end too.
    void setVoid(QuestionId question, bool voided);
    // For all who typed that in that part (see TypedAnswer in tally.h), or will.
    void setAccepted(QuestionId question, int part, const std::string& text, bool accepted);
    void setExcused(PlayerId player, QuestionId question, bool excused);

    [[nodiscard]] bool paused() const { return pausedAt_.has_value(); }
    [[nodiscard]] bool isAway(PlayerId player) const { return clocks_[indexOf(player)].awaySince.has_value(); }
    [[nodiscard]] int presentCount() const; // Neither away nor removed.
    // Of the open question when everyone plays together and there is a timer. It can stay at zero for a while, as
    // players with more time finish.
    [[nodiscard]] std::optional<Countdown> countdown(Millis now) const;
    // Of the question that the player has still to answer, if there is a timer.
    [[nodiscard]] std::optional<Countdown> countdown(PlayerId player, Millis now) const;

    [[nodiscard]] bool isConsistent() const;

private:
    // Its times are play times, which leave the pauses out.
    struct PlayerClock {
        Millis askedAt{};
        Millis added{};
        std::optional<Millis> awaySince;
    };

    bool happen(Event event, std::optional<PlayerId> onlyFor = {});
    void reach(Stage stage, QuestionId question);
    void askUpcoming();
    void sendOn(PlayerId player);
    void restartClock(PlayerId player);
    void runDue();

    [[nodiscard]] Millis playTime(Millis now) const;
    [[nodiscard]] bool isAsking(PlayerId player, QuestionId question) const;
    [[nodiscard]] std::optional<Millis> limitOf(QuestionId question, int timePercent, Millis added) const;
    [[nodiscard]] std::optional<Millis> limitOf(const Player& player) const;
    [[nodiscard]] Millis spentBy(const Player& player, Millis now) const;
    [[nodiscard]] Deadline timeOutOf(const Player& player) const;
    [[nodiscard]] Deadline endOfAsking() const;
    [[nodiscard]] Deadline endOfStage() const;
    [[nodiscard]] int smallestTeam() const;

    Record record_;
    Changes changes_;
    std::vector<PlayerClock> clocks_;
    Millis now_;
    Millis timePaused_{};
    std::optional<Millis> pausedAt_;
    Millis stageSince_{};
    Millis added_{};
};

} // namespace triada::quiz
