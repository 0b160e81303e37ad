#include "services/classroom/class_plan.h"
#include "services/classroom/roster.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::classroom {

class RosterTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<QString>("pasted");
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<int>("remarks");
        const QStringList two{"Ana Ruiz", "Beto Gil"};
        QTest::newRow("lines") << "Ana Ruiz\r\n\r\n  Beto   Gil\r\n" << two << 0;
        QTest::newRow("numbered") << "1. Ana Ruiz\n2.- Beto Gil" << two << 0;
        QTest::newRow("bullets") << "• Ana Ruiz\n- Beto Gil" << two << 0;
        QTest::newRow("one line") << "Ana Ruiz, Beto Gil" << two << 0;
        QTest::newRow("columns") << "Nº\tNombre\tApellidos\n1\tAna\tRuiz\tana@example.org\n2\tBeto\tGil\t7,5" << two
                                 << 1;
        const QStringList surnamesFirst{"Ruiz, Ana", "Gil, Beto"};
        QTest::newRow("surnames first") << "Ruiz, Ana\nGil, Beto" << surnamesFirst << 0;
        QTest::newRow("semicolons") << "Ruiz, Ana; Gil, Beto" << surnamesFirst << 0;
        QTest::newRow("namesakes") << "Ana\nana" << QStringList{"Ana", "ana 2"} << 1;
        QTest::newRow("long") << "María Fernanda González Rodríguez\nGonzález Rodríguez, María Fernanda"
                              << QStringList{"María Fernanda G. R.", "González R., María F."} << 2;
        QTest::newRow("one long word") << QString(30, 'a') + '\n' + QString(31, 'a')
                                       << QStringList{QString(24, 'a'), QString(22, 'a') + " 2"} << 2;
        QTest::newRow("nothing") << " \n" << QStringList() << 0;
    }

    void reads() {
        QFETCH(QString, pasted);
        const PastedRoster roster = readRoster(pasted);
        QTEST(roster.names, "names");
        QTEST(static_cast<int>(roster.remarks.size()), "remarks");
    }

    void stopsAtTheLimit() {
        QString pasted;
        for (int pupil = 0; pupil < 2 * maxPupils; ++pupil) {
            pasted += QString("Pupil %1\n").arg(pupil);
        }
        QCOMPARE(readRoster(pasted).names.size(), maxPupils);
        QCOMPARE(readRoster(pasted).remarks.size(), 1);
    }
};

TRIADA_TEST(RosterTest)

} // namespace triada::classroom

#include "roster_test.moc"
