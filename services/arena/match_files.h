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
    [[nodiscard]] static QByteArray encode(const Record& record);
    [[nodiscard]] static tl::expected<Record, QString> decode(const QByteArray& bytes);

    [[nodiscard]] static tl::expected<Record, QString> load(const QString& path);
    // All or nothing: a failure leaves an older file as it was.
    [[nodiscard]] static tl::expected<void, QString> save(const Record& record, const QString& path);

    [[nodiscard]] static QString suffix() { return "arena"; }
    [[nodiscard]] static FileKind kind() { return {tr("Arena matches"), {"*." + suffix()}}; }
};

} // namespace triada::arena
