#pragma once

#include <QString>

#include <vector>

namespace triada::banks {

struct ImageLink {
    QString source;
    QString description;
};

// Packed text (rich_text.h), and what the markup held that is not text.
struct Fragment {
    QString text;
    std::vector<ImageLink> images;
    bool hasMedia = false;
};

enum class LineBreaks { AreSpaces, AreKept };

// Emphasis and scripts are kept; lists and tables become lines. Formulas are not looked for: see readMarkup.
[[nodiscard]] Fragment htmlToText(QStringView html, LineBreaks lineBreaks = LineBreaks::AreSpaces);

[[nodiscard]] bool isSoundOrVideo(const QString& address);

} // namespace triada::banks
