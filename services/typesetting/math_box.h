#pragma once

#include "core/trivia/text/formula.h"

#include <QPainterPath>

class QPainter;

namespace triada::trivia {

// A piece of a typeset formula, ready to paint at any size. Lengths are in ems of the text round it. The origin is the
// left end of the baseline, and y grows downwards.
struct MathBox {
    struct Glyphs {
        QString text;
        MathFace face;
        QPointF origin;
        qreal size;
    };

    qreal width = 0;
    qreal ascent = 0;
    qreal descent = 0;
    qreal overhang = 0; // How much of the width is a slanted glyph's top, under which a subscript is tucked.
    std::vector<Glyphs> glyphs{};
    std::vector<QPainterPath> shapes{};
    std::vector<QRectF> rules{};

    [[nodiscard]] qreal height() const { return ascent + descent; }

    // Each grows the box to hold what it adds.
    void place(const MathBox& part, QPointF origin);
    void append(const MathBox& part) { place(part, {width, 0}); }
    void addShape(const QPainterPath& shape);
    void addRule(const QRectF& rule);

    // In the colour of the painter's pen.
    void paint(QPainter& painter, QPointF origin, qreal pixelsPerEm) const;
};

[[nodiscard]] MathBox glyphBox(const QString& text, MathFace face, qreal size);
// The outline of a glyph made as tall or as wide as `length`, with strokes no thicker, and its top left at the origin.
[[nodiscard]] QPainterPath stretchedGlyph(const QString& text, qreal size, Qt::Orientation direction, qreal length);
// How high a minus sign stands. Fractions, brackets and tables are centred there.
[[nodiscard]] qreal mathAxis(qreal size);

} // namespace triada::trivia
