#include "core/trivia/text/delimiters.h"
#include "services/typesetting/pdf_pages.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::trivia {

class TextBlockTest : public QObject {
    Q_OBJECT

    static TextBlock block(const QString& text, qreal width = 300, int pixels = 20) {
        return {QString::fromStdString(findFormulas(text.toStdString()).packed()), paperFont(pixels), width};
    }

    // Where it paints in the pen's colour, from its top left corner.
    static QRect inkOf(const TextBlock& text) {
        constexpr int margin = 40;
        QImage image(text.size().toSize().grownBy(QMargins() + margin), QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        painter.setPen(Qt::red);
        text.paint(painter, {margin, margin});
        QRect ink;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                ink |= qRed(image.pixel(x, y)) > 60 ? QRect(x - margin, y - margin, 1, 1) : QRect();
            }
        }
        return ink;
    }

private slots:
    void paintsWithinItsSize_data() {
        QTest::addColumn<QString>("text");
        const QString sum = QString("12+").repeated(40) + '1';
        for (const QString& formula : {QString(R"(\dfrac{\sqrt[3]{x^2}}{\sum_{i=1}^n y_j})"), sum,
                                       "\\sqrt{" + sum + '}', QString(R"(\begin{cases}a\\b\\\int_0^1 f\end{cases})"),
                                       QString(R"(\overbrace{\vec a}^n\boxed{\cancel g})"),
                                       QString(R"(\ce{A ->[H2O][t] B})"), QString(R"(\unknown{x})")}) {
            QTest::newRow(qPrintable(formula.left(24))) << QString("Then \\(%1\\), and so on to the end.").arg(formula);
        }
    }

    void paintsWithinItsSize() {
        QFETCH(QString, text);
        const TextBlock laidOut = block(text);
        const QRectF ink = inkOf(laidOut);
        QVERIFY(laidOut.size().width() <= 300);
        QVERIFY(QRectF({}, laidOut.size()).marginsAdded(QMarginsF() + 2).contains(ink));
        QVERIFY(ink.height() > 0.7 * laidOut.size().height());
    }

    void makesRoomForAFormula() {
        const QSizeF words = block("a b").size();
        const QSizeF both = block(R"(a \(\dfrac{1234}{5}\) b)").size();
        QVERIFY(both.height() > 1.5 * words.height());
        QVERIFY(both.width() > words.width() + 45);
    }

    void breaksOnlyAFormulaThatIsLongerThanALine() {
        const TextBlock fits = block(R"(Some words come first \(1+2+3+4+5\))");
        QCOMPARE(fits.lineBottoms().size(), 2U);
        QCOMPARE(fits.unbrokenWidth(), block(R"(\(1+2+3+4+5\))").unbrokenWidth());
        QVERIFY(block("\\(" + QString("1+").repeated(30) + "1\\)").lineBottoms().size() >= 3);
    }

    void growsWithTheFont() {
        const auto inkAt = [](int pixels) { return inkOf(block(R"(\(\sqrt{\frac{a}{b}}\))", 1000, pixels)).height(); };
        QVERIFY(std::abs(inkAt(160) - 8 * inkAt(20)) <= 16);
    }

    void writesOnAsManyPagesAsItTakes() {
        PdfPages pages("Title");
        pages.write(TextBlock(QString("line\n").repeated(120), paperFont(11), pages.width()));
        QCOMPARE(pages.count(), 3);
        QVERIFY(pages.finish().startsWith("%PDF"));
    }
};

TRIADA_TEST(TextBlockTest)

} // namespace triada::trivia

#include "text_block_test.moc"
