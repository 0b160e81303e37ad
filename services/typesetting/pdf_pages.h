#pragma once

#include "services/typesetting/text_block.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace triada {

[[nodiscard]] QFont paperFont(int points, QFont::Weight weight = QFont::Normal);

// A PDF that is filled from the top down, on A4, or on Letter where that is the usual paper. Lengths are in points,
// from the top left corner inside the margins. It needs a QGuiApplication (see headless_fonts.h), but no particular
// thread.
class PdfPages {
public:
    explicit PdfPages(const QString& title, QPageLayout::Orientation orientation = QPageLayout::Portrait);

    [[nodiscard]] QPainter& painter() { return painter_; }
    [[nodiscard]] qreal width() const { return room_.width(); }
    [[nodiscard]] qreal height() const { return room_.height(); }
    // Where the next thing goes on this page.
    [[nodiscard]] qreal y() const { return y_; }

    [[nodiscard]] int count() const { return count_; }

    void advance(qreal distance) { y_ += distance; }
    void newPage();
    // Starts a page unless there is that much room on this one, or nothing is on it yet. Returns whether it did.
    bool makeRoom(qreal needed);
    // Starts a page unless nothing is on this one yet. Pages are numbered from 1 again, and have this footer, which
    // until then is the title.
    void beginPart(const QString& footer);

    // Paints it at y() and goes on below it, on as many pages as it takes.
    void write(const trivia::TextBlock& text, qreal left = 0);

    // The whole file. Nothing may be painted afterwards.
    [[nodiscard]] QByteArray finish();

private:
    void paintFooter();

    QBuffer file_;
    QPdfWriter writer_;
    QPainter painter_;
    QSizeF room_;
    QString footer_;
    int count_ = 1;
    int pageNumber_ = 1; // Within the part.
    qreal y_ = 0;
};

} // namespace triada
