#include "ui/common/keys.h"

#include <QCoreApplication>

#include <array>

namespace triada {
namespace {

// Qt's Spanish for these ("Control", "Mayúsculas", "Borrar") is not what keyboards say, so our catalogue overrides it.
[[maybe_unused]] constexpr std::array keyCaps{
    QT_TRANSLATE_NOOP("QShortcut", "Ctrl"), QT_TRANSLATE_NOOP("QShortcut", "Shift"),
    QT_TRANSLATE_NOOP("QShortcut", "Esc"),  QT_TRANSLATE_NOOP("QShortcut", "Backspace"),
    QT_TRANSLATE_NOOP("QShortcut", "Del"),  QT_TRANSLATE_NOOP("QShortcut", "Tab")};

} // namespace

QString keyName(const QKeySequence& keys) {
    return keys.toString(QKeySequence::NativeText);
}

// Qt names a modifier only in front of a key.
QString keyName(Qt::Modifier modifier) {
    return keyName(modifier | Qt::Key_A).chopped(1).remove('+');
}

QString withKey(const QString& text, const QKeySequence& keys) {
    return text + " (" + keyName(keys) + ')';
}

} // namespace triada
