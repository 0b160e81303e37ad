#include "services/banks/text/html_entities.h"

#include "services/banks/text/decoding.h"
#include "services/banks/text/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>
#include <string_view>

namespace triada::banks {

namespace {

struct NamedEntity {
    std::string_view name;
    std::u16string_view text;
};

constexpr NamedEntity namedEntities[] = {
#include "services/banks/text/html_entities.inc"
};

constexpr qsizetype longestEntityName = 32;

std::optional<QString> namedEntity(QStringView reference) {
    const std::string name = reference.toLatin1().toStdString();
    const auto* found = std::ranges::lower_bound(namedEntities, std::string_view(name), {}, &NamedEntity::name);
    if (found == std::end(namedEntities) || found->name != name) {
        return std::nullopt;
    }
    return QStringView(found->text).toString();
}

std::optional<QString> numericEntity(QStringView digits) {
    const bool hexadecimal = digits.startsWith(u'x', Qt::CaseInsensitive);
    bool valid = false;
    const char32_t code = digits.mid(hexadecimal ? 1 : 0).toUInt(&valid, hexadecimal ? 16 : 10);
    if (!valid) {
        return std::nullopt;
    }
    if (code == 0 || code > QChar::LastValidCodePoint || QChar::isSurrogate(code)) {
        return QString(QChar::ReplacementCharacter);
    }
    // HTML reads 128 to 159 as Windows does.
    return code <= 0xFF ? QString(fromWindows1252(static_cast<unsigned char>(code))) : QString::fromUcs4(&code, 1);
}

// Decodes and removes the reference that follows an &, if there is one.
std::optional<QString> takeEntity(QStringView& text) {
    const bool numeric = text.startsWith(u'#');
    qsizetype length = numeric ? 1 : 0;
    while (length < std::min(text.size(), longestEntityName) && text[length].unicode() < 0x80 &&
           text[length].isLetterOrNumber()) {
        ++length;
    }
    if (text.sliced(length).startsWith(u'=')) {
        return std::nullopt; // The "&copy=1" of a web address.
    }
    const qsizetype taken = length + (text.sliced(length).startsWith(u';') ? 1 : 0);
    auto decoded = numeric ? numericEntity(text.sliced(1, length - 1)) : namedEntity(text.first(taken));
    if (decoded) {
        text = text.sliced(taken);
    }
    return decoded;
}

const QRegularExpression& wholeEntity() {
    static const QRegularExpression entity(R"(&#?\w{1,32};)");
    return entity;
}

} // namespace

QString decodeEntities(QStringView text) {
    QString decoded;
    for (qsizetype mark = text.indexOf(u'&'); mark >= 0; mark = text.indexOf(u'&')) {
        decoded += text.first(mark);
        text = text.sliced(mark + 1);
        decoded += takeEntity(text).value_or(QStringLiteral("&"));
    }
    return decoded += text;
}

QString decodeWholeEntities(const QString& text) {
    if (!text.contains(u'&')) {
        return text;
    }
    return withEachReplaced(text, wholeEntity(),
                            [](const QRegularExpressionMatch& match) { return decodeEntities(match.capturedView()); });
}

QString firstWholeEntity(const QString& text) {
    if (!text.contains(u'&')) {
        return {};
    }
    for (const auto& match : wholeEntity().globalMatch(text)) {
        if (decodeEntities(match.capturedView()) != match.capturedView()) {
            return match.captured();
        }
    }
    return {};
}

} // namespace triada::banks
