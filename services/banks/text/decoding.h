#pragma once

#include <QByteArray>
#include <QString>

namespace triada::banks {

struct DecodedText {
    QByteArray utf8;       // Valid, without a byte order mark, and with \n for every kind of line end.
    bool doubtful = false; // No encoding that was tried gave likely letters.
};

// Trusts the bytes before any declaration, which editors leave behind when they save in another encoding.
[[nodiscard]] DecodedText decodeText(QByteArray bytes);

[[nodiscard]] QChar fromWindows1252(unsigned char byte);

} // namespace triada::banks
