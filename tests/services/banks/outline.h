#pragma once

#include "services/banks/formats.h"

#include <QSize>
#include <QTest>

namespace triada::banks {

// What a file gives, as short lines that a test can spell out. First each question:
//   "Capital? | Quito | *Lima"    "Pi? # 3.14 ±0.01 m"    "Who? = Ana = Eva"
//   "Match | a → 1 | → spare"    "_____ and _____ { = typed} { | *picked | partly 50%}"
// with "[category] " and "«passage» " before it, and " (15 s)" and " + picture" after it where they apply. Then each
// problem:
//   "3: cause"    "note 3: remark"    "error 3: cause"
// Or, in doubt, with a star on those that fit: "which of *places, *texts, apart?"    "are the columns question,answer?"
[[nodiscard]] QStringList outline(const QByteArray& file, const ImportRequest& request = {});

// In an expected line, "…" stands for any text.
void verifyOutline(const QByteArray& file, const QStringList& expected, const ImportRequest& request = {});

// Ends the test program if there is no bank.
[[nodiscard]] trivia::Bank bankOf(const QByteArray& file, const ImportRequest& request = {});

// Noise, which does not compress.
[[nodiscard]] QByteArray encodedImage(QSize size, const char* format = "png");

} // namespace triada::banks
