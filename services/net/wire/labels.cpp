#include "services/net/wire/labels.h"

#include <string>

namespace triada::net {
namespace {

bool belongsInLabel(char32_t character) {
    const bool joiner = character == 0x200c || character == 0x200d; // Emoji and Persian need them.
    const QChar::Category category = QChar::category(character);
    return joiner || (category != QChar::Other_Control && category != QChar::Other_Format);
}

} // namespace

QString tidyLabel(const QString& text, int longest) {
    std::u32string characters = text.simplified().toStdU32String();
    std::erase_if(characters, [](char32_t character) { return !belongsInLabel(character); });
    return QString::fromStdU32String(characters.substr(0, longest)).simplified();
}

QString canonicalCode(const QString& code) {
    const QString folded = code.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified().remove(u' ');
    return tidyLabel(folded, longestJoinCode);
}

} // namespace triada::net
