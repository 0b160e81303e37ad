#pragma once

#include "services/typesetting/pdf_pages.h"

#include <functional>

// What goes on paper is first measured as strips, one under another, so that it is known whether it fits on the page.
// A page may end between two strips, but not within one. Lengths are in points.
namespace triada::worksheet {

struct Strip {
    qreal height = 0;
    std::function<void(QPainter&)> paint{}; // With the strip's top left corner at the origin. May be null.
    qreal baseline = 0;                     // Of its text, if it has any.
};

using Strips = std::vector<Strip>;

[[nodiscard]] qreal heightOf(const Strips& strips);
Strips& operator+=(Strips& strips, const Strips& more);

// A strip for each line.
[[nodiscard]] Strips textStrips(const QString& packed, const QFont& font, qreal width,
                                const QColor& colour = Qt::black);
// Moves them to the right, and paints `mark` in the room that is left, with its origin on the first baseline.
[[nodiscard]] Strips hanging(Strips strips, qreal indent, const std::function<void(QPainter&)>& mark = {});
// One strip, with the columns `pitch` apart and their first baselines level.
[[nodiscard]] Strip sideBySide(const std::vector<Strips>& columns, qreal pitch);

// Starts a page for them if they would be split and need not be.
void paintTogether(const Strips& strips, PdfPages& pages);

} // namespace triada::worksheet
