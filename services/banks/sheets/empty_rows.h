#pragma once

#include <QByteArray>

namespace triada::banks {

// An Archive::Sieve for a worksheet. Colouring whole columns can leave a million rows with a style and no value, and
// an XML parser would take many times longer over them than unpacking does.
qsizetype dropEmptyRows(QByteArrayView xml, QByteArray& kept);

} // namespace triada::banks
