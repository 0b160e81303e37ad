#pragma once

#include "core/common/overloaded.h"

#include <array>
#include <concepts>
#include <optional>
#include <string_view>
#include <utility>

// The types of question, and the one way for other code to tell them apart: visitType() does not compile unless every
// type has a handler, so a new type is an error in each writer, form and view until it is handled there.
//
//     visitType(draft,
//               [&](AnyOf<kinds::SingleChoice, kinds::MultipleChoice> auto) { writeChoices(draft); },
//               [&](AnyOf<kinds::Numeric, kinds::Textual> auto) { writeAnswers(draft); },
//               [&](kinds::Ordering) { … }, [&](kinds::Matching) { … }, [&](kinds::Gaps) { … });
namespace triada::trivia {

enum class QuestionType { SingleChoice, Numeric, Textual, MultipleChoice, Ordering, Matching, Gaps };

// In the order in which to offer them.
inline constexpr std::array allQuestionTypes{
    QuestionType::SingleChoice, QuestionType::Numeric,  QuestionType::Textual, QuestionType::MultipleChoice,
    QuestionType::Ordering,     QuestionType::Matching, QuestionType::Gaps};

namespace kinds {
struct SingleChoice {};
struct Numeric {};
struct Textual {};
struct MultipleChoice {};
struct Ordering {};
struct Matching {};
struct Gaps {};
} // namespace kinds

// For a handler that several types share.
template <class Kind, class... Kinds>
concept AnyOf = (std::same_as<Kind, Kinds> || ...);

// Calls the type's handler. All of them must return the same type.
template <class... Handlers>
constexpr decltype(auto) visitType(QuestionType type, Handlers... handlers) {
    struct FutureKind {};
    Overloaded handle{std::move(handlers)...};
    static_assert(!std::invocable<decltype(handle), FutureKind>, "A catch-all would hide the next type.");
    switch (type) {
    case QuestionType::SingleChoice:
        break;
    case QuestionType::Numeric:
        return handle(kinds::Numeric{});
    case QuestionType::Textual:
        return handle(kinds::Textual{});
    case QuestionType::MultipleChoice:
        return handle(kinds::MultipleChoice{});
    case QuestionType::Ordering:
        return handle(kinds::Ordering{});
    case QuestionType::Matching:
        return handle(kinds::Matching{});
    case QuestionType::Gaps:
        return handle(kinds::Gaps{});
    }
    return handle(kinds::SingleChoice{});
}

// The same for a Draft or a ShownQuestion. For a Question, visit its type().
template <class Typed, class... Handlers>
    requires std::same_as<decltype(Typed::type), QuestionType>
constexpr decltype(auto) visitType(const Typed& typed, Handlers... handlers) {
    return visitType(typed.type, std::move(handlers)...);
}

// Whether a player picks any number of choices, and not just one.
[[nodiscard]] constexpr bool takesSeveralChoices(QuestionType type) {
    return type == QuestionType::MultipleChoice;
}

// As Trivia.xml, the wire and `bank list --json` spell it: "single_choice", "multiple_choice", "gaps"…
[[nodiscard]] std::string_view nameOf(QuestionType type);
[[nodiscard]] std::optional<QuestionType> questionTypeNamed(std::string_view name);

} // namespace triada::trivia
