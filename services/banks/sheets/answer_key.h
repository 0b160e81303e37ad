#pragma once

#include <QStringList>

#include <optional>
#include <vector>

// A row's key is the cell that names its right choice. Here is all that one key could mean; which it does mean is for
// an interpretation to say.
namespace triada::banks {

struct KeyMeanings {
    std::optional<int> number; // As written, even if no choice is there.
    std::optional<int> letter; // From 0, likewise.
    std::optional<int> text;   // The choice that is spelt as the key.

    // The choice at that number or letter, if there is one.
    [[nodiscard]] std::optional<int> place(const QStringList& choices, int firstNumber) const;
};

// One, or one for each choice of a list such as "A y C". In a template, "1,3" is a list whatever the choices are.
[[nodiscard]] std::vector<KeyMeanings> meaningsOfKey(const QString& key, const QStringList& choices, bool fromTemplate);

// The only choice that has the key among its words, as "William Shakespeare" has "Shakespeare".
[[nodiscard]] std::optional<int> choiceWithWords(const QStringList& choices, const QString& key);

// Takes an asterisk, a tick or "(correcta)" off the choices that have one, and tells which did.
[[nodiscard]] QList<int> takeMarks(QStringList& choices);

[[nodiscard]] bool hasDigit(const QString& text);

} // namespace triada::banks
