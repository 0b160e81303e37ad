#include "services/store/database.h"

#include "services/common/log.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QThread>
#include <QUuid>

#include <utility>

namespace triada::store {
namespace {

constexpr int newerSchema = -1;
constexpr int sqliteBusy = 5;
constexpr int sqliteCorrupt = 11;
constexpr int sqliteFull = 13;
constexpr int sqliteCannotOpen = 14;
constexpr int sqliteNotADatabase = 26;

} // namespace

bool Database::Failure::isDamage() const {
    return code == sqliteCorrupt || code == sqliteNotADatabase;
}

Database::Database(QString path, Migrations schema, Report report)
    : path_(std::move(path)), schema_(std::move(schema)), report_(std::move(report)) {}

Database::~Database() {
    if (connection_.isValid()) {
        const QString name = std::exchange(connection_, {}).connectionName();
        QSqlDatabase::removeDatabase(name);
    }
}

bool Database::exists() const {
    return connection_.isOpen() || QFileInfo::exists(path_);
}

Database::Rows Database::read(const QString& sql, const QVariantList& values) {
    Rows rows;
    return exists() && attempt([&] { rows = run(sql, values); }) ? rows : Rows();
}

bool Database::write(const std::function<void()>& change) {
    return attempt([&] { transact(change); });
}

Database::Rows Database::run(const QString& sql, const QVariantList& values) {
    Rows rows;
    if (failure_) {
        return rows;
    }
    QSqlQuery query(connection_);
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        for (const QVariant& value : values) {
            // Qt would bind a null string as NULL, though it compares equal to an empty one.
            const bool emptyText = value.typeId() == QMetaType::QString && value.toString().isEmpty();
            query.addBindValue(emptyText ? QVariant(QString("")) : value);
        }
        query.exec();
    }
    for (const int columns = query.record().count(); query.isActive() && query.next();) {
        QVariantList& row = rows.emplace_back();
        for (int column = 0; column < columns; ++column) {
            row << query.value(column);
        }
    }
    if (const QSqlError error = query.lastError(); error.isValid()) {
        failure_ = Failure{error.nativeErrorCode().toInt() & 0xff};
    }
    return rows;
}

bool Database::scrub() {
    Rows checkpoint;
    const bool ran = attempt([&] {
        run("VACUUM");
        checkpoint = run("PRAGMA wal_checkpoint(TRUNCATE)");
    });
    return ran && !checkpoint.front().front().toBool(); // The first column says whether it was blocked.
}

bool Database::attempt(const std::function<void()>& work) {
    if (!connection_.isOpen()) {
        open();
    }
    work();
    // Damage shows only when it is reached: checking the whole file at each start would be slow.
    if (failure_ && failure_->isDamage()) {
        open();
        if (run("PRAGMA integrity_check(1)") != Rows{{"ok"}}) { // Another copy may have replaced it already.
            setAside();
            open();
        }
        work();
    }
    const auto failure = std::exchange(failure_, std::nullopt);
    if (failure) {
        reportNotKept(*failure);
    }
    return !failure;
}

void Database::transact(const std::function<void()>& change) {
    run("BEGIN IMMEDIATE");
    change();
    run("COMMIT");
    if (failure_) {
        connection_.rollback();
    }
}

void Database::open() {
    if (!path_.isEmpty()) {
        openFile();
        if (failure_ && failure_->isDamage()) {
            setAside();
            openFile();
        }
        if (!failure_) {
            return;
        }
        const bool unread = failure_->code != newerSchema && QFileInfo(path_).size() > 0;
        reportNotKept(*failure_, unread ? tr("What was saved before is safe, but cannot be shown now.") : QString());
        path_.clear();
    }
    connectTo(":memory:");
    migrate();
}

void Database::openFile() {
    QDir().mkpath(QFileInfo(path_).path());
    connectTo(path_);
    if (version() > std::ssize(schema_)) {
        failure_ = Failure{newerSchema};
        return;
    }
    // With a write-ahead log, a commit survives a killed process without waiting for the disk. SQLite does not wait
    // for the lock that the switch needs, which another copy may hold as both start for the first time.
    run("PRAGMA journal_mode = WAL");
    for (int tries = 0; failure_ && failure_->code == sqliteBusy && tries < 100; ++tries) {
        failure_.reset();
        QThread::msleep(10);
        run("PRAGMA journal_mode = WAL");
    }
    run("PRAGMA synchronous = NORMAL");
    run("PRAGMA secure_delete = ON");
    migrate();
}

void Database::connectTo(const QString& name) {
    if (!connection_.isValid()) {
        connection_ = QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString());
        connection_.setConnectOptions("QSQLITE_BUSY_TIMEOUT=2000");
    }
    failure_.reset();
    connection_.close();
    connection_.setDatabaseName(name);
    if (!connection_.open()) {
        failure_ = Failure{sqliteCannotOpen};
    }
}

void Database::migrate() {
    if (version() == std::ssize(schema_)) {
        return;
    }
    transact([this] {
        // Asked again under the lock: another copy may have got here first.
        for (int step = version(); step < std::ssize(schema_); ++step) {
            for (const QString& statement : schema_[step]) {
                run(statement);
            }
            qCInfo(storeLog) << "Migrating to version" << step + 1;
            run(QString("PRAGMA user_version = %1").arg(step + 1));
        }
    });
}

int Database::version() {
    const Rows rows = run("PRAGMA user_version");
    const int number = rows.empty() ? 0 : rows.front().front().toInt();
    if (number < 0) {
        failure_ = Failure{sqliteCorrupt};
    }
    return std::max(number, 0);
}

void Database::setAside() {
    qCWarning(storeLog) << "The database is damaged, and is set aside";
    connection_.close();
    const QString stem = path_ + ".damaged-" + QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss");
    QString aside = stem;
    for (int number = 2; QFileInfo::exists(aside); ++number) {
        aside = stem + '-' + QString::number(number);
    }
    if (QFile::rename(path_, aside)) {
        QFile::rename(path_ + "-wal", aside + "-wal");
        QFile::remove(path_ + "-shm");
        report_(tr("The saved progress was damaged, so it starts again. The old file is kept as %1.")
                    .arg(QDir::toNativeSeparators(aside)));
    }
}

void Database::reportNotKept(Failure failure, const QString& remark) {
    qCWarning(storeLog) << "Not kept: SQLite result" << failure.code;
    if (!std::exchange(reportedNotKept_, true)) {
        report_(tr("You can play, but your progress is not being kept. %1")
                    .arg((explain(failure) + ' ' + remark).trimmed()));
    }
}

// SQLite's own messages are in English, and for programmers.
QString Database::explain(Failure failure) const {
    switch (failure.code) {
    case newerSchema:
        return tr("The saved progress is from a newer Triada, and has been left as it is.");
    case sqliteBusy:
        return tr("Another program is holding the file.");
    case sqliteFull:
        return tr("The disk is full.");
    default:
        return tr("The folder %1 is full or cannot be written to.")
            .arg(QDir::toNativeSeparators(QFileInfo(path_).path()));
    }
}

} // namespace triada::store
