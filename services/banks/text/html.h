#pragma once

#include <QString>

#include <vector>

namespace triada::banks {

struct ImageLink {
    QString source;
    QString description;
};

// Plain text, and what the markup held that is not text.
struct Fragment {
    QString text;
    std::vector<ImageLink> images;
    bool hasMedia = false;
};

enum class LineBreaks { AreSpaces, AreKept };

[[nodiscard]] Fragment htmlToText(QStringView html, LineBreaks lineBreaks = LineBreaks::AreSpaces);

// "2" becomes "²" or "₂". Where Unicode lacks a character, the whole is written "^(…)" or "_(…)".
[[nodiscard]] QString superscript(const QString& text);
[[nodiscard]] QString subscript(const QString& text);

} // namespace triada::banks
