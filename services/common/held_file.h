#pragma once

#include <QFile>

// On Windows a program that has a file open says what others may do with it meanwhile. Excel and Word let them read it,
// but only if they in turn put up with its being written and deleted, and let nobody replace it.

namespace triada {

// As QFile::open(ReadOnly), but also while such a program has the file.
[[nodiscard]] bool openForReading(QFile& file);

// Whether a program has the file open, and forbids replacing it.
[[nodiscard]] bool isHeldOpen(const QString& path);

} // namespace triada
