#pragma once

#include "core/trivia/questions/question.h"

#include <QJsonObject>

namespace triada::cli {

// One element of what `bank list --json` prints. Scripts rely on its shape: add to it, and change nothing.
[[nodiscard]] QJsonObject listedQuestion(const trivia::Question& question);

} // namespace triada::cli
