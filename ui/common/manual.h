#pragma once

#include "ui/common/help_topic.h"

#include <QStringList>

// The manual in the current language: docs/es or docs/en, built into the program. A page is known by its file's name,
// which is the same in both. The opening page links to all the others, and that gives their order.
namespace triada::manual {

[[nodiscard]] QString folder();
[[nodiscard]] QString fileOf(HelpTopic topic);
// The opening page first.
[[nodiscard]] QStringList files();
[[nodiscard]] QString markdownOf(const QString& file);
[[nodiscard]] QString titleOf(const QString& file);

} // namespace triada::manual
