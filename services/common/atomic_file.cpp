#include "services/common/atomic_file.h"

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
    if (!sound || !file.commit()) {
        return tl::unexpected(file.errorString());
    }
    return {};
}

} // namespace triada
