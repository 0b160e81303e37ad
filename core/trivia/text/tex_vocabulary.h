#pragma once

#include "core/trivia/text/formula.h"

#include <optional>

// What TeX's commands mean. Names come with their backslash.
namespace triada::trivia::tex {

// A symbol, a function's name or a space: a command or a character that takes no argument.
[[nodiscard]] std::optional<MathNode> symbolFor(std::string_view token);
// The symbol struck through, as by \not.
[[nodiscard]] std::string negated(const std::string& symbol);

// A node that still lacks its `arguments` parts.
struct Construct {
    MathNode node;
    int arguments = 1;
};
[[nodiscard]] std::optional<Construct> constructFor(std::string_view command);

// A command that stands for other TeX, in which #1 and #2 are its arguments. Neither is used twice, so nesting
// macros cannot multiply a formula's length.
struct Macro {
    std::string_view name;
    int arguments;
    std::string_view expansion;
};
[[nodiscard]] const Macro* macroFor(std::string_view command);

enum class FaceScope { Argument, Words, RestOfGroup };
struct FaceCommand {
    std::string_view name;
    MathFace face;
    FaceScope scope;
};
[[nodiscard]] const FaceCommand* faceCommandFor(std::string_view command);

struct Environment {
    std::string_view name;
    std::string_view columns; // Repeated as needed. Empty if the environment's argument gives them.
    double columnGap;
    std::string_view open{};
    std::string_view close{};
};
[[nodiscard]] const Environment* environmentFor(std::string_view name);

// In ems, of a delimiter after \big, \Bigl and the like.
[[nodiscard]] std::optional<double> delimiterHeightFor(std::string_view command);
// In ems, of "2cm" or "-0.5 em".
[[nodiscard]] std::optional<double> lengthFrom(std::string_view text);

} // namespace triada::trivia::tex
