#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// The text of a question, a choice or an explanation: a row of runs, each of them words in one style, a formula or a
// gap. It has three forms as a string. The *plain* form is for terminals, searches and history keys. The *html* form is
// for `bank list --json`. The *packed* form loses nothing, so that a text can travel wherever a string does: it marks
// the runs with code points that Unicode keeps for a program's own use, and a plain text is its own packed form.
// docs/dev/text.md defines all three.
namespace triada::trivia {

enum class Script : std::uint8_t { Baseline, Raised, Lowered };

struct TextStyle {
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool code = false;
    Script script = Script::Baseline;

    bool operator==(const TextStyle&) const = default;
};

enum class RunKind : std::uint8_t {
    Words,
    Formula,
    DisplayFormula, // Set large, on a line of its own.
    Gap,            // The first is the question's first gap, and so on.
};

struct Run {
    std::string text{}; // UTF-8. Of a formula, its TeX with no delimiters. Of a gap, nothing.
    TextStyle style{};  // Only words have one.
    RunKind kind = RunKind::Words;

    [[nodiscard]] bool isFormula() const { return kind == RunKind::Formula || kind == RunKind::DisplayFormula; }
    bool operator==(const Run&) const = default;
};

inline constexpr std::string_view plainGap = "_____";

// An immutable value. A plain text costs one string.
class RichText {
public:
    RichText() = default;
    // From the packed form. Any string is valid, and `<b>` or `\(x\)` in it is just text: see findFormulas.
    RichText(std::string packed);
    RichText(const char* packed) : RichText(std::string(packed)) {}
    // Neighbouring words in the same style are joined, and empty ones dropped.
    explicit RichText(std::vector<Run> runs);

    // A formula is `\(…\)`, a gap is `_____`, and scripts are Unicode's ("H₂O") or else `^(…)` and `_(…)`.
    [[nodiscard]] const std::string& plain() const { return plain_; }
    [[nodiscard]] const std::string& packed() const;
    [[nodiscard]] std::string html() const;
    [[nodiscard]] std::vector<Run> runs() const;

    [[nodiscard]] bool empty() const { return plain_.empty(); }
    // Some words have a style, which the plain form does not keep.
    [[nodiscard]] bool hasEmphasis() const;
    [[nodiscard]] bool hasFormula() const;
    [[nodiscard]] int gapCount() const;

    bool operator==(const RichText& other) const { return packed() == other.packed(); }

private:
    struct Marked;

    std::string plain_;
    std::shared_ptr<const Marked> marked_;
};

// Nothing but words with no style: it has no marks.
[[nodiscard]] bool isPlainText(std::string_view packed);
[[nodiscard]] std::string plainOf(std::string packed);

} // namespace triada::trivia
