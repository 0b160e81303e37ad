#include "services/common/held_file.h"

#ifdef Q_OS_WIN
#include <QDir>
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#endif

namespace triada {

#ifdef Q_OS_WIN

namespace {

HANDLE openSharingAll(const QString& path, DWORD access) {
    return CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                       FILE_ATTRIBUTE_NORMAL, nullptr);
}

} // namespace

bool openForReading(QFile& file) {
    if (file.open(QIODevice::ReadOnly)) {
        return true;
    }
    HANDLE handle = openSharingAll(file.fileName(), GENERIC_READ);
    return handle != INVALID_HANDLE_VALUE && file.open(_open_osfhandle(reinterpret_cast<intptr_t>(handle), _O_RDONLY),
                                                       QIODevice::ReadOnly, QFile::AutoCloseHandle);
}

bool isHeldOpen(const QString& path) {
    HANDLE handle = openSharingAll(path, GENERIC_WRITE | DELETE);
    if (handle == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(handle);
    return false;
}

#else

bool openForReading(QFile& file) {
    return file.open(QIODevice::ReadOnly);
}

bool isHeldOpen(const QString& /*path*/) {
    return false;
}

#endif

} // namespace triada
