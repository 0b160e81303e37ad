#pragma once

#include "core/arena/record.h"
#include "services/common/file_kind.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QString>

namespace triada::arena {

// Saved matches on disk. An error is a translated message.
class MatchFiles {
    Q_DECLARE_TR_FUNCTIONS(MatchFiles)

public:
    // The start of any of the arena's text files, and its text even if an editor saved it as UTF-16 or Latin-1.
    [[nodiscard]] static tl::expected<QByteArray, QString> read(const QString& path, qint64 mostBytes);
    [[nodiscard]] static std::string asUtf8(const QByteArray& bytes);

    [[nodiscard]] static QByteArray encode(const Record& record);
    [[nodiscard]] static tl::expected<Record, QString> decode(const QByteArray& bytes);

    [[nodiscard]] static tl::expected<Record, QString> load(const QString& path);
    // All or nothing: a failure leaves an older file as it was.
    [[nodiscard]] static tl::expected<void, QString> save(const Record& record, const QString& path);

    [[nodiscard]] static QString suffix() { return "arena"; }
    [[nodiscard]] static FileKind kind() { return {tr("Arena matches"), {"*." + suffix()}}; }
};

} // namespace triada::arena
