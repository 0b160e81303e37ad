#include "services/editing/work_journal.h"
#include "tests/services/editing/open_file.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

namespace triada::editing {
namespace {

QByteArray numberedBank(int questions) {
    QByteArray text = "<trivia>\r\n<question type='essay'><text>Faulty</text></question> <!-- mine -->";
    for (int number = 1; number < questions; ++number) {
        text +=
            "\r\n<question type='textual'><text>" + QByteArray::number(number) + "</text><answer>a</answer></question>";
    }
    return text + "\r\n</trivia>";
}

// An open file whose changes go to a journal.
struct JournalledFile : OpenFile {
    using OpenFile::OpenFile;

    [[nodiscard]] bool record() {
        return journal->record({{bank.document(), bank.contents(), opened.origin}}).has_value();
    }
    void retype(const std::string& text) {
        edit(1, [&](trivia::Draft& draft) { draft.prompt.text = text; });
        QVERIFY(record());
    }
    // As a program that starts after this one was killed.
    [[nodiscard]] bool recover() {
        journal.reset();
        const auto found = trivia::findUnsavedWork(unsaved.path());
        journal.emplace(found.empty() ? stem : found.front().stem);
        auto recovered = journal->recover({}, {});
        if (recovered) {
            opened = *recovered;
            bank.reset(opened.document, opened.contents);
        }
        return found.size() == 1 && recovered;
    }

    QTemporaryDir unsaved;
    QString stem = trivia::WorkJournal::newStemIn(unsaved.path());
    QString log = stem + ".log";
    std::optional<trivia::WorkJournal> journal{stem};
};

} // namespace

class JournalTest : public QObject {
    Q_OBJECT

private slots:
    void givesBackEveryKindOfChangeThoughTheFileIsGone() {
        JournalledFile file(numberedBank(6));
        file.retype("<1> & ñ");
        file.bank.move({0}, 3);
        file.bank.duplicate({3, 4});
        QVERIFY(file.record());
        file.bank.settle({5});
        file.bank.remove({1});
        file.bank.add(0);
        file.bank.setTitle("Mine");
        QVERIFY(file.record());
        const int faulty = file.bank.faultyCount();
        const QByteArray expected = file.saved();
        QVERIFY(QFile::remove(file.path));
        for (int crash = 0; crash < 2; ++crash) {
            QVERIFY(file.recover());
            QCOMPARE(file.opened.origin.file.path, file.path);
            QCOMPARE(file.bank.faultyCount(), faulty);
            QCOMPARE(file.saved(), expected);
            QVERIFY(file.record());
        }
    }

    void anImportIsStillAnImport() {
        JournalledFile file("Hay luz de día.{T}\n\nEl hielo arde.{F}\n", "quiz.gift");
        file.retype("Changed");
        QVERIFY(file.recover());
        QCOMPARE(file.opened.origin.protection, trivia::Protection::Imported);
        QCOMPARE(file.bank.at(0).draft.prompt.text, "Hay luz de día.");
        QCOMPARE(file.bank.at(1).draft.prompt.text, "Changed");
    }

    void aFrameCutAnywhereFallsBackToTheOneBefore() {
        JournalledFile file(numberedBank(2));
        file.retype("First");
        const qint64 firstEnd = QFileInfo(file.log).size();
        file.retype("Second");
        for (qint64 size = QFileInfo(file.log).size() - 1; size >= firstEnd; size -= 7) {
            QVERIFY(QFile::resize(file.log, size));
            QVERIFY(file.recover());
            QCOMPARE(file.bank.at(1).draft.prompt.text, "First");
        }
        QVERIFY(QFile::resize(file.log, firstEnd - 1));
        QVERIFY(!file.recover());
    }

    void aChangeCostsLittleInABigBank() {
        JournalledFile file(numberedBank(5000));
        file.retype("First");
        file.retype("Second");
        QVERIFY(QFileInfo(file.log).size() < 2000);
    }

    void theLogDoesNotGrowWithoutEnd() {
        JournalledFile file(numberedBank(2));
        for (char letter = 'A'; letter <= 'z'; ++letter) {
            file.retype(std::string(400'000, letter));
        }
        QVERIFY(QFileInfo(file.log).size() < 18'000'000);
        QVERIFY(file.recover());
        QCOMPARE(file.bank.at(1).draft.prompt.text.back(), 'z');
    }

    void anOpenEditorsWorkIsNobodyElses() {
        JournalledFile file(numberedBank(2));
        file.retype("Mine");
        QVERIFY(trivia::findUnsavedWork(file.unsaved.path()).empty());
        QVERIFY(!trivia::WorkJournal(file.stem).recover({}, {}));
        trivia::discardUnsavedWork({file.stem});
        QVERIFY(file.recover());
    }

    void savedWorkLeavesNothingBehind() {
        JournalledFile file(numberedBank(2));
        file.retype("Saved");
        QVERIFY(file.journal->record(std::nullopt));
        file.journal.reset();
        QVERIFY(trivia::findUnsavedWork(file.unsaved.path()).empty());
        QVERIFY(QDir(file.unsaved.path()).isEmpty());
    }

    void opensVersionOneAndLeavesANewerOneAlone() {
        const QTemporaryDir folder;
        const QByteArray log = QByteArray::fromHex(
            "54524a4c00000001000000020054ffffffff000000000068000000010000003effffffff01000000000000323c7175657374"
            "696f6e20747970653d227465787475616c223e3c746578743e513c2f746578743e3c2f7175657374696f6e3e000000010000"
            "000000000002000000020054ffffffffffffffff00000000ffffffff49c3");
        testing::writeFile(folder.filePath("bank-1.xml"), "<trivia><question type='textual'/></trivia>");
        testing::writeFile(folder.filePath("bank-1.log"), log);
        const QString newer = testing::writeFile(folder.filePath("bank-2.log"), QByteArray(log).replace(7, 1, "\2"));
        const auto found = trivia::findUnsavedWork(folder.path());
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found.front().bankName, "T");
        const auto bank = trivia::WorkJournal(found.front().stem).recover({}, {});
        QVERIFY(bank);
        QCOMPARE(bank->contents.entries.size(), 2U);
        QCOMPARE(bank->contents.entries.back()->draft.prompt.text, "Q");
        QVERIFY(QFile::exists(newer));
    }
};

TRIADA_TEST(JournalTest)

} // namespace triada::editing

#include "journal_test.moc"
