#pragma once

#include "services/banks/import.h"
#include "services/banks/limits.h"

#include <memory>

struct zip;

namespace triada::banks {

// A zip file, unpacked an entry at a time within the limits. Entries only ever go to memory, never to the path that
// they name. Any fault refuses the import.
class Archive {
    Q_DECLARE_TR_FUNCTIONS(Archive)

public:
    Archive(QByteArray bytes, Import& import);

    [[nodiscard]] static bool looksLikeOne(const QByteArray& bytes) { return bytes.startsWith("PK\3\4"); }

    // Letter case does not matter in a path.
    [[nodiscard]] bool contains(const QString& path) const { return entries_.contains(path.toCaseFolded()); }
    // Empty if there is no such entry.
    [[nodiscard]] QByteArray read(const QString& path);

private:
    void refuseAsDamaged();

    QByteArray bytes_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    QHash<QString, qint64> entries_; // Each one's index, by its folded path.
    Import& import_;
    qint64 bytesLeft_ = maxUnpackedBytes;
};

} // namespace triada::banks
