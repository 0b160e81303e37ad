#include "services/store/database.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace triada::store {

class DatabaseTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        folder_.emplace();
        path_ = folder_->filePath("data/notes.sqlite");
        reports_.clear();
    }

    void readingCreatesNothing() {
        QVERIFY(notesIn(*open()).isEmpty());
        QVERIFY(QDir(folder_->path()).isEmpty());
    }

    void migratesAndKeepsWhatWasThere() {
        add(*open(), "old");
        const auto newer = open(secondVersion_);
        QCOMPARE(newer->read("SELECT body, stars FROM note"), (Database::Rows{{"old", 3}}));
        QCOMPARE(newer->read("PRAGMA user_version"), Database::Rows{{2}});
        QCOMPARE(reports_, QStringList());
    }

    void aFailedWriteChangesNothing() {
        const auto database = open();
        QVERIFY(!database->write([&] {
            database->run("INSERT INTO note (body) VALUES ('half')");
            database->run("INSERT INTO nowhere VALUES (1)");
        }));
        QVERIFY(add(*database, "whole"));
        QCOMPARE(notesIn(*database), QStringList{"whole"});
    }

    void leavesANewerVersionUntouched() {
        add(*open(secondVersion_), "future");
        const QByteArray before = testing::readFile(path_);
        QVERIFY(add(*open(), "present"));
        QCOMPARE(testing::readFile(path_), before);
        QCOMPARE(reports_.size(), 1);
        QVERIFY(reports_[0].contains("newer Triada"));
    }

    void setsADamagedFileAside_data() {
        QTest::addColumn<int>("from");
        QTest::addColumn<bool>("cut");
        QTest::newRow("header overwritten") << 0 << false;
        QTest::newRow("table overwritten") << 4096 << false;
        QTest::newRow("cut short") << 5000 << true;
    }

    void setsADamagedFileAside() {
        QFETCH(int, from);
        QFETCH(bool, cut);
        add(*open(), QString(20'000, 'x'));
        QByteArray damaged = testing::readFile(path_);
        damaged = cut ? damaged.left(from) : damaged.replace(from, 200, QByteArray(200, 'U'));
        testing::writeFile(path_, damaged);

        QVERIFY(add(*open(), "fresh"));
        QCOMPARE(notesIn(*open()), QStringList{"fresh"});
        const auto aside = QFileInfo(path_).dir().entryInfoList({"*.damaged-*"});
        QCOMPARE(aside.size(), 1);
        QCOMPARE(testing::readFile(aside[0].filePath()), damaged);
        QCOMPARE(reports_.size(), 1);
        QVERIFY(reports_[0].contains(aside[0].fileName()));
    }

    void worksInMemoryWhereNothingCanBeWritten() {
        testing::writeFile(folder_->filePath("data"), "A file where the folder should be stops even root.");
        const auto database = open();
        QVERIFY(add(*database, "one") && add(*database, "two"));
        QCOMPARE(notesIn(*database), QStringList({"one", "two"}));
        QCOMPARE(reports_.size(), 1);
        QVERIFY(reports_[0].contains("not being kept"));
    }

    void saysThatAFileItCannotOpenIsNotLost() {
        add(*open(), "kept");
        QVERIFY(QDir().mkdir(path_ + "-wal")); // The log cannot be made, as in a read-only folder.
        QVERIFY(notesIn(*open()).isEmpty());
        QVERIFY2(reports_.value(0).contains("What was saved before is safe"), qPrintable(reports_.value(0)));
        QVERIFY(QDir().rmdir(path_ + "-wal"));
        QCOMPARE(notesIn(*open()), QStringList{"kept"});
    }

    void saysPlainlyThatItCanOnlyBeRead() {
        const auto database = open();
        add(*database, "kept");
        database->read("PRAGMA query_only = ON");
        QVERIFY(!add(*database, "lost"));
        QVERIFY2(reports_.value(0).endsWith("data is full or cannot be written to."), qPrintable(reports_.value(0)));
    }

    void saysOnceThatTheDiskIsFull() {
        const auto database = open();
        add(*database, "kept");
        database->read("PRAGMA max_page_count = 2"); // SQLite then fails as it does on a full disk.
        QVERIFY(!add(*database, QString(20'000, 'x')));
        QVERIFY(!add(*database, QString(20'000, 'y')));
        QCOMPARE(notesIn(*database), QStringList{"kept"});
        QCOMPARE(reports_, QStringList{"You can play, but your progress is not being kept. The disk is full."});
    }

private:
    std::unique_ptr<Database> open(const Migrations& schema = {{createNotes}}) {
        return std::make_unique<Database>(path_, schema, [this](const QString& message) { reports_ << message; });
    }

    static bool add(Database& database, const QString& body) {
        return database.write([&] { database.run("INSERT INTO note (body) VALUES (?)", {body}); });
    }

    static QStringList notesIn(Database& database) {
        QStringList notes;
        for (const QVariantList& row : database.read("SELECT body FROM note")) {
            notes << row[0].toString();
        }
        return notes;
    }

    static constexpr auto createNotes = "CREATE TABLE note (body TEXT)";
    const Migrations secondVersion_{{createNotes}, {"ALTER TABLE note ADD stars INTEGER DEFAULT 3"}};
    std::optional<QTemporaryDir> folder_;
    QString path_;
    QStringList reports_;
};

TRIADA_TEST(DatabaseTest)

} // namespace triada::store

#include "database_test.moc"
