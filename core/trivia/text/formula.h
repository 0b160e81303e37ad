#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// A formula as a tree, which the window paints, the pupils' page turns into MathML and a screen reader gets in words.
namespace triada::trivia {

constexpr std::size_t maxFormulaBytes = 4000;
constexpr int maxFormulaNesting = 64;

// Each comment lists a node's parts. An absent part is an empty Row.
enum class MathKind : std::uint8_t {
    Row,          // Any number, side by side.
    Symbol,       // None: its text is a letter, a number, an operator or a function's name.
    Words,        // None: its text is prose.
    Space,        // None.
    Fraction,     // Numerator, denominator.
    Stack,        // The same with no bar.
    Root,         // Radicand, index.
    Scripts,      // Base, lower, upper.
    Fenced,       // Opening symbol, body, closing symbol. The symbols grow with the body.
    Over,         // Base. Its text is the accent, arrow, line or brace.
    Under,        // Base, likewise.
    Table,        // A Row of cells for each line. Its text has l, c or r for each column, and | for each rule.
    Boxed,        // Body.
    Cancelled,    // Body.
    Phantom,      // Body, which only takes up room.
    DisplayStyle, // Body, set as if on a line of its own.
    TextStyle,    // Body, set as if among words.
};

// Decides the space round a node.
enum class MathRole : std::uint8_t {
    Ordinary,
    Letter,
    Number,
    Function,
    LargeOperator,
    Binary,
    Relation,
    Opening,
    Closing,
    Punctuation,
};

enum class MathFace : std::uint8_t { Upright, Italic, Bold, BoldItalic, DoubleStruck, Calligraphic, Fraktur };

// Where the scripts of a base go.
enum class Limits : std::uint8_t { Beside, StackedInDisplay, Stacked };

struct MathNode {
    MathKind kind = MathKind::Row;
    std::string text{};
    std::vector<MathNode> parts{};
    MathRole role = MathRole::Ordinary;
    MathFace face = MathFace::Upright;
    Limits limits = Limits::Beside;
    bool stretches = false; // An accent or arrow that is as wide as what it goes with.
    bool ruleAbove = false; // A table's line. A rule under the last one is a line with no cells.
    double size = 0;        // In ems: a space's width, a table's gap between columns, or the height of a \big symbol.

    [[nodiscard]] bool isEmpty() const { return kind == MathKind::Row && parts.empty(); }
    bool operator==(const MathNode&) const = default;
};

inline constexpr std::string_view lineAccent = "‾"; // The text of an overline, and of an underline.

struct FormulaFault {
    enum class Kind { UnknownCommand, Misplaced, Unfinished, TooLong, TooDeep };

    Kind kind;
    std::string token{}; // The command that is unknown or misplaced.
};

// Reads TeX as teachers write it for Moodle, MathJax and KaTeX. It defines no macros, so its time is bounded.
[[nodiscard]] tl::expected<MathNode, FormulaFault> parseFormula(std::string_view source);

struct TableColumn {
    char alignment = 'c';
    bool ruleBefore = false;
    bool ruleAfter = false;
};

// As many as the table's longest line has cells.
[[nodiscard]] std::vector<TableColumn> columnsOf(const MathNode& table);

} // namespace triada::trivia
