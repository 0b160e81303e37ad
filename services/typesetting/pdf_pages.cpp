#include "services/typesetting/pdf_pages.h"

#include <QFontMetricsF>
#include <QLocale>

namespace triada {
namespace {

constexpr qreal pageMargin = 48;

QPageSize localPaper() {
    constexpr QLocale::Territory letterTerritories[] = {
        QLocale::UnitedStates, QLocale::Canada,      QLocale::Mexico,           QLocale::Chile,
        QLocale::Colombia,     QLocale::Venezuela,   QLocale::Guatemala,        QLocale::Panama,
        QLocale::CostaRica,    QLocale::ElSalvador,  QLocale::Nicaragua,        QLocale::PuertoRico,
        QLocale::Honduras,     QLocale::Philippines, QLocale::DominicanRepublic};
    const bool letter = std::ranges::count(letterTerritories, QLocale::system().territory()) > 0;
    return QPageSize(letter ? QPageSize::Letter : QPageSize::A4);
}

} // namespace

QFont paperFont(int points, QFont::Weight weight) {
    QFont font;
    font.setFamilies({"Inter", "Segoe UI", "DejaVu Sans"});
    font.setPixelSize(points); // The painter's unit is the point.
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps brackets and signs for variants that Qt cannot name in a PDF, so they could not be found or copied.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

PdfPages::PdfPages(const QString& title, QPageLayout::Orientation orientation) : writer_(&file_), footer_(title) {
    file_.open(QIODevice::WriteOnly);
    writer_.setTitle(title);
    writer_.setCreator("Triada");
    writer_.setPageLayout({localPaper(), orientation, {}});
    room_ = writer_.pageLayout().fullRect().marginsRemoved(QMarginsF() + pageMargin).size();
    painter_.begin(&writer_);
    const qreal dotsPerPoint = writer_.resolution() / 72.0;
    painter_.scale(dotsPerPoint, dotsPerPoint);
    painter_.translate(pageMargin, pageMargin);
}

void PdfPages::newPage() {
    paintFooter();
    writer_.newPage();
    ++count_;
    ++pageNumber_;
    y_ = 0;
}

bool PdfPages::makeRoom(qreal needed) {
    const bool lacking = y_ > 0 && y_ + needed > height();
    if (lacking) {
        newPage();
    }
    return lacking;
}

void PdfPages::beginPart(const QString& footer) {
    makeRoom(height());
    footer_ = footer;
    pageNumber_ = 1;
}

void PdfPages::write(const trivia::TextBlock& text, qreal left) {
    int line = 0;
    qreal top = 0;
    for (const qreal bottom : text.lineBottoms()) {
        makeRoom(bottom - top);
        text.paintLines(painter_, {left, y_ - top}, line, line + 1);
        y_ += bottom - top;
        top = bottom;
        ++line;
    }
}

QByteArray PdfPages::finish() {
    paintFooter();
    painter_.end();
    return file_.data();
}

void PdfPages::paintFooter() {
    const QFont font = paperFont(8);
    const qreal baseline = height() + pageMargin / 2;
    painter_.save();
    painter_.setPen(Qt::darkGray);
    const QString footer = QFontMetricsF(font).elidedText(footer_.simplified(), Qt::ElideMiddle, 0.9 * width());
    trivia::TextBlock(footer, font, width()).paint(painter_, {0, baseline - font.pixelSize()});
    trivia::TextBlock(QString::number(pageNumber_), font, width(), Qt::AlignRight)
        .paint(painter_, {0, baseline - font.pixelSize()});
    painter_.restore();
}

} // namespace triada
