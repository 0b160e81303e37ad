// The part of shown.h that puts a reply into words and back.
#include "core/trivia/questions/choices.h"
#include "core/trivia/questions/shown.h"
#include "core/trivia/questions/unicode.h"
#include "core/trivia/text/rich_text.h"

#include <algorithm>

namespace triada::trivia {

namespace {

using Texts = std::vector<std::string>;

Texts namesOfChoices(const ShownQuestion& question) {
    Texts names;
    for (int position = 0; position < std::ssize(question.choices); ++position) {
        names.push_back(nameOf(question.choiceAt(position), names.size()));
    }
    return names;
}

Texts textsOfPicks(const Picks& picks, const ShownQuestion& question) {
    const Texts names = namesOfChoices(question);
    Texts texts;
    for (const int pick : picks) {
        texts.push_back(pick >= 0 && pick < std::ssize(names) ? names[pick] : std::string());
    }
    return texts;
}

// A blank text picks nothing. Where each choice is used once, a repeated text takes the next one that reads the same.
std::optional<Picks> picksOf(const Texts& texts, const ShownQuestion& question, bool eachOnce) {
    const Texts names = namesOfChoices(question);
    Picks picks;
    for (const std::string& text : texts) {
        const std::optional<int> found = isBlank(text) ? unpicked : findByText(names, text);
        if (!found) {
            return std::nullopt;
        }
        int pick = *found;
        for (int next = pick + 1; eachOnce && pick != unpicked && next < std::ssize(names); ++next) {
            pick = names[next] == names[pick] && std::ranges::count(picks, pick) > 0 ? next : pick;
        }
        picks.push_back(pick);
    }
    return picks;
}

// A text that names no choice loses only its own pair.
std::optional<Reply> matchesOf(const Texts& texts, const ShownQuestion& question) {
    Picks picks;
    for (const std::string& text : texts) {
        picks.push_back(picksOf({text}, question, false).value_or(Picks{unpicked}).front());
    }
    const bool allForeign = texts.size() == question.lefts.size() && !std::ranges::all_of(texts, isBlank) &&
                            std::ranges::count(picks, unpicked) == std::ssize(picks);
    return allForeign ? std::nullopt : std::optional<Reply>(picks);
}

std::string joinedParts(const Texts& texts, std::string_view separator) {
    std::string line;
    for (const std::string& text : texts) {
        line.append(line.empty() ? "" : separator).append(isBlank(text) ? "—" : text);
    }
    return line;
}

} // namespace

std::string nameOf(const Content& content, std::size_t position) {
    if (!content.text.empty() || content.picture.empty()) {
        return content.text;
    }
    return content.pictureDescription.empty() ? '#' + std::to_string(position + 1) : content.pictureDescription;
}

std::vector<std::string> textsOf(const Reply& reply, const ShownQuestion& question) {
    return std::visit(Overloaded{[&](int choice) { return textsOfPicks({choice}, question); },
                                 [&](const std::string& typed) { return Texts{plainOf(typed)}; },
                                 [&](const Picks& picks) { return textsOfPicks(picks, question); },
                                 [&](const Fills& fills) { return fills; }},
                      reply);
}

std::optional<Reply> replyOf(const std::vector<std::string>& texts, const ShownQuestion& question) {
    using Named = std::optional<Reply>;
    const bool justOne = texts.size() == 1; // Otherwise the texts stay a list, which such a question cannot read.
    return visitType(
        question,
        [&](kinds::SingleChoice) -> Named {
            const auto picks = picksOf(texts, question, false);
            return !justOne ? Named(texts) : picks ? Named(picks->front()) : std::nullopt;
        },
        [&](AnyOf<kinds::Numeric, kinds::Textual> auto) { return justOne ? Named(texts.front()) : Named(texts); },
        [&](AnyOf<kinds::MultipleChoice, kinds::Ordering> auto) { return Named(picksOf(texts, question, true)); },
        [&](kinds::Matching) { return matchesOf(texts, question); }, [&](kinds::Gaps) { return Named(texts); });
}

std::string summaryOf(const Reply& reply, const ShownQuestion& question) {
    Texts texts = textsOf(reply, question);
    return visitType(
        question,
        [&](AnyOf<kinds::SingleChoice, kinds::Numeric, kinds::Textual> auto) {
            return texts.empty() ? std::string() : texts.front();
        },
        [&](AnyOf<kinds::MultipleChoice, kinds::Gaps> auto) { return joinedParts(texts, "; "); },
        [&](kinds::Ordering) { return joinedParts(texts, " → "); },
        [&](kinds::Matching) {
            for (std::size_t pair = 0; pair < std::min(texts.size(), question.lefts.size()); ++pair) {
                texts[pair] = joinedParts({nameOf(question.lefts[pair], pair), texts[pair]}, " → ");
            }
            return joinedParts(texts, "; ");
        });
}

std::string solutionText(const Reply& rightReply, const ShownQuestion& question) {
    const std::string text = summaryOf(rightReply, question);
    return question.unit.empty() || text.empty() ? text : text + ' ' + question.unit;
}

} // namespace triada::trivia
