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

// How a number may be typed.
struct NumberFormat {
    std::vector<std::string> otherUnits;
    bool fractions = false;
    bool digitsOnly = false; // In a duel whose host is release 1, which reads nothing else.

    bool operator==(const NumberFormat&) const = default;
};

// It is picked if it has choices, and otherwise typed.
struct ShownGap {
    std::vector<std::string> choices;
    bool numeric = false;
    bool fractions = false;
    bool exact = false;

    bool operator==(const ShownGap&) const = default;
};

struct ChoicePicture {
    Picture picture;
    std::string description;

    bool operator==(const ChoicePicture&) const = default;
};

// A question without its answer.
struct ShownQuestion {
    RoundId round = 0;
    QuestionType type = QuestionType::Textual;
    std::string text;
    std::string category;
    std::string unit;
    std::vector<std::string> choices; // To pick or to order; the right-hand sides of a matching question.
    Picture picture;                  // Not decoded, so not yet checked.
    std::string pictureDescription;
    Millis duration{};
    bool exact = false;                        // Case and accents count, or the form of a number.
    std::vector<ChoicePicture> choicePictures; // None, or one for each choice. See choiceAt().
    std::vector<Content> lefts;                // The left-hand sides of a matching question.
    std::vector<ShownGap> gaps;                // One for each RunKind::Gap of the text.
    NumberFormat number;
    Passage passage;
    double points = 1;

    [[nodiscard]] Content content() const { return {text, picture, pictureDescription}; }
    [[nodiscard]] Content choiceAt(int position) const;
    bool operator==(const ShownQuestion&) const = default;
};

// Multiple choice: the positions picked. Ordering: every position, in the order given. Matching: for each of the lefts,
// a position or `unpicked`.
using Picks = std::vector<int>;
constexpr int unpicked = -1;
// For each gap, what was typed or the text of the choice picked. Empty where it was left open.
using Fills = std::vector<std::string>;

// The position of a single choice, a typed text, or the parts of an answer.
using Reply = std::variant<int, std::string, Picks, Fills>;

// Unreadable is no answer at all (blank, or not a number where one is asked for): the player may try again.
enum class Verdict { Right, Wrong, Unreadable };

struct Judgement {
    Verdict verdict = Verdict::Unreadable; // Right only with full credit.
    double credit = 0;                     // From 0 to 1, and exactly 1 when right.
    bool nearMiss = false;                 // Wrong by one slip, or the right number in another form.
    // For each of the reply's Picks or Fills, whether it is right. An ordered item is right in its own place.
    std::vector<bool> parts;

    bool operator==(const Judgement&) const = default;
};

constexpr int maxSummaryLength = 2 * maxPartsLength;

struct Solution {
    Reply reply;      // One that earns full credit.
    std::string text; // The same on one line: "Nilo", "42.195 km", "2; 7", "Perú → Lima; Chile → Santiago".
    std::string explanation;

    bool operator==(const Solution&) const = default;
};

// Whether the parts fit each other and the limits, as they always do in one that was made on this machine.
[[nodiscard]] bool isWellFormed(const ShownQuestion& question);

// Whether a reply can be submitted. It needs no solution, so a guest can tell too. Some pairs or gaps may be left open,
// but not all. Any reply may be asked about, however ill made.
[[nodiscard]] bool isReadable(const Reply& reply, const ShownQuestion& question);
// Whether a text may stand in a gap, as anything but a non-number in a numeric one may. For marking the field.
[[nodiscard]] bool fitsGap(const std::string& typed, int gap, const ShownQuestion& question);

// Its text. A picture with none is named by its description, or else by its number: "#1" at position 0.
[[nodiscard]] std::string nameOf(const Content& content, std::size_t position);
// A reply in words, one for each part: the choices picked, the items in order, or one for each pair or gap.
[[nodiscard]] std::vector<std::string> textsOf(const Reply& reply, const ShownQuestion& question);
// The way back, or nothing if a text names no choice.
[[nodiscard]] std::optional<Reply> replyOf(const std::vector<std::string>& texts, const ShownQuestion& question);
// The same on one line, within maxSummaryLength. A solution's also has the unit.
[[nodiscard]] std::string summaryOf(const Reply& reply, const ShownQuestion& question);
[[nodiscard]] std::string solutionText(const Reply& rightReply, const ShownQuestion& question);

} // namespace triada::trivia
