#pragma once

#include "services/store/schema.h"

#include <QCoreApplication>
#include <QSqlDatabase>
#include <QVariant>

#include <functional>
#include <optional>

namespace triada::store {

// An SQLite file that never stops the program. It opens on first use and migrates; a damaged file is set aside, and
// one that cannot be used is left alone while a database in memory stands in.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    using Report = std::function<void(const QString& message)>;
    using Rows = std::vector<QVariantList>;

    // An empty path keeps everything in memory.
    Database(QString path, Migrations schema, Report report);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    // Whether there is anything to read. Asking creates nothing.
    [[nodiscard]] bool exists() const;

    // No rows on failure.
    Rows read(const QString& sql, const QVariantList& values = {});
    // All of the statements that `change` runs take effect, or none. It may be called a second time.
    bool write(const std::function<void()>& change);
    // Inside write(). After a failure, later statements do nothing.
    Rows run(const QString& sql, const QVariantList& values = {});
    // Writes the file anew and empties its log, so that no byte of a deleted row is left in either. False if that
    // could not be done, as while another program reads it.
    bool scrub();

private:
    struct Failure {
        int code; // SQLite's primary result code, or a negative one of our own.

        [[nodiscard]] bool isDamage() const;
    };

    bool attempt(const std::function<void()>& work);
    void transact(const std::function<void()>& change);
    void open();
    void openFile();
    void connectTo(const QString& name);
    void migrate();
    [[nodiscard]] int version();
    void setAside();
    void reportNotKept(Failure failure, const QString& remark = {});
    [[nodiscard]] QString explain(Failure failure) const;

    QString path_;
    Migrations schema_;
    Report report_;
    QSqlDatabase connection_;
    std::optional<Failure> failure_;
    bool reportedNotKept_ = false;
};

} // namespace triada::store
