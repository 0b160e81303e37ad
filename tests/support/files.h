#pragma once

#include <QByteArray>
#include <QString>

namespace triada::testing {

// A path in the checkout.
QString sourcePath(const QString& relative);

// The program that runs the commands.
QString programPath();

// A path in ../shared, the outside data. It may be absent: a test that needs it must then QSKIP.
QString sharedPath(const QString& relative);

// Both end the test program if the file cannot be used.
QByteArray readFile(const QString& path);
QString writeFile(const QString& path, const QByteArray& bytes); // Returns the path.

// A file that takes for ever to read: a named pipe that nobody writes to. Destroying it lets its reader go.
// Windows has no such files.
class SilentPipe {
public:
    explicit SilentPipe(const QString& path);
    ~SilentPipe();
    Q_DISABLE_COPY_MOVE(SilentPipe)

    [[nodiscard]] QString path() const { return path_; }

private:
    QString path_;
};

} // namespace triada::testing
