#pragma once

#include "core/common/cancel.h"
#include "services/worksheet/versions.h"

#include <tl/expected.hpp>

// A bank on paper: each version on pages of its own, and then their answer keys. It needs a QGuiApplication, and may
// run on any thread.
namespace triada::worksheet {

constexpr int maxPrintedQuestions = 250'000; // In all the versions together.

// The file's name stands for the title of a bank that has none.
[[nodiscard]] QString titleOf(const trivia::Bank& bank, const QString& bankPath);

// Replaces the file atomically, and gives its number of pages. The error is a translated sentence.
[[nodiscard]] tl::expected<int, QString> savePdf(const trivia::Bank& bank, const QString& title, const Options& options,
                                                 const QString& path, const CancelToken& cancel = {});

} // namespace triada::worksheet
