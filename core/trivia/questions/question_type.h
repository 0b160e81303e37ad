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
//               [&](kinds::SingleChoice) { writeChoices(draft); },
//               [&](AnyOf<kinds::Numeric, kinds::Textual> auto) { writeAnswers(draft); });
namespace triada::trivia {

enum class QuestionType { SingleChoice, Numeric, Textual };

// In the order in which to offer them.
inline constexpr std::array allQuestionTypes{QuestionType::SingleChoice, QuestionType::Numeric, QuestionType::Textual};

namespace kinds {
struct SingleChoice {};
struct Numeric {};
struct Textual {};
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
    }
    return handle(kinds::SingleChoice{});
}

// The same for a Draft or a ShownQuestion. For a Question, visit its draft().
template <class Typed, class... Handlers>
    requires std::same_as<decltype(Typed::type), QuestionType>
constexpr decltype(auto) visitType(const Typed& typed, Handlers... handlers) {
    return visitType(typed.type, std::move(handlers)...);
}

// As Trivia.xml, the wire and `bank list --json` spell it: "single_choice", "numeric" or "textual".
[[nodiscard]] std::string_view nameOf(QuestionType type);
[[nodiscard]] std::optional<QuestionType> questionTypeNamed(std::string_view name);

} // namespace triada::trivia
