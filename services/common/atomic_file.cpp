#include "services/common/atomic_file.h"

#include "services/common/held_file.h"

#include <QCoreApplication>
#include <QSaveFile>

namespace triada {

tl::expected<void, QString> writeFileAtomically(const QString& path, QByteArrayView bytes) {
    // Unbuffered, because Qt 6.4 commits a file whose last flush failed, and so cuts it short on a full disk.
    QSaveFile file(path);
    bool sound = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // A write that falls short gives no cause. The next one does.
    while (sound && !bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        sound = written > 0;
        bytes = bytes.sliced(sound ? written : 0);
    }
    if (sound && file.commit()) {
        return {};
    }
    if (isHeldOpen(path)) { // Windows would only say that access is denied.
        return tl::unexpected(QCoreApplication::translate(
            "AtomicFile", "Another program, such as Excel, has it open. Close it there, or choose another name."));
    }
    return tl::unexpected(file.errorString());
}

} // namespace triada
