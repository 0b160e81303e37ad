#include "services/banks/disk.h"
#include "services/banks/limits.h"
#include "tests/services/banks/outline.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

namespace triada::banks {

class BankDiskTest : public QObject {
    Q_OBJECT

    QString fileOf(const QString& name, const QByteArray& content) {
        return testing::writeFile(folder_.filePath(name), content);
    }

    static QString causeOfFailure(const QString& path) { return std::get<trivia::LoadError>(loadBank(path)).cause; }

    QTemporaryDir folder_;

private slots:
    void reportsProgressAndTellsTheFormatByContent() {
        int reports = 0;
        const QString path = fileOf("named.csv", QByteArray("q{T}\n\n").repeated(500));
        const auto bank = std::get<trivia::LoadedBank>(loadBank(path, {}, [&](int) { ++reports; }));
        QCOMPARE(reports, 100);
        QCOMPARE(bank.format, "GIFT");
        QCOMPARE(bank.bank->questions.size(), 500U);
    }

    void stopsEveryFormatWhenCancelled() {
        const trivia::Bank bank = bankOf(QByteArray("q{T}\n\n").repeated(500));
        for (const Writer& writer : writers()) {
            const CancelToken cancel;
            int reports = 0;
            const auto cancelAtOnce = [&](int) {
                ++reports;
                cancel.cancel();
            };
            verifyOutline(writer.write(bank).bytes, {"cancelled"}, {.progress = cancelAtOnce, .cancel = cancel});
            QVERIFY(reports <= 2);
        }
    }

    void saysWhyAFileCannotBeOpened() {
        QCOMPARE(causeOfFailure(folder_.filePath("absent")), "The file does not exist.");
        QCOMPARE(causeOfFailure(folder_.path()), "This is a folder, not a file.");
        QCOMPARE(causeOfFailure(fileOf("empty", " \n")), "The file is empty.");
        QVERIFY(QFile::resize(fileOf("large", "q{T}"), maxFileBytes + 1));
        QCOMPARE(causeOfFailure(folder_.filePath("large")), "The file is over the limit of 64 MiB.");
    }
};

TRIADA_TEST(BankDiskTest)

} // namespace triada::banks

#include "disk_test.moc"
