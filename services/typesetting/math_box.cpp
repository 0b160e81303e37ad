#include "services/typesetting/math_box.h"

#include "services/wording/math_alphabets.h"

#include <QCache>
#include <QFontMetricsF>
#include <QPainter>
#include <QThreadStorage>

#include <cmath>

namespace triada::trivia {
namespace {

// Glyphs are measured and painted at this size, unhinted, and scaled: one layout then serves every size and the paper.
constexpr int designPixels = 100;

// DejaVu is sturdy enough for a projector. The other families stand in for it on Windows.
QFont mathFont(const QString& text, MathFace face) {
    const bool letters = !text.isEmpty() && text.front().unicode() < 0x2000 &&
                         (text.front().isLetterOrNumber() || text.front().isSpace()) &&
                         text.front().category() != QChar::Letter_Modifier;
    QFont font;
    font.setFamilies(letters ? QStringList{"DejaVu Serif", "Cambria", "DejaVu Math TeX Gyre", "Cambria Math"}
                             : QStringList{"DejaVu Math TeX Gyre", "Cambria Math", "DejaVu Serif", "DejaVu Sans"});
    font.setPixelSize(designPixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setWeight(face == MathFace::Bold || face == MathFace::BoldItalic ? QFont::Bold : QFont::Normal);
    font.setItalic(face == MathFace::Italic || face == MathFace::BoldItalic);
    return font;
}

struct GlyphOutline {
    QPainterPath path;
    qreal advance;
};

// At a size of one em.
GlyphOutline outlineOf(const QString& text, MathFace face) {
    static QThreadStorage<QCache<std::pair<QString, int>, GlyphOutline>> caches;
    auto& known = caches.localData();
    known.setMaxCost(500);
    const std::pair key(text, static_cast<int>(face));
    if (!known.contains(key)) {
        const QFont font = mathFont(text, face);
        QPainterPath path;
        path.addText(0, 0, font, text);
        constexpr qreal scale = 1.0 / designPixels;
        known.insert(key, new GlyphOutline{QTransform::fromScale(scale, scale).map(path),
                                           QFontMetricsF(font).horizontalAdvance(text) * scale});
    }
    return *known[key];
}

// How much of the added length lies before a point, given as a share of the glyph. Only the straight parts grow: the
// middle of a bracket or an arrow, and each arm of a brace.
qreal shareOfGrowth(const QString& glyph, qreal share) {
    const auto within = [share](qreal from, qreal to) { return std::clamp((share - from) / (to - from), 0.0, 1.0); };
    if (QStringView(u"{}⏞⏟").contains(glyph)) {
        return (within(0.2, 0.36) + within(0.64, 0.8)) / 2;
    }
    if (QStringView(u"()⟨⟩/∖˜⏜").contains(glyph)) {
        return share;
    }
    return within(0.45, 0.55);
}

// A thin rule between two rows of pixels would be a grey smear.
QRectF onWholePixels(const QRectF& rule, const QTransform& toDevice) {
    const QRectF exact = toDevice.mapRect(rule);
    const QSizeF size(std::max(1.0, std::round(exact.width())), std::max(1.0, std::round(exact.height())));
    const QPointF corner(std::round(exact.center().x() - size.width() / 2),
                         std::round(exact.center().y() - size.height() / 2));
    return toDevice.inverted().mapRect(QRectF(corner, size));
}

void growToHold(MathBox& box, const QRectF& area) {
    box.width = std::max(box.width, area.right());
    box.ascent = std::max(box.ascent, -area.top());
    box.descent = std::max(box.descent, area.bottom());
}

} // namespace

void MathBox::place(const MathBox& part, QPointF origin) {
    for (const Glyphs& each : part.glyphs) {
        glyphs.push_back({each.text, each.face, each.origin + origin, each.size});
    }
    for (const QPainterPath& shape : part.shapes) {
        shapes.push_back(shape.translated(origin));
    }
    for (const QRectF& rule : part.rules) {
        rules.push_back(rule.translated(origin));
    }
    growToHold(*this, QRectF(origin.x(), origin.y() - part.ascent, part.width, part.height()));
}

void MathBox::addShape(const QPainterPath& shape) {
    shapes.push_back(shape);
    growToHold(*this, shape.boundingRect());
}

void MathBox::addRule(const QRectF& rule) {
    rules.push_back(rule);
    growToHold(*this, rule);
}

void MathBox::paint(QPainter& painter, QPointF origin, qreal pixelsPerEm) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform toDevice = painter.deviceTransform();
    painter.translate(toDevice.inverted().map(QPointF(toDevice.map(origin).toPoint()))); // Where Qt puts a baseline.
    painter.scale(pixelsPerEm, pixelsPerEm);
    for (const QPainterPath& shape : shapes) {
        painter.fillPath(shape, painter.pen().color());
    }
    for (const QRectF& rule : rules) {
        painter.fillRect(onWholePixels(rule, painter.deviceTransform()), painter.pen().color());
    }
    const QTransform inEms = painter.transform();
    for (const Glyphs& each : glyphs) {
        const qreal scale = each.size / designPixels;
        painter.setTransform(QTransform(scale, 0, 0, scale, each.origin.x(), each.origin.y()) * inEms);
        painter.setFont(mathFont(each.text, each.face));
        painter.drawText(QPointF(), each.text);
    }
    painter.restore();
}

MathBox glyphBox(const QString& text, MathFace face, qreal size) {
    if (face > MathFace::BoldItalic) {
        return glyphBox(inMathAlphabet(text, face), MathFace::Upright, size);
    }
    const GlyphOutline outline = outlineOf(text, face);
    const QRectF ink = outline.path.boundingRect();
    const qreal lead = std::max(0.0, -ink.left() - 0.03); // An italic f or j starts before its origin.
    return {.width = (lead + std::max(outline.advance, ink.right())) * size,
            .ascent = std::max(0.0, -ink.top()) * size,
            .descent = std::max(0.0, ink.bottom()) * size,
            .overhang = std::max(0.0, ink.right() - outline.advance) * size,
            .glyphs = {{text, face, {lead * size, 0}, size}}};
}

QPainterPath stretchedGlyph(const QString& text, qreal size, Qt::Orientation direction, qreal length) {
    QPainterPath path = QTransform::fromScale(size, size).map(outlineOf(text, MathFace::Upright).path);
    path.translate(-path.boundingRect().topLeft());
    const bool tall = direction == Qt::Vertical;
    const qreal natural = tall ? path.boundingRect().height() : path.boundingRect().width();
    if (length <= natural || natural <= 0) {
        return path;
    }
    // A curve that grew in one direction alone would look flat.
    const bool curved = QStringView(u"()⟨⟩⏜").contains(text);
    const qreal swell = curved ? std::min(1.45, std::pow(length / natural, 0.3)) : 1;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPointF point = path.elementAt(index);
        const qreal along = tall ? point.y() : point.x();
        const qreal moved = along + (length - natural) * shareOfGrowth(text, along / natural);
        path.setElementPositionAt(index, tall ? point.x() * swell : moved, tall ? moved : point.y() * swell);
    }
    return path;
}

qreal mathAxis(qreal size) {
    return -outlineOf("−", MathFace::Upright).path.boundingRect().center().y() * size;
}

} // namespace triada::trivia
