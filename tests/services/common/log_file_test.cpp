#include "services/common/log.h"
#include "services/common/log_file.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace triada {

class LogFileTest : public QObject {
    Q_OBJECT

private slots:
    void keepsOnlyOurOwnCategories() {
        const QTemporaryDir folder;
        const LogFile log(folder.filePath("new"));
        QTest::ignoreMessage(QtWarningMsg, "Qt may name a file here");
        qWarning("Qt may name a file here");
        QVERIFY(!QFile::exists(folder.filePath("new")));
        qCInfo(netLog) << "Seat" << 3;
        QVERIFY(testing::readFile(folder.filePath("new/triada.log")).endsWith(" triada.net: Seat 3\n"));
    }

    void staysSmallAndKeepsTheLatest() {
        const QTemporaryDir folder;
        const LogFile log(folder.path());
        for (int line = 0; line < 1000; ++line) {
            qCWarning(storeLog) << QByteArray(1000, 'x').constData() << line;
        }
        const QFileInfoList files = QDir(folder.path()).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 2);
        QVERIFY(files[0].size() + files[1].size() < 2 * LogFile::largestBytes + 4000);
        QVERIFY(testing::readFile(folder.filePath("triada.log")).endsWith(" 999\n"));
    }
};

TRIADA_TEST(LogFileTest)

} // namespace triada

#include "log_file_test.moc"
