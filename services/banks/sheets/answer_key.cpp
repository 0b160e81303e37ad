#include "services/banks/sheets/answer_key.h"

#include "core/trivia/questions/numbers.h"
#include "services/banks/drafting.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

template <class Meaning>
std::optional<int> choiceThatMeans(const QStringList& choices, const QString& key, Meaning meaningOf) {
    const auto meaning = meaningOf(key);
    const auto same = [&](const QString& choice) { return !choice.isEmpty() && meaningOf(choice) == meaning; };
    return meaning ? onlyChoiceThat(choices, same) : std::nullopt;
}

// "B) Paris", when the second choice is Paris.
std::optional<int> choiceWithItsLabel(const QStringList& choices, const QString& key) {
    static const QRegularExpression labelled = wholly(R"(\(?([A-Ja-j1-9])\h*[.):-]\h*(.+))");
    const auto match = labelled.match(key);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QChar label = match.captured(1).front().toLower();
    const int index = label.unicode() - (label.isDigit() ? u'1' : u'a');
    return findChoice(choices, match.captured(2)) == index ? std::optional(index) : std::nullopt;
}

std::optional<int> choiceSpeltAs(const QStringList& choices, const QString& key) {
    // A spreadsheet respells the key when it takes it for a number or for a truth value.
    const auto number = [](const QString& text) { return trivia::parseNumber(coreText(text)); };
    auto found = findChoice(choices, key);
    found = found ? found : choiceThatMeans(choices, key, number);
    found = found ? found : choiceThatMeans(choices, key, parseTruthOrInitial);
    return found ? found : choiceWithItsLabel(choices, key);
}

// The quick test for a key as short as "2" or "b".
std::optional<int> choiceSpeltAsPlace(const QStringList& choices, const QString& key) {
    constexpr qsizetype longestPlace = 12;
    const auto couldBeIt = [&](const QString& choice) {
        return !choice.isEmpty() && choice.size() <= longestPlace && choice.front().toLower() == key.front().toLower();
    };
    return std::ranges::any_of(choices, couldBeIt) ? choiceSpeltAs(choices, key) : std::nullopt;
}

KeyMeanings meaningsOfOne(const QString& key, const QStringList& choices) {
    static const QRegularExpression place = wholly(
        R"((?:(?:option|answer|choice|opcion|respuesta|alternativa)[ _]?)?\(?(?:(\d\d?)(?:[.,]0+)?(?:e\+00)?|([a-j]))[.)]?)");
    KeyMeanings meanings;
    if (const auto match = place.match(keyword(key)); match.capturedLength(1) > 0) {
        meanings.number = match.captured(1).toInt();
    } else if (match.hasMatch()) {
        meanings.letter = match.captured(2).front().unicode() - u'a';
    }
    meanings.text = meanings.place(choices, 1) ? choiceSpeltAsPlace(choices, key) : choiceSpeltAs(choices, key);
    return meanings;
}

// A Spanish spreadsheet turns the "1,3" of two right answers into the number 1.3. Among numbers, though, that is one.
QStringList itemsOfKey(const QString& key, const QStringList& choices, bool fromTemplate) {
    static const QRegularExpression number = wholly(R"(\d[.,/]\d)");
    static const QRegularExpression letters = wholly("A?B?C?D?E?F?");
    static const QRegularExpression places = wholly(R"([0-9a-jA-J](?:[./+ ][0-9a-jA-J])+)");
    static const QRegularExpression separator(R"(\s*+(?:[,;|&\n]\s*+(?:(?:y|and)\s++)?|(?<=\s)(?:[y+/]|and)\s++))",
                                              QRegularExpression::CaseInsensitiveOption);
    if (!fromTemplate && matches(number, key) && std::ranges::any_of(choices, hasDigit)) {
        return {};
    }
    if (matches(letters, key) || matches(places, key)) {
        QStringList items;
        std::ranges::copy_if(key, std::back_inserter(items), [](QChar next) { return next.isLetterOrNumber(); });
        return items;
    }
    return key.simplified().size() > trivia::maxTextLength ? QStringList() : key.split(separator, Qt::SkipEmptyParts);
}

} // namespace

std::optional<int> KeyMeanings::place(const QStringList& choices, int firstNumber) const {
    const int index = number ? *number - firstNumber : letter.value_or(-1);
    return choices.value(index).isEmpty() ? std::nullopt : std::optional(index);
}

std::vector<KeyMeanings> meaningsOfKey(const QString& key, const QStringList& choices, bool fromTemplate) {
    const KeyMeanings whole = meaningsOfOne(key, choices);
    if (whole.number || whole.letter || (whole.text && !fromTemplate)) {
        return {whole};
    }
    const QStringList items = itemsOfKey(key, choices, fromTemplate);
    if (items.size() < 2 || items.size() > choices.size()) {
        return {whole};
    }
    std::vector<KeyMeanings> each;
    for (const QString& item : items) {
        const KeyMeanings& meanings = each.emplace_back(meaningsOfOne(item, choices));
        if (!meanings.place(choices, 1) && !meanings.place(choices, 0) && (whole.text || !meanings.text)) {
            return {whole};
        }
    }
    return each;
}

std::optional<int> choiceWithWords(const QStringList& choices, const QString& key) {
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    const auto wordsOf = [](const QString& text) { return QString(u' ' + keyword(text) + u' ').replace(gaps, " "); };
    const QString words = wordsOf(key);
    const auto holdsThem = [&](const QString& choice) { return words.size() > 1 && wordsOf(choice).contains(words); };
    return choiceThatMeans(choices, key, holdsThem);
}

QList<int> takeMarks(QStringList& choices) {
    static const QRegularExpression mark(
        R"(^[*✓✔✅]\x{FE0F}?\h*+(?=[^*]+$)|(?<=[^*])(?:[*✓✔✅]\x{FE0F}?|\(correct[ao]?\))$)",
        QRegularExpression::CaseInsensitiveOption);
    QList<int> marked;
    for (int index = 0; index < choices.size(); ++index) {
        if (matches(mark, choices[index])) {
            choices[index] = choices[index].remove(mark).trimmed();
            marked += index;
        }
    }
    return marked;
}

bool hasDigit(const QString& text) {
    return std::ranges::any_of(text, [](QChar next) { return next.isDigit(); });
}

} // namespace triada::banks
