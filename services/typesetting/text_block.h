#pragma once

#include <QFont>
#include <QRectF>

#include <memory>
#include <vector>

class QPainter;

namespace triada::trivia {

// A packed text (rich_text.h), with its emphasis, formulas and gaps, broken into lines. Nothing is ever wider than the
// width given: a word that would be is broken anywhere, and a formula that cannot be broken is made smaller.
// It needs a QGuiApplication, and belongs to the thread that made it.
class TextBlock {
public:
    // A gap that is given a size, in ems, is left blank for a control to stand in.
    TextBlock(const QString& packed, const QFont& font, qreal width, Qt::Alignment alignment = Qt::AlignLeft,
              const std::vector<QSizeF>& gapSizes = {});

    // As wide as the longest line.
    [[nodiscard]] QSizeF size() const;
    // From the top, to align a number or a bullet with the first line.
    [[nodiscard]] qreal firstBaseline() const;
    // The least width at which no word is broken and no formula shrunk.
    [[nodiscard]] qreal unbrokenWidth() const;
    // From the top: where a page may end.
    [[nodiscard]] std::vector<qreal> lineBottoms() const;
    // Of the gaps that were given a size, from the top left.
    [[nodiscard]] std::vector<QRectF> gapRects() const;

    // In the colour of the painter's pen. Lines are aligned within the width that was given.
    void paint(QPainter& painter, QPointF topLeft) const;
    // Only the lines from `first` up to but not including `last`, where they would be in the whole.
    void paintLines(QPainter& painter, QPointF topLeft, int first, int last) const;

private:
    class Lines;

    std::shared_ptr<const Lines> lines_;
};

} // namespace triada::trivia
