#pragma once

#include "services/banks/text/words.h"

#include <QStringList>

#include <tl/expected.hpp>

#include <optional>
#include <utility>

// The kinds of line in an Aiken file.
namespace triada::banks {

// Captures what follows "ANSWER:".
[[nodiscard]] const QRegularExpression& answerLine();
// The letter of "B) text", "b.text", "B.- text" or "(B) text", and what follows it.
[[nodiscard]] std::pair<QChar, QStringView> splitLabel(QStringView line);
// What follows "Feedback:" or its like, if the line starts so.
[[nodiscard]] std::optional<QString> feedbackOf(QStringView line);
// Takes the rest of the paragraph, unless that is the next question with no blank line before it.
[[nodiscard]] QString takeContinuation(Lines& lines);

// The one choice that the text after "ANSWER:" names, or why there is none.
[[nodiscard]] tl::expected<int, QString> aikenRightChoice(const QString& key, const QStringList& choices);

} // namespace triada::banks
