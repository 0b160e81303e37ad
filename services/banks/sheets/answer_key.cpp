#include "services/banks/sheets/answer_key.h"

#include "core/trivia/questions/numbers.h"
#include "services/banks/drafting.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

// A Spanish spreadsheet turns the "1,3" of two right answers into the number 1.3.
bool listsSeveralPlaces(const QString& key) {
    static const QRegularExpression several = wholly(R"([1-9a-j](?:(?: ?[,;/&+|.-] ?| (?:and |y )?)[1-9a-j])+)");
    return matches(several, keyword(key));
}

bool isNumberOrEmpty(const QString& choice) {
    return choice.isEmpty() || trivia::parseNumber(coreText(choice));
}

template <class Meaning>
std::optional<int> choiceThatMeans(const QStringList& choices, const QString& key, Meaning meaningOf) {
    const auto meaning = meaningOf(key);
    const auto same = [&](const QString& choice) { return !choice.isEmpty() && meaningOf(choice) == meaning; };
    if (!meaning || std::ranges::count_if(choices, same) != 1) {
        return std::nullopt;
    }
    return static_cast<int>(std::ranges::find_if(choices, same) - choices.begin());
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

} // namespace

void AnswerKey::study(const QString& key, const QStringList& choices) {
    if (key.isEmpty()) {
        return;
    }
    const Readings readings = read(key, choices);
    ++rows_;
    firstPlaceUsed_ |= readings.placeExists && readings.place->style == Style::Number && readings.place->index == 0;
    lastPlaces_ += readings.placeExists && choices.value(readings.place->index + 1).isEmpty() ? 1 : 0;
    onlyNumbers_ = onlyNumbers_ && std::ranges::all_of(choices, isNumberOrEmpty);
    if (listsSeveralPlaces(key) && (fromTemplate_ || !readings.byText)) {
        return;
    }
    if (readings.placeExists != readings.byText.has_value()) {
        stylesSeen_.insert(readings.byText ? Style::Text : readings.place->style);
    } else if (!readings.byText && readings.place) {
        zeros_ += readings.place->index < 0 ? 1 : 0;
        numbersBeyond_ += readings.place->style == Style::Number && readings.place->index >= choices.size() ? 1 : 0;
    } else if (!readings.byText) {
        ++strangers_;
    }
}

bool AnswerKey::standsApart() const {
    constexpr int enoughRows = 3;
    return !fromTemplate_ && !stylesSeen_.contains(Style::Text) && strangers_ >= enoughRows && strangers_ * 2 > rows_;
}

bool AnswerKey::takesZeroOnTrust() const {
    return firstNumber_ == 0 && !firstPlaceUsed_ && stylesSeen_.contains(Style::Number) &&
           doubtAboutNumbers().isEmpty();
}

bool AnswerKey::namesAPlace(const QString& key) const {
    const auto place = parsePlace(key);
    return place && place->style == Style::Letter && stylesSeen_.contains(Style::Letter);
}

tl::expected<int, QString> AnswerKey::rightChoice(const QString& key, const QStringList& choices) const {
    if (key.isEmpty()) {
        return unplayable(trivia::FaultKind::NoRightChoice);
    }
    const auto [place, placeExists, byText] = read(key, choices);
    const bool alwaysByPlace = fromTemplate_ && !(stylesSeen_.size() == 1 && stylesSeen_.contains(Style::Text));
    if (listsSeveralPlaces(key) && (alwaysByPlace || !byText)) {
        return unplayable(trivia::FaultKind::SeveralRightChoices);
    }
    if (const QString doubt = doubtAboutNumbers(); !doubt.isEmpty() && place && place->style == Style::Number) {
        return tl::unexpected(doubt);
    }
    if (!placeExists) {
        const bool withinColumns = place && place->index >= 0 && place->index < choices.size();
        return byText && !(alwaysByPlace && withinColumns) ? tl::expected<int, QString>(*byText)
                                                           : tl::unexpected(Causes::noSuchChoice(excerpt(key)));
    }
    if (!byText || *byText == place->index || alwaysByPlace) {
        return place->index;
    }
    if (const bool byPlace = stylesSeen_.contains(place->style); byPlace != stylesSeen_.contains(Style::Text)) {
        return byPlace ? place->index : *byText;
    }
    return tl::unexpected(tr("The right answer, “%1”, is the place of one choice and the text of another. Write the "
                             "same kind of answer in every row, or write its letter.")
                              .arg(excerpt(key)));
}

QString AnswerKey::doubtAboutNumbers() const {
    if (stylesSeen_.contains(Style::Text)) {
        return {};
    }
    if (firstNumber_ == 0 && !firstPlaceUsed_ && numbersBeyond_ > 0) {
        return tr("The choices are headed from 0, but the right answers seem to be numbered from 1. Number both alike, "
                  "or use letters.");
    }
    const bool zerosPrevail = zeros_ > lastPlaces_ && zeros_ * 8 >= rows_;
    if (zeros_ > (fromTemplate_ ? 1 : 0) && (lastPlaces_ == 0 || zerosPrevail)) {
        return tr("The right answers seem to be numbered from 0. Number them from 1, or use letters.");
    }
    const bool manyBeyond = onlyNumbers_ ? numbersBeyond_ > 0 && numbersBeyond_ * 4 >= rows_
                                         : numbersBeyond_ > 1 && numbersBeyond_ * 2 >= rows_;
    if (!fromTemplate_ && manyBeyond) {
        return tr("The numbers seem to be answers rather than places. If the options are all wrong, head them "
                  "“Incorrect 1”, “Incorrect 2” and so on.");
    }
    return {};
}

std::optional<AnswerKey::Place> AnswerKey::parsePlace(const QString& key) const {
    static const QRegularExpression spelling = wholly(
        R"((?:(?:option|answer|choice|opcion|respuesta|alternativa)[ _]?)?\(?(?:(\d\d?)(?:[.,]0+)?(?:e\+00)?|([a-j]))[.)]?)");
    const auto match = spelling.match(keyword(key));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return match.captured(2).isEmpty() ? Place{Style::Number, match.captured(1).toInt() - firstNumber_}
                                       : Place{Style::Letter, match.captured(2).front().unicode() - u'a'};
}

AnswerKey::Readings AnswerKey::read(const QString& key, const QStringList& choices) const {
    const auto place = parsePlace(key);
    const bool exists = place && !choices.value(place->index).isEmpty();
    return {place, exists, exists ? choiceSpeltAsPlace(choices, key) : choiceSpeltAs(choices, key)};
}

} // namespace triada::banks
