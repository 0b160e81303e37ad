#pragma once

#include "core/common/time.h"
#include "core/trivia/questions/draft.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

// What passes between a question and a player, in any game and on any screen: the question without its answer, the
// reply, the judgement and the solution. A position counts from 0 in ShownQuestion::choices. Texts are packed, as in a
// draft, and may come from another machine.
namespace triada::trivia {

// Names one question as asked once. It grows through rematches too, so a late answer cannot land on another.
using RoundId = int;

// A question without its answer.
struct ShownQuestion {
    RoundId round = 0;
    QuestionType type = QuestionType::Textual;
    std::string text;
    std::string category;
    std::string unit;
    std::vector<std::string> choices;
    Picture picture; // Not decoded, so not yet checked.
    std::string pictureDescription;
    Millis duration{};
    bool exact = false; // Case and accents count.

    bool operator==(const ShownQuestion&) const = default;
};

// A choice's position as shown, or a typed text.
using Reply = std::variant<int, std::string>;

// Unreadable is no answer at all (blank, or not a number where one is asked for): the player may try again.
enum class Verdict { Right, Wrong, Unreadable };

struct Judgement {
    Verdict verdict = Verdict::Unreadable;

    bool operator==(const Judgement&) const = default;
};

struct Solution {
    Reply reply;      // One that earns full credit.
    std::string text; // The same on one line: "Nilo", "42.195 km".
    std::string explanation;

    bool operator==(const Solution&) const = default;
};

// Whether a reply can be submitted. It needs no solution, so a guest can tell too.
[[nodiscard]] bool isReadable(const Reply& reply, const ShownQuestion& question);

// A reply in words. A solution's also has the unit.
[[nodiscard]] std::string summaryOf(const Reply& reply, const ShownQuestion& question);
[[nodiscard]] std::string solutionText(const Reply& rightReply, const ShownQuestion& question);

} // namespace triada::trivia
