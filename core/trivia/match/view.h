#pragma once

#include "core/common/time.h"
#include "core/trivia/questions/shown.h"

#include <optional>
#include <string>
#include <vector>

// What one player may know of a match. Texts are UTF-8, and may come from another machine.
namespace triada::trivia {

enum class Phase {
    Waiting,     // The host has no rival yet, or the guest has no seat yet.
    Starting,    // A duel counts down to its first question, or to the first after an interruption.
    Open,        // The question takes an answer.
    Frozen,      // It takes no more, but one that was given sooner may still be on its way.
    Revealed,    // The outcome shows.
    Paused,      // By the player, in solo play.
    Interrupted, // The connection is lost, and may come back.
    Ended,
};

enum class Who { You, Rival };

// The answer that closed a question.
struct FirstAnswer {
    Who by = Who::You;
    std::string text;
    std::optional<int> choice;
    bool right = false;
    Millis reaction{};
    std::optional<Millis> lead;         // How much later the other player answered, if both did.
    std::optional<Reply> parts;         // The reply, if it is neither a choice nor a text.
    std::optional<Judgement> judgement; // If there is more to say than `right`.

    bool operator==(const FirstAnswer&) const = default;
};

struct Outcome {
    RoundId round = 0;
    std::string key; // See keyOf().
    std::string question;
    std::string category;
    std::optional<FirstAnswer> first; // Nothing if the time ran out.
    std::optional<Who> scorer;
    std::string solution;
    std::optional<int> solutionChoice;
    std::string explanation;
    std::optional<Reply> solutionParts; // The right reply, if it is neither a choice nor a text.

    bool operator==(const Outcome&) const = default;
};

// The same in one form for every type of question.
[[nodiscard]] Reply replyIn(const FirstAnswer& first);
[[nodiscard]] Judgement judgementOf(const FirstAnswer& first);
[[nodiscard]] Solution solutionIn(const Outcome& outcome);

struct Player {
    std::string name;
    int score = 0;

    bool operator==(const Player&) const = default;
};

enum class Ending {
    YouLeft,
    RivalLeft,
    ConnectionLost,
    Garbled, // One program sent what the other could not accept.
    OutOfQuestions,
};

enum class Rematch { Unavailable, Available, YouAsked, RivalAsked };

struct MatchView {
    int match = 1; // A rematch is the next one.
    Phase phase = Phase::Waiting;
    // Of the countdown when Starting, of the question while it shows or is Paused (it stands still unless Open),
    // and of the wait for the guest when Interrupted.
    Millis timeLeft{};
    std::string title; // The bank's.
    Player you;
    std::optional<Player> rival;
    int asked = 0;                         // Questions so far in this match, the one showing included.
    std::optional<int> total;              // Only for a list that ends.
    std::optional<ShownQuestion> question; // When Open, Frozen or Revealed.
    std::optional<Reply> yourReply;        // To the question, once given. It may yet turn out to be second.
    // The last question judged in this match. It stays until the next is judged: a new round here is a new result.
    std::optional<Outcome> outcome;
    std::optional<Ending> ending; // When Ended.
    Rematch rematch = Rematch::Unavailable;
    int leftOut = 0; // Of the host's questions, because this guest cannot be sent them. Only the host is told.
    std::vector<std::string> features; // The other side's.
    std::string unanswered; // When Ended, the key of the question left open. See MatchSetup::returnsUnanswered.

    bool operator==(const MatchView&) const = default;
};

// What became of an answer. It is judged later, in the view's outcome.
enum class Receipt {
    Taken,
    Unreadable, // No number, no such choice, empty or too long. The clock runs on.
    TooLate,
};

} // namespace triada::trivia
