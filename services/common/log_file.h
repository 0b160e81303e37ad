#pragma once

#include <QString>

namespace triada {

// While it exists, the categories of log.h are written to `triada.log` in a folder, and nothing else is. A full file
// becomes `triada.log.1`, in place of the one before. No file is made until there is something to say.
class LogFile {
public:
    static constexpr qint64 largestBytes = 128 * 1024;

    explicit LogFile(const QString& folder);
    ~LogFile();
    Q_DISABLE_COPY_MOVE(LogFile)
};

} // namespace triada
