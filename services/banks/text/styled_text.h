#pragma once

#include "core/trivia/text/rich_text.h"

#include <QString>

namespace triada::banks {

// A text that is being put together, with a style for each character.
class StyledText {
public:
    [[nodiscard]] const QString& characters() const { return characters_; }

    void append(QStringView characters, trivia::TextStyle style = {});
    void truncate(qsizetype length);
    // Raises or lowers what follows `start`, less the spaces at its ends.
    void shift(qsizetype start, trivia::Script script);

    // Trimmed, in the packed form. Characters that were packed text already keep their own styles and gaps.
    [[nodiscard]] QString packed() const;

private:
    QString characters_;
    std::vector<trivia::TextStyle> styles_;
};

// A packed text with that style too.
[[nodiscard]] QString withStyle(const QString& packed, trivia::TextStyle style);

} // namespace triada::banks
