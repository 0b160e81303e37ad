#include "ui/common/theme.h"

#include "ui/common/style.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

#include <algorithm>

namespace triada {
namespace {

bool darkInUse = false;

Tone lightTone(QRgb strong, QRgb soft) {
    return {QColor(strong), QColor(0xffffff), QColor(soft)};
}

Tone darkTone(QRgb strong, QRgb soft) {
    return {QColor(strong), QColor(0x14152a), QColor(soft)};
}

QPalette paletteOf(const Theme& tokens) {
    QPalette palette(tokens.surface, tokens.background);
    palette.setColor(QPalette::Base, tokens.surface);
    palette.setColor(QPalette::AlternateBase, tokens.background);
    palette.setColor(QPalette::ToolTipBase, tokens.surface);
    palette.setColor(QPalette::PlaceholderText, tokens.mutedText);
    palette.setColor(QPalette::Highlight, tokens.accent().strong);
    palette.setColor(QPalette::HighlightedText, tokens.accent().onStrong);
    palette.setColor(QPalette::Link, tokens.accent().strong);
    palette.setColor(QPalette::Mid, tokens.border);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, tokens.text);
        palette.setColor(QPalette::Disabled, role, mix(tokens.mutedText, tokens.background, 0.3));
    }
    return palette;
}

QFont baseFont() {
    QFont font = QApplication::font();
    font.setFamilies({"Inter"}); // With a second family, Qt would rank every installed font before it drew a letter.
    font.setPointSizeF(std::max(font.pointSizeF(), 10.5));
    return font;
}

QFont scaledFont(qreal factor, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

} // namespace

const Theme& lightTheme() {
    static const Theme tokens{
        .dark = false,
        .background = QColor(0xf7f4ee),
        .surface = QColor(0xffffff),
        .sunken = QColor(0xece7dc),
        .border = QColor(0xdfd9cb),
        .outline = QColor(0x87849a),
        .text = QColor(0x211f38),
        .mutedText = QColor(0x5a5873),
        .tones = {lightTone(0x5b3fd1, 0xeae5fd), lightTone(0x17703a, 0xdcf3e2), lightTone(0xb9242f, 0xfde3e3),
                  lightTone(0x845600, 0xfdeec6), lightTone(0x1b5dbf, 0xdeebfd), lightTone(0x0a6c70, 0xd5f1ef),
                  lightTone(0xaa3f10, 0xfde6d6), lightTone(0xab2470, 0xfce1ef)},
    };
    return tokens;
}

const Theme& darkTheme() {
    static const Theme tokens{
        .dark = true,
        .background = QColor(0x16172b),
        .surface = QColor(0x23253f),
        .sunken = QColor(0x101122),
        .border = QColor(0x363959),
        .outline = QColor(0x7a7ea6),
        .text = QColor(0xf1f1fb),
        .mutedText = QColor(0xb4b7d6),
        .tones = {darkTone(0xb3a3ff, 0x352f66), darkTone(0x66d690, 0x1b4034), darkTone(0xff9396, 0x4f2536),
                  darkTone(0xf7c552, 0x453a26), darkTone(0x82b8ff, 0x213a63), darkTone(0x55d4cd, 0x17414c),
                  darkTone(0xffa372, 0x4e2f2c), darkTone(0xff94cb, 0x4d264c)},
    };
    return tokens;
}

const Theme& theme() {
    return darkInUse ? darkTheme() : lightTheme();
}

void applyTheme(ThemeChoice choice) {
    // Read before the first change hides it. Qt 6.4 has no other way to ask for the desktop's scheme.
    static const bool systemIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    darkInUse = choice == ThemeChoice::Dark || (choice == ThemeChoice::System && systemIsDark);
    if (qobject_cast<Style*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new Style);
        QApplication::setFont(baseFont());
    }
    const QPalette palette = paletteOf(theme());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QFont fontFor(TextRole role) {
    switch (role) {
    case TextRole::Display:
        return scaledFont(2.3, QFont::Bold);
    case TextRole::Title:
        return scaledFont(1.5, QFont::Bold);
    case TextRole::Heading:
        return scaledFont(1.15, QFont::Bold);
    case TextRole::Strong:
        return scaledFont(1, QFont::Bold);
    case TextRole::Caption:
        return scaledFont(0.88, QFont::Normal);
    case TextRole::Body:
    case TextRole::Muted:
        break;
    }
    return QApplication::font();
}

QFont pixelFont(qreal pixels, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

QColor mix(const QColor& from, const QColor& to, qreal amount) {
    const auto blend = [amount](int start, int end) { return qRound(start + (end - start) * amount); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()), blend(from.blue(), to.blue()),
            blend(from.alpha(), to.alpha())};
}

QColor withAlpha(QColor color, qreal alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

} // namespace triada
