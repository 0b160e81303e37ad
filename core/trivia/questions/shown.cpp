#include "core/trivia/questions/shown.h"

#include "core/trivia/questions/numbers.h"
#include "core/trivia/questions/unicode.h"

namespace triada::trivia {

namespace {

bool isTypedText(const std::string* typed) {
    return typed != nullptr && !isBlank(*typed) && lengthOf(*typed) <= maxTextLength;
}

} // namespace

bool isReadable(const Reply& reply, const ShownQuestion& question) {
    const auto* choice = std::get_if<int>(&reply);
    const auto* typed = std::get_if<std::string>(&reply);
    return visitType(
        question,
        [&](kinds::SingleChoice) {
            return choice != nullptr && *choice >= 0 && *choice < std::ssize(question.choices);
        },
        [&](kinds::Numeric) { return isTypedText(typed) && isReadableNumber(*typed, question.unit); },
        [&](kinds::Textual) { return isTypedText(typed); });
}

std::string summaryOf(const Reply& reply, const ShownQuestion& question) {
    if (const auto* choice = std::get_if<int>(&reply)) {
        return isReadable(reply, question) ? question.choices[*choice] : std::string();
    }
    return std::get<std::string>(reply);
}

std::string solutionText(const Reply& rightReply, const ShownQuestion& question) {
    const std::string text = summaryOf(rightReply, question);
    return question.unit.empty() || text.empty() ? text : text + ' ' + question.unit;
}

} // namespace triada::trivia
