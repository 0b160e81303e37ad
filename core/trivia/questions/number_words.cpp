#include "core/trivia/questions/number_words.h"

#include "core/trivia/questions/text_matching.h"

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace triada::trivia {

namespace {

struct NumberLanguage {
    std::string_view minus;
    std::string_view joiner;
    std::map<std::string_view, int> values; // Without accents.
    std::string_view hundred;               // The word that a digit multiplies, where there is one.
};

// clang-format off
const NumberLanguage& spanishNumbers() {
    static const NumberLanguage language{"menos", "y", {
        {"cero", 0}, {"uno", 1}, {"un", 1}, {"una", 1}, {"dos", 2}, {"tres", 3}, {"cuatro", 4}, {"cinco", 5},
        {"seis", 6}, {"siete", 7}, {"ocho", 8}, {"nueve", 9}, {"diez", 10}, {"once", 11}, {"doce", 12}, {"trece", 13},
        {"catorce", 14}, {"quince", 15}, {"dieciseis", 16}, {"diecisiete", 17}, {"dieciocho", 18}, {"diecinueve", 19},
        {"veinte", 20}, {"veintiuno", 21}, {"veintiun", 21}, {"veintiuna", 21}, {"veintidos", 22}, {"veintitres", 23},
        {"veinticuatro", 24}, {"veinticinco", 25}, {"veintiseis", 26}, {"veintisiete", 27}, {"veintiocho", 28},
        {"veintinueve", 29}, {"treinta", 30}, {"cuarenta", 40}, {"cincuenta", 50}, {"sesenta", 60}, {"setenta", 70},
        {"ochenta", 80}, {"noventa", 90}, {"cien", 100}, {"ciento", 100}, {"doscientos", 200}, {"doscientas", 200},
        {"trescientos", 300}, {"trescientas", 300}, {"cuatrocientos", 400}, {"cuatrocientas", 400},
        {"quinientos", 500}, {"quinientas", 500}, {"seiscientos", 600}, {"seiscientas", 600}, {"setecientos", 700},
        {"setecientas", 700}, {"ochocientos", 800}, {"ochocientas", 800}, {"novecientos", 900}, {"novecientas", 900},
        {"mil", 1000}}};
    return language;
}

const NumberLanguage& englishNumbers() {
    static const NumberLanguage language{"minus", "and", {
        {"zero", 0}, {"one", 1}, {"two", 2}, {"three", 3}, {"four", 4}, {"five", 5}, {"six", 6}, {"seven", 7},
        {"eight", 8}, {"nine", 9}, {"ten", 10}, {"eleven", 11}, {"twelve", 12}, {"thirteen", 13}, {"fourteen", 14},
        {"fifteen", 15}, {"sixteen", 16}, {"seventeen", 17}, {"eighteen", 18}, {"nineteen", 19}, {"twenty", 20},
        {"thirty", 30}, {"forty", 40}, {"fifty", 50}, {"sixty", 60}, {"seventy", 70}, {"eighty", 80}, {"ninety", 90},
        {"hundred", 100}, {"thousand", 1000}}, "hundred"};
    return language;
}
// clang-format on

std::vector<std::string> numberWordsIn(std::string_view text) {
    std::vector<std::string> words(1);
    for (const char character : matchingKey(text)) {
        if (character == ' ' || character == '-') {
            words.emplace_back();
        } else {
            words.back() += character;
        }
    }
    return words;
}

// A word must fit in the zeros that those before it end in: "ciento dos" is a number, and "dos ciento" is not.
bool fitsAfter(int total, int value) {
    const bool afterHundreds = total % 100 == 0 && total < 1000 && value < 100;
    const bool afterTens = total % 10 == 0 && total % 100 >= 20 && value < 10;
    return total > 0 && value > 0 && (afterHundreds || afterTens);
}

std::optional<int> readIn(const NumberLanguage& language, std::span<const std::string> words) {
    const bool negative = words.size() > 1 && words.front() == language.minus;
    words = words.subspan(negative ? 1 : 0);
    if (words.size() > 1 && words[0] == "a" && (words[1] == "hundred" || words[1] == "thousand")) {
        words = words.subspan(1);
    }
    std::optional<int> total;
    bool joined = false;
    for (const std::string& word : words) {
        if (word == language.joiner && total >= 20 && !joined) {
            joined = true;
            continue;
        }
        const auto found = language.values.find(word);
        if (found == language.values.end()) {
            return std::nullopt;
        }
        const int value = found->second;
        const bool multiplies =
            total > 0 && ((word == language.hundred && total < 10) || (value == 1000 && total == 1));
        if (total && !multiplies && !fitsAfter(*total, value)) {
            return std::nullopt;
        }
        total = multiplies ? total.value_or(1) * value : total.value_or(0) + value;
        joined = false;
    }
    return total && !joined ? std::optional(negative ? -*total : *total) : std::nullopt;
}

} // namespace

std::optional<int> parseNumberWords(std::string_view text) {
    const std::vector<std::string> words = numberWordsIn(text);
    const auto spanish = readIn(spanishNumbers(), words);
    return spanish ? spanish : readIn(englishNumbers(), words);
}

} // namespace triada::trivia
