#include "ui/trivia/editor/text_document.h"

#include "services/editing/draft_changes.h"
#include "services/typesetting/text_block.h"
#include "ui/common/painting.h"
#include "ui/common/theme.h"

#include <QFontDatabase>
#include <QTextBlock>

#include <algorithm>

namespace triada::trivia {
namespace {

constexpr int inlineObjectType = QTextFormat::UserObject;
constexpr int kindProperty = QTextFormat::UserProperty;
constexpr int sourceProperty = QTextFormat::UserProperty + 1;
constexpr int gapProperty = QTextFormat::UserProperty + 2;
constexpr qreal objectPadding = 3;

RunKind kindIn(const QTextFormat& format) {
    return static_cast<RunKind>(format.intProperty(kindProperty));
}

// A gap shows its answer.
TextBlock blockOf(const QTextDocument& document, const QTextFormat& format) {
    const bool isGap = kindIn(format) == RunKind::Gap;
    const RichText formula({Run{format.stringProperty(sourceProperty).toStdString(), {}, RunKind::Formula}});
    const auto gap = format.property(gapProperty).value<Gap>();
    const std::string packed = isGap ? rightTextAmong(gap.choices, gap.answers) : formula.packed();
    const qreal room = document.textWidth() - 2 * (document.documentMargin() + objectPadding);
    constexpr qreal leastRoom = 80;
    return {packed.empty() ? "   ?   " : QString::fromStdString(packed), document.defaultFont(),
            std::max(room, leastRoom)};
}

// Qt either stands an object on the baseline, or centres it on the small ones. This is how far that
// anchor lies below the top of the block.
qreal anchorOf(const TextBlock& block, const QTextDocument& document, bool centred) {
    const QFontMetrics metrics(document.defaultFont());
    return block.firstBaseline() - (centred ? metrics.xHeight() / 4.0 : 0);
}

bool isCentred(const QTextFormat& format) {
    return format.toCharFormat().verticalAlignment() == QTextCharFormat::AlignMiddle;
}

void takeFragment(GappedText& text, QString characters, const QTextCharFormat& format) {
    if (format.objectType() != inlineObjectType) {
        characters.remove(QChar::ObjectReplacementCharacter).replace(QChar::LineSeparator, u'\n');
        text.runs.push_back({characters.toStdString(), styleOf(format)});
        return;
    }
    for (qsizetype count = characters.count(QChar::ObjectReplacementCharacter); count > 0; --count) {
        text.runs.push_back({format.stringProperty(sourceProperty).toStdString(), {}, kindIn(format)});
        if (kindIn(format) == RunKind::Gap) {
            text.gaps.push_back(format.property(gapProperty).value<Gap>());
        }
    }
}

} // namespace

void insertText(QTextCursor& cursor, const GappedText& text) {
    auto gap = text.gaps.begin();
    for (const Run& run : text.runs) {
        if (run.kind == RunKind::Words) {
            cursor.insertText(QString::fromStdString(run.text), formatChange({}, run.style));
            continue;
        }
        QTextCharFormat format;
        format.setObjectType(inlineObjectType);
        format.setProperty(kindProperty, static_cast<int>(run.kind));
        format.setProperty(sourceProperty, QString::fromStdString(run.text));
        if (run.kind == RunKind::Gap) {
            format.setProperty(gapProperty, QVariant::fromValue(gap != text.gaps.end() ? *gap++ : Gap{{Answer()}}));
        }
        const TextBlock block = blockOf(*cursor.document(), format);
        constexpr qreal widthThatMayWrap = 140;
        const qreal roomBelow = QFontMetrics(cursor.document()->defaultFont()).descent() + 2;
        const bool hangsLow =
            block.size().height() - block.firstBaseline() > roomBelow || block.size().width() > widthThatMayWrap;
        // Not AlignBaseline, which means something else from one version of Qt to the next.
        format.setVerticalAlignment(hangsLow ? QTextCharFormat::AlignMiddle : QTextCharFormat::AlignNormal);
        cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
    }
}

GappedText textBetween(const QTextDocument& document, int begin, int end) {
    GappedText text;
    for (QTextBlock block = document.findBlock(begin); block.isValid() && block.position() <= end;
         block = block.next()) {
        if (block.position() > begin) {
            text.runs.push_back({"\n"});
        }
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextFragment fragment = part.fragment();
            const int first = std::max(begin, fragment.position());
            if (const int length = std::min(end, fragment.position() + fragment.length()) - first; length > 0) {
                takeFragment(text, fragment.text().mid(first - fragment.position(), length), fragment.charFormat());
            }
        }
    }
    return text;
}

TextStyle styleOf(const QTextCharFormat& format) {
    TextStyle style{format.fontWeight() > QFont::Medium, format.fontItalic(),
                    format.fontUnderline() && !format.isAnchor(), format.fontFixedPitch()};
    if (format.verticalAlignment() == QTextCharFormat::AlignSuperScript) {
        style.script = Script::Raised;
    } else if (format.verticalAlignment() == QTextCharFormat::AlignSubScript) {
        style.script = Script::Lowered;
    }
    return style;
}

QTextCharFormat formatChange(const TextStyle& from, const TextStyle& to) {
    QTextCharFormat format;
    if (from.bold != to.bold) {
        format.setFontWeight(to.bold ? QFont::Bold : QFont::Normal);
    }
    if (from.italic != to.italic) {
        format.setFontItalic(to.italic);
    }
    if (from.underline != to.underline) {
        format.setFontUnderline(to.underline);
    }
    if (from.code != to.code) {
        format.setFontFixedPitch(to.code);
        format.setFontFamilies({(to.code ? QFontDatabase::systemFont(QFontDatabase::FixedFont) : QFont()).family()});
    }
    if (from.script != to.script) {
        const auto shifted =
            to.script == Script::Raised ? QTextCharFormat::AlignSuperScript : QTextCharFormat::AlignSubScript;
        format.setVerticalAlignment(to.script == Script::Baseline ? QTextCharFormat::AlignNormal : shifted);
    }
    return format;
}

InlineObjects::InlineObjects(QTextDocument& document) : QObject(&document) {
    document.documentLayout()->registerHandler(inlineObjectType, this);
}

QSizeF InlineObjects::intrinsicSize(QTextDocument* document, int /*position*/, const QTextFormat& format) {
    const TextBlock block = blockOf(*document, format);
    const qreal anchor = anchorOf(block, *document, isCentred(format));
    return {block.size().width() + 2 * objectPadding,
            isCentred(format) ? 2 * std::max(anchor, block.size().height() - anchor) : anchor};
}

void InlineObjects::drawObject(QPainter* painter, const QRectF& box, QTextDocument* document, int /*position*/,
                               const QTextFormat& format) {
    const TextBlock block = blockOf(*document, format);
    const qreal top =
        (isCentred(format) ? box.center().y() : box.bottom()) - anchorOf(block, *document, isCentred(format));
    const QRectF place(box.left(), top, box.width(), block.size().height());
    const bool isGap = kindIn(format) == RunKind::Gap;
    const Tone& tone = theme().tone(isGap ? Hue::Teal : Hue::Violet);
    const PainterSaver saver(*painter);
    paintPanel(*painter, place, spacing::tiny, tone.soft, isGap ? QPen(tone.strong) : QPen(Qt::NoPen));
    painter->setPen(theme().text);
    block.paint(*painter, place.topLeft() + QPointF(objectPadding, 0));
}

} // namespace triada::trivia
