#pragma once

#include "core/trivia/questions/draft.h"
#include "core/trivia/text/rich_text.h"

#include <QAbstractTextDocumentLayout>
#include <QTextCursor>

// A bank's text as a QTextDocument, and back. A formula or a gap is one character there, which carries its source or
// its answers in its format, so those go wherever editing takes it.
namespace triada::trivia {

struct GappedText {
    std::vector<Run> runs;
    std::vector<Gap> gaps; // One for each run that is a gap.
};

void insertText(QTextCursor& cursor, const GappedText& text);
// Of any other formatting, and of pictures, nothing is taken.
[[nodiscard]] GappedText textBetween(const QTextDocument& document, int begin, int end);

[[nodiscard]] TextStyle styleOf(const QTextCharFormat& format);
// Only what differs, to be merged into a selection whose other styles vary.
[[nodiscard]] QTextCharFormat formatChange(const TextStyle& from, const TextStyle& to);

// Draws a document's formulas and gaps.
class InlineObjects final : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    explicit InlineObjects(QTextDocument& document);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& box, QTextDocument* document, int position,
                    const QTextFormat& format) override;
};

} // namespace triada::trivia
