#include "services/common/atomic_file.h"
#include "services/common/held_file.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace triada {

class HeldFileTest : public QObject {
    Q_OBJECT

private slots:
    void isReadButNotReplaced_data() {
        QTest::addColumn<bool>("mayDelete");
        QTest::newRow("held for writing") << false;
        QTest::newRow("held for deleting too") << true;
    }

    void isReadButNotReplaced() {
#ifdef Q_OS_WIN
        QFETCH(bool, mayDelete);
        const QTemporaryDir folder;
        const QString path = testing::writeFile(folder.filePath("Año 2.xlsx"), "marks");
        HANDLE holder =
            CreateFileW(path.toStdWString().c_str(), GENERIC_READ | GENERIC_WRITE | (mayDelete ? DELETE : 0),
                        FILE_SHARE_READ, nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
        QVERIFY(holder != INVALID_HANDLE_VALUE);
        {
            const auto letGo = qScopeGuard([holder] { CloseHandle(holder); });
            const auto written = writeFileAtomically(path, "others");
            QVERIFY(!written);
            QVERIFY2(written.error().contains("has it open"), qPrintable(written.error()));
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"Año 2.xlsx"});

            QFile file(path);
            QVERIFY(openForReading(file));
            QCOMPARE(file.readAll(), "marks");
            QCOMPARE(file.error(), QFile::NoError);
        }
        QVERIFY(writeFileAtomically(path, "others"));
#else
        QSKIP("Only on Windows does an open file keep other programs out.");
#endif
    }

    void anotherFailureKeepsItsOwnCause() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("missing/marks.xlsx");
        const auto written = writeFileAtomically(path, "marks");
        QVERIFY(!written);
        QVERIFY2(!written.error().contains("has it open"), qPrintable(written.error()));
        QFile file(path);
        QVERIFY(!openForReading(file));
        QCOMPARE(file.error(), QFile::OpenError);
    }
};

TRIADA_TEST(HeldFileTest)

} // namespace triada

#include "held_file_test.moc"
