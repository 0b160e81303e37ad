#include "tests/support/registry.h"
#include "ui/common/icons.h"
#include "ui/common/path_data.h"

#include <QBitmap>
#include <QTest>

namespace triada {

class PathDataTest : public QObject {
    Q_OBJECT

private slots:
    void readsLinesAndCurves() {
        QPainterPath expected({1, 2});
        expected.lineTo(3.5, -4);
        expected.lineTo(5, -4);
        expected.lineTo(5, 6);
        expected.quadTo(7, 8, 9, 10);
        expected.cubicTo(1, 2, 3, 4, 5, 6);
        expected.cubicTo(6, 5, 4, 3, 2, 1);
        expected.closeSubpath();
        QCOMPARE(shapeOf("M1 2 3.5 -4H5V6Q7 8 9 10C1 2 3 4 5 6 6 5 4 3 2 1Z"), expected);
    }

    void picksAmongTheFourArcs_data() {
        QTest::addColumn<QString>("data");
        QTest::addColumn<QRect>("bounds");
        QTest::newRow("short, clockwise") << "M0 0A50 50 0 0 1 60 0" << QRect(0, -10, 60, 10);
        QTest::newRow("short, anticlockwise") << "M0 0A50 50 0 0 0 60 0" << QRect(0, 0, 60, 10);
        QTest::newRow("long, clockwise") << "M0 0A50 50 0 1 1 60 0" << QRect(-20, -90, 100, 90);
        QTest::newRow("long, anticlockwise") << "M0 0A50 50 0 1 0 60 0" << QRect(-20, 0, 100, 90);
        QTest::newRow("a radius too small grows") << "M0 0A1 1 0 0 1 60 0" << QRect(0, -30, 60, 30);
    }

    void picksAmongTheFourArcs() {
        QFETCH(QString, data);
        QTEST(shapeOf(data.toStdString()).boundingRect().toRect(), "bounds");
    }

    void everyIconLeavesInkInsideItsBox() {
        for (int which = static_cast<int>(Icon::Up); which <= static_cast<int>(Icon::Hand); ++which) {
            QPixmap picture(72, 72);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            paintIcon(painter, static_cast<Icon>(which), QRectF(24, 24, 24, 24), Qt::black);
            painter.end();
            QVERIFY2(QRect(24, 24, 24, 24).contains(QRegion(picture.mask()).boundingRect()), QByteArray::number(which));
        }
    }
};

TRIADA_TEST(PathDataTest)

} // namespace triada

#include "path_data_test.moc"
