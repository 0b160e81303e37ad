#pragma once

#include "services/banks/text/markup.h"

#include <QString>

#include <optional>
#include <vector>

namespace triada::banks {

// The place of the first mark that no backslash escapes, or -1.
[[nodiscard]] qsizetype findUnescaped(QStringView text, QStringView mark);
[[nodiscard]] QString giftEscaped(const QString& text);
[[nodiscard]] QString giftUnescaped(QStringView text, Markup markup);

// Removes a leading "[html]" or the like, and tells what it says.
[[nodiscard]] Markup takeGiftMarkup(QStringView& text, Markup absent);

// From a { to its }, both included.
struct BraceSpan {
    qsizetype start = 0;
    qsizetype end = 0;

    [[nodiscard]] QStringView inside(QStringView text) const {
        return text.sliced(start + 1, end - start - 2).trimmed();
    }
};

// Where a block has its answers, or nothing if its braces do not pair up. Teachers leave the braces of a formula
// unescaped, and those are passed over: Moodle would take the "2x" of \frac{2x}{3} for the answer.
[[nodiscard]] std::optional<std::vector<BraceSpan>> findAnswerSpans(QStringView block);

// "T", "FALSE#feedback"…
[[nodiscard]] std::optional<bool> giftTruth(QStringView answers);

// Each answer with its leading = or ~, if it has one.
[[nodiscard]] std::vector<QStringView> splitGiftAnswers(QStringView answers);

} // namespace triada::banks
