#pragma once

#include "ui/launcher/progress_cards.h"

#include <QLocale>

namespace triada {

// One table with a row for each result and each trivia answer. It has the byte-order mark and the separator that a
// spreadsheet in that locale expects.
[[nodiscard]] QByteArray progressAsCsv(const std::vector<GameResult>& results, const std::vector<AnswerRecord>& answers,
                                       const QLocale& locale);

} // namespace triada
