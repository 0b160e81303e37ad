#include "services/banks/text/code_pages.h"

#ifdef Q_OS_WIN
#include <QMap>
#include <QRegularExpression>
#include <qt_windows.h>
#else
#include <QStringDecoder>
#endif

namespace triada::banks {

#ifdef Q_OS_WIN // There Qt has no ICU, and the system knows the code pages by number.

namespace {

constexpr UINT macRoman = 10000;

UINT codePageNumber(const QString& name) {
    static const QMap<QString, UINT> named{
        {"big5", 950}, {"euc-jp", 20932}, {"euc-kr", 949},   {"gb18030", 54936},      {"gb2312", 936},
        {"gbk", 936},  {"koi8-r", 20866}, {"koi8-u", 21866}, {"macintosh", macRoman}, {"shift_jis", 932}};
    static const QRegularExpression numbered("^(?:(iso.?8859)|windows|cp|ibm)[-_]?([0-9]+)$");
    constexpr UINT isoCodePages = 28590;
    const QRegularExpressionMatch match = numbered.match(name);
    return match.hasMatch() ? match.captured(2).toUInt() + (match.hasCaptured(1) ? isoCodePages : 0)
                            : named.value(name);
}

} // namespace

std::optional<QString> decodeCodePage(const QByteArray& bytes, const QString& name) {
    const UINT codePage = codePageNumber(name.toLower());
    if (codePage == 0) {
        return std::nullopt;
    }
    const auto size = static_cast<int>(bytes.size());
    std::wstring text(bytes.size(), L'\0');
    // Mac Roman has a character for every byte, but Windows counts the apple as a fault.
    const DWORD strictness = codePage == macRoman ? 0 : MB_ERR_INVALID_CHARS;
    const int length = MultiByteToWideChar(codePage, strictness, bytes.constData(), size, text.data(), size);
    return length > 0 ? std::optional(QString::fromWCharArray(text.data(), length)) : std::nullopt;
}

#else

std::optional<QString> decodeCodePage(const QByteArray& bytes, const QString& name) {
    QStringDecoder decoder(name.toLatin1().constData());
    if (!decoder.isValid()) {
        return std::nullopt;
    }
    const QString text = decoder.decode(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

#endif

} // namespace triada::banks
