#include "services/banks/text/decoding.h"

#include "services/banks/text/code_pages.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <optional>

namespace triada::banks {

namespace {

constexpr int firstHighByte = 0x80;
constexpr qsizetype declarationReach = 1024;

using HighByteCounts = std::array<qsizetype, 128>;

// UTF-16 or UTF-32: by the byte order mark, or by the zero bytes that go with ASCII characters.
std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked == QStringConverter::Utf8 ? std::nullopt : marked;
    }
    const qsizetype quads = std::min(bytes.size(), declarationReach) / 4;
    std::array<qsizetype, 4> zeros{};
    for (qsizetype index = 0; index < quads * 4; ++index) {
        zeros[index % 4] += bytes[index] == '\0' ? 1 : 0;
    }
    const auto mostlyZero = [&](int place) { return zeros[place] * 2 > quads; };
    if (mostlyZero(0) == mostlyZero(3)) {
        return std::nullopt;
    }
    if (mostlyZero(1) && mostlyZero(2)) {
        return mostlyZero(3) ? QStringConverter::Utf32LE : QStringConverter::Utf32BE;
    }
    return mostlyZero(3) ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

// Only a declaration that someone chose on purpose: the defaults say nothing about bytes that are not UTF-8.
std::optional<QString> decodeAsDeclared(const QByteArray& bytes) {
    static const QRegularExpression declaration(
        R"(^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf|ucs|unicode|(?:us-)?ascii|iso.?8859.1["']|latin.?1["'])([\w.:-]+))",
        QRegularExpression::CaseInsensitiveOption);
    const QString name = declaration.match(QString::fromLatin1(bytes.left(declarationReach))).captured(1);
    return name.isEmpty() ? std::nullopt : decodeCodePage(bytes, name);
}

// Calls one function for each ASCII character or UTF-8 sequence, and the other for each byte that is in neither.
template <class OnSequence, class OnStray>
void scanUtf8(QByteArrayView bytes, OnSequence onSequence, OnStray onStray) {
    while (!bytes.isEmpty()) {
        utf8proc_int32_t codePoint = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), bytes.size(), &codePoint);
        if (length > 0) {
            onSequence(bytes.first(length), static_cast<char32_t>(codePoint));
        } else {
            onStray(static_cast<unsigned char>(bytes.front()));
        }
        bytes = bytes.sliced(length > 0 ? length : 1);
    }
}

qsizetype likelyCharacters(const QString& upperHalf, const HighByteCounts& counts) {
    constexpr QStringView likely = u"áéíóúñüçàèìòùâêîôûãõäëïöåæøœßÁÉÍÓÚÑÜÄÖÇ¿¡ºª°±²³µ½¼¾×÷©®™€£«»‘’“”–—…•\u00A0";
    qsizetype total = 0;
    for (qsizetype index = 0; index < upperHalf.size(); ++index) {
        total += likely.contains(upperHalf[index]) ? counts[index] : 0;
    }
    return total;
}

// The characters of bytes 128 to 255 in the likeliest of the encodings that Western spreadsheets save in.
QString likeliestUpperHalf(const HighByteCounts& counts) {
    QString best;
    QByteArray highBytes;
    for (int byte = firstHighByte; byte <= 0xFF; ++byte) {
        best += fromWindows1252(static_cast<unsigned char>(byte));
        highBytes += static_cast<char>(byte);
    }
    // A few symbols in a Windows file must not tip the scales.
    qsizetype toBeat = likelyCharacters(best, counts) + 1;
    for (const char* name : {"macintosh", "IBM850"}) {
        const QString upperHalf = decodeCodePage(highBytes, name).value_or(QString());
        if (upperHalf.size() == highBytes.size() && likelyCharacters(upperHalf, counts) > toBeat) {
            best = upperHalf;
            toBeat = likelyCharacters(upperHalf, counts);
        }
    }
    return best;
}

// A one-byte encoding, or UTF-8 into which some such bytes were pasted.
DecodedText decodeLegacy(const QByteArray& bytes) {
    HighByteCounts strays{};
    qsizetype strayCount = 0;
    qsizetype sequenceCount = 0;
    scanUtf8(
        bytes, [&](QByteArrayView sequence, char32_t) { sequenceCount += sequence.size() > 1 ? 1 : 0; },
        [&](unsigned char byte) {
            ++strays[byte - firstHighByte];
            ++strayCount;
        });

    const QString upperHalf = likeliestUpperHalf(strays);
    QString text;
    const auto appendStray = [&](unsigned char byte) { text += upperHalf[byte - firstHighByte]; };
    const auto appendSequence = [&](QByteArrayView sequence, char32_t codePoint) {
        // The "É»" of «JOSÉ» is UTF-8 by chance, but for a character that no Western text has.
        const bool western = codePoint < 0x180 || (codePoint >= 0x2000 && codePoint < 0x2300);
        if (western || sequenceCount > strayCount) {
            text += QChar::fromUcs4(codePoint);
        } else {
            std::ranges::for_each(sequence, appendStray);
        }
    };
    scanUtf8(bytes, appendSequence, appendStray);
    return {text.toUtf8(), likelyCharacters(upperHalf, strays) * 4 < strayCount * 3};
}

DecodedText toValidUtf8(QByteArray bytes) {
    if (const auto wide = wideEncodingOf(bytes)) {
        QStringDecoder decoder(*wide);
        return {QString(decoder.decode(bytes)).toUtf8()};
    }
    while (bytes.startsWith("\xEF\xBB\xBF")) {
        bytes.remove(0, 3);
    }
    if (bytes.isValidUtf8()) {
        return {std::move(bytes)};
    }
    if (const auto declared = decodeAsDeclared(bytes)) {
        return {declared->toUtf8()};
    }
    // Windows-1252 has no character for the last byte of ”, so a file that passed through it has a ? there.
    return decodeLegacy(bytes.replace("\xE2\x80?", "”"));
}

} // namespace

DecodedText decodeText(QByteArray bytes) {
    DecodedText decoded = toValidUtf8(std::move(bytes));
    QByteArray& text = decoded.utf8;
    if (text.contains('\r')) {
        // The first is what a Windows program makes of \r\n when it writes in text mode.
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    }
    while (text.endsWith('\0') || text.endsWith('\x1A')) { // Padding, and the end mark of DOS.
        text.chop(1);
    }
    return decoded;
}

QChar fromWindows1252(unsigned char byte) {
    constexpr QStringView block = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    const int place = byte - firstHighByte;
    return place >= 0 && place < block.size() ? block[place] : QChar(char16_t{byte});
}

} // namespace triada::banks
