#include "app/cli/common/standard_streams.h"

#include <QFile>

#include <cstdio>

#ifdef Q_OS_WIN
#include <QBuffer>
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#endif

namespace triada::cli {
namespace {

#ifdef Q_OS_WIN

// A console takes and gives bytes in a code page of its own, and UTF-16 whatever that is.
class WindowsConsole final : public QIODevice {
public:
    WindowsConsole(HANDLE handle, OpenMode mode) : handle_(handle) { open(mode | Unbuffered); }

    [[nodiscard]] bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 room) override {
        constexpr int mostBytesOfAUnit = 3;
        constexpr char16_t endOfInput = 0x1a; // Ctrl+Z.
        QString typed(room / mostBytesOfAUnit, QChar());
        DWORD length = 0;
        if (ReadConsoleW(handle_, typed.data(), static_cast<DWORD>(typed.size()), &length, nullptr) == 0 ||
            typed.startsWith(endOfInput)) {
            return -1;
        }
        return std::ranges::copy(typed.left(length).toUtf8(), data).out - data;
    }

    qint64 writeData(const char* data, qint64 size) override {
        const QString text = QString::fromUtf8(data, size);
        DWORD length = 0;
        return WriteConsoleW(handle_, text.utf16(), static_cast<DWORD>(text.size()), &length, nullptr) != 0 ? size : -1;
    }

private:
    HANDLE handle_;
};

// triada.exe has no console, and a mistake in a shortcut's options must still be told.
class MessageAtTheEnd final : public QBuffer {
public:
    explicit MessageAtTheEnd(OpenMode mode) { open(mode); }
    ~MessageAtTheEnd() override {
        if (!data().isEmpty()) {
            MessageBoxW(nullptr, QString::fromUtf8(data()).toStdWString().c_str(), L"Triada", MB_ICONINFORMATION);
        }
    }
};

#endif

std::unique_ptr<QIODevice> openStandard(FILE* stream, QIODevice::OpenMode mode) {
#ifdef Q_OS_WIN
    const intptr_t number = _fileno(stream) < 0 ? -1 : _get_osfhandle(_fileno(stream));
    if (number <= 0) {
        return std::make_unique<MessageAtTheEnd>(mode);
    }
    if (DWORD consoleMode = 0; GetConsoleMode(reinterpret_cast<HANDLE>(number), &consoleMode) != 0) {
        return std::make_unique<WindowsConsole>(reinterpret_cast<HANDLE>(number), mode);
    }
    _setmode(_fileno(stream), _O_BINARY);
#endif
    auto file = std::make_unique<QFile>();
    std::ignore = file->open(stream, mode); // One that is closed fails when it is used.
    return file;
}

} // namespace

StandardStreams::StandardStreams()
    : input_(openStandard(stdin, QIODevice::ReadOnly)),
      output_(openStandard(stdout, QIODevice::WriteOnly)),
      errors_(openStandard(stderr, QIODevice::WriteOnly)) {}

} // namespace triada::cli
