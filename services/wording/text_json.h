#pragma once

#include <QJsonValue>

#include <string>

namespace triada::trivia {

// A packed text (rich_text.h) as a tree from which a page builds its elements, MathML included, one for one. A node is
// a string, or `[tag, {attributes}, nodes…]`. What a bank says is only ever in a string or in a `data-` attribute.
// docs/dev/text.md lists the tags.
[[nodiscard]] QJsonValue textJson(const std::string& packed);

} // namespace triada::trivia
