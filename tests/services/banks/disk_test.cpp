#include "services/banks/bank_loader.h"
#include "services/banks/disk_bank_files.h"
#include "services/banks/limits.h"
#include "tests/services/banks/outline.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace triada::banks {

class LoaderTest : public QObject {
    Q_OBJECT

    QString fileOf(const QString& name, const QByteArray& content) {
        return testing::writeFile(folder_.filePath(name), content);
    }

    QString causeOfFailure(const QString& path) {
        trivia::BankLoader loader(files_);
        QSignalSpy failed(&loader, &trivia::BankLoader::failed);
        loader.start(path);
        return failed.wait() ? failed.front().front().value<trivia::LoadError>().cause : QString();
    }

    QTemporaryDir folder_;
    DiskBankFiles files_;

private slots:
    void reportsProgressAndThenTheBank() {
        trivia::BankLoader loader(files_);
        QSignalSpy progressed(&loader, &trivia::BankLoader::progressed);
        QSignalSpy loaded(&loader, &trivia::BankLoader::loaded);
        loader.start(fileOf("named.csv", QByteArray("q{T}\n\n").repeated(500)));
        QVERIFY(loader.busy());
        QVERIFY(loaded.wait());
        QVERIFY(!loader.busy());
        QCOMPARE(progressed.size(), 100);
        const auto bank = loaded.front().front().value<trivia::LoadedBank>();
        QCOMPARE(bank.format, "GIFT");
        QCOMPARE(bank.bank->questions.size(), 500U);
        QVERIFY(!bank.native);
    }

    void deliversNothingOfAReplacedLoad() {
        trivia::BankLoader loader(files_);
        QSignalSpy loaded(&loader, &trivia::BankLoader::loaded);
        QSignalSpy asked(&loader, &trivia::BankLoader::rightChoiceNeeded);
        loader.start(fileOf("first", "q{T}"));
        loader.start(fileOf("second", QByteArray("Question,A,B\n").repeated(500)));
        QVERIFY(asked.wait());
        QVERIFY(loaded.isEmpty());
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

TRIADA_TEST(LoaderTest)

} // namespace triada::banks

#include "loader_test.moc"
