#pragma once

#include "services/banks/refusal.h"

#include <QStringList>

#include <tl/expected.hpp>

#include <optional>
#include <set>

namespace triada::banks {

// Reads the column that names the right choice: by its number, its letter or its text. "2" among the choices
// 4, 3, 2, 1 could be either, so every row is studied first, and the rows that can be read only one way decide.
class AnswerKey {
    Q_DECLARE_TR_FUNCTIONS(AnswerKey)

public:
    // A template asks for places, and is believed unless the rows show that only texts were written.
    AnswerKey(bool fromTemplate, int firstNumber) : fromTemplate_(fromTemplate), firstNumber_(firstNumber) {}

    void study(const QString& key, const QStringList& choices);

    // Whether the key holds the right answers themselves, which makes all the choices wrong ones.
    [[nodiscard]] bool standsApart() const;
    // Whether only the headers say that the numbers count from 0: no row has a 0 to bear them out.
    [[nodiscard]] bool takesZeroOnTrust() const;
    // Whether a key in a row without choices names one all the same, and so is no answer to type.
    [[nodiscard]] bool namesAPlace(const QString& key) const;
    [[nodiscard]] tl::expected<int, QString> rightChoice(const QString& key, const QStringList& choices) const;

private:
    enum class Style { Number, Letter, Text };

    struct Place {
        Style style;
        int index; // From 0, or -1 for a 0 among numbers from 1.
    };

    struct Readings {
        std::optional<Place> place; // Even if no choice is there.
        bool placeExists = false;
        std::optional<int> byText;
    };

    [[nodiscard]] std::optional<Place> parsePlace(const QString& key) const;
    [[nodiscard]] Readings read(const QString& key, const QStringList& choices) const;

    // Why the column's numbers cannot be trusted to be places, if so.
    [[nodiscard]] QString doubtAboutNumbers() const;

    bool fromTemplate_;
    int firstNumber_; // That of the first choice's header.
    std::set<Style> stylesSeen_;
    bool firstPlaceUsed_ = false;
    bool onlyNumbers_ = true; // Among the choices.
    int lastPlaces_ = 0;      // Keys that name the last choice, which counting from 0 never does.
    int zeros_ = 0;
    int numbersBeyond_ = 0; // Too large to be a place, and no choice's text.
    int rows_ = 0;
    int strangers_ = 0; // Keys that are neither a place nor a choice.
};

} // namespace triada::banks
