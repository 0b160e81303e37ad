#include "services/banks/sheets/key_signs.h"

#include "services/banks/sheets/answer_key.h"

#include <algorithm>

namespace triada::banks {

namespace {

bool couldStandAmong(const KeyMeanings& key, const QStringList& choices) {
    constexpr qsizetype longestSymbol = 3;
    return std::ranges::all_of(choices, [&](const QString& choice) {
        return choice.isEmpty() ||
               (key.number ? hasDigit(choice) : choice.size() <= longestSymbol && choice.front().isUpper());
    });
}

void seeNumber(KeySigns& signs, int line, const KeyMeanings& key, const QStringList& choices) {
    if (key.number == 0 && !key.text) {
        signs.zero.see(line);
    }
    if (key.number > 1) {
        signs.aboveOne.see(line);
    }
    if (key.number && key.place(choices, 1) && choices.value(*key.number).isEmpty()) {
        signs.last.see(line);
    }
}

void seeKey(KeySigns& signs, int line, const KeyMeanings& key, const QStringList& choices, int firstNumber) {
    const std::optional<int> place = key.place(choices, firstNumber);
    seeNumber(signs, line, key, choices);
    if (place && key.number) {
        signs.numbered.see(line);
    }
    if (key.text) {
        signs.spelt.see(line);
    }
    if (place && !key.text) {
        (key.number ? signs.onlyNumber : signs.onlyLetter).see(line);
        if (!couldStandAmong(key, choices)) {
            signs.plainPlace.see(line);
        }
    } else if (place && place != key.text) {
        (key.number ? signs.numberOrText : signs.letterOrText).see(line);
    } else if (!place && key.number != 0) { // 0 would be a place, if the table counted from it.
        (key.text ? signs.onlyText : signs.unmatched).see(line);
    }
}

} // namespace

void Sign::see(int line) {
    if (first == 0) {
        first = line;
    } else if (second == 0 && line != first) {
        second = line;
    }
}

KeySigns signsOf(const Section& section) {
    KeySigns signs;
    std::pair<int, QString> answerAbove;
    for (const Row& row : section.body()) {
        const QString key = section.text(row, Column::Right);
        const QStringList choices = section.choices(row);
        if (key.isEmpty() || allEmpty(choices) || section.isFiller(row) || !allEmpty(section.wrongChoices(row))) {
            continue;
        }
        const std::vector<KeyMeanings> items = meaningsOfKey(key, choices, section.layout.fromTemplate);
        for (const KeyMeanings& item : items) {
            seeKey(signs, row.line, item, choices, section.layout.firstChoiceNumber);
        }
        const auto [lineAbove, keyAbove] = std::exchange(answerAbove, {});
        if (const KeyMeanings& only = items.front(); !only.number && !only.letter && !only.text) {
            (choiceWithWords(choices, key) ? signs.words : signs.foreign).see(row.line);
            if (lineAbove > 0 && keyAbove != key && !signs.answers.once()) {
                signs.answers = {lineAbove, row.line};
            }
            answerAbove = {row.line, key};
        }
    }
    return signs;
}

} // namespace triada::banks
