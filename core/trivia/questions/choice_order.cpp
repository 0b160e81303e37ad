#include "core/trivia/questions/choice_order.h"

#include "core/trivia/questions/text_matching.h"
#include "core/trivia/text/rich_text.h"

#include <algorithm>
#include <initializer_list>
#include <numeric>
#include <span>

namespace triada::trivia {
namespace {

using Words = std::vector<std::string>;

Words wordsOf(const Choice& choice) {
    constexpr std::string_view separators = " ,.;:()'";
    Words words(1);
    for (const char character : matchingKey(plainOf(choice.text))) {
        if (separators.find(character) == std::string_view::npos) {
            words.back() += character;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    return words;
}

bool hasAny(std::span<const std::string> words, std::initializer_list<std::string_view> wanted) {
    return std::ranges::find_first_of(words, wanted) != words.end();
}

bool pointsAtTheOthers(const Words& words) {
    return hasAny(words, {"anteriores", "above"}) &&
           hasAny(words, {"todas", "todos", "ninguna", "ninguno", "ambas", "ambos", "dos", "tres", "all", "none", "any",
                          "both", "neither", "two"});
}

// Only at choices before its own place: "Vitamins A and D" as the first choice points at nothing.
bool namesLetters(Words words, std::ptrdiff_t place) {
    std::erase(words, "la");
    const auto isLabel = [place](const std::string& word) {
        return word.size() == 1 && word[0] >= 'a' && word[0] < 'a' + place;
    };
    for (std::size_t index = 1; index + 1 < words.size(); ++index) {
        const bool joins = hasAny(std::span(words).subspan(index, 1), {"y", "o", "ni", "and", "or", "nor", "&"});
        if (joins && isLabel(words[index - 1]) && isLabel(words[index + 1])) {
            return true;
        }
    }
    return false;
}

bool pointsAtSome(const Words& words, std::ptrdiff_t place) {
    return (place > 2 && pointsAtTheOthers(words) && hasAny(words, {"dos", "tres", "ambas", "ambos", "two", "both"})) ||
           namesLetters(words, place);
}

bool carryTheirLetters(const std::vector<Choice>& choices) {
    char letter = 'a';
    for (const Choice& choice : choices) {
        const std::string key = matchingKey(plainOf(choice.text));
        if (!key.starts_with(std::string{letter, ')'}) && !key.starts_with(std::string{letter, '.'})) {
            return false;
        }
        ++letter;
    }
    return true;
}

bool noneMayMove(const std::vector<Choice>& choices) {
    const auto fixesTheOrder = [&](const Choice& choice) {
        return pointsAtSome(wordsOf(choice), &choice - choices.data());
    };
    return std::ranges::any_of(choices, fixesTheOrder) || carryTheirLetters(choices);
}

bool goesLast(const Choice& choice) {
    return pointsAtTheOthers(wordsOf(choice));
}

} // namespace

void shuffleChoices(std::vector<Choice>& choices, Random& random) {
    std::vector<Choice> shuffled;
    for (const int position : shuffledOrder(choices, random)) {
        shuffled.push_back(std::move(choices[position]));
    }
    choices = std::move(shuffled);
}

std::vector<int> shuffledOrder(const std::vector<Choice>& choices, Random& random) {
    if (noneMayMove(choices)) {
        return firstPositions(choices.size());
    }
    std::vector<int> moving;
    std::vector<int> last;
    for (int position = 0; position < std::ssize(choices); ++position) {
        (goesLast(choices[position]) ? last : moving).push_back(position);
    }
    random.shuffle(moving);
    moving.insert(moving.end(), last.begin(), last.end());
    return moving;
}

bool dependOnTheirOrder(const std::vector<Choice>& choices) {
    return !choices.empty() && (noneMayMove(choices) || std::ranges::any_of(choices, goesLast));
}

bool referToLetters(const std::vector<std::string>& choices) {
    return std::ranges::any_of(
        choices, [&](const std::string& text) { return namesLetters(wordsOf({text}), &text - choices.data()); });
}

std::vector<int> firstPositions(std::size_t count) {
    std::vector<int> positions(count);
    std::iota(positions.begin(), positions.end(), 0);
    return positions;
}

} // namespace triada::trivia
