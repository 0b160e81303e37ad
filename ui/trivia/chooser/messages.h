#pragma once

#include "services/banks/bank_files.h"

namespace triada::trivia {

// Cut in the middle if long: a name has no spaces at which a narrow label could wrap it.
[[nodiscard]] QString shortened(const QString& name);
[[nodiscard]] QString shortFileName(const QString& path);

// The start of a question's text, on one line.
[[nodiscard]] QString shownText(const std::string& packed);

// The file, the line and the cause.
[[nodiscard]] QString messageOf(const LoadError& error);

// "2 questions were left out."; or how many notes there are; or nothing.
[[nodiscard]] QString summaryOf(const std::vector<BankProblem>& problems);

} // namespace triada::trivia
