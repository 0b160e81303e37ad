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

    // In lower case, since letter case does not matter in a path.
    [[nodiscard]] QStringList paths() const { return entries_.keys(); }
    // Appends what is worth keeping of the bytes, and tells how many it is done with. The rest come again, with more.
    using Sieve = qsizetype (*)(QByteArrayView bytes, QByteArray& kept);
    // Empty if there is no such entry. What a sieve drops has a limit of its own.
    [[nodiscard]] QByteArray read(const QString& path, Sieve sieve = nullptr);

private:
    void refuseAsDamaged();

    QByteArray bytes_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    QHash<QString, qint64> entries_; // Each one's index, by its folded path.
    Import& import_;
    qint64 bytesLeft_ = maxUnpackedBytes;
    qint64 siftedBytesLeft_ = maxSiftedBytes;
};

} // namespace triada::banks
