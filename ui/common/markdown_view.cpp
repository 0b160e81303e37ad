#include "ui/common/markdown_view.h"

#include "ui/common/theme.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include <algorithm>

namespace triada {
namespace {

// A line under each row, and no other.
void ruleRows(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(0);
    format.setCellPadding(spacing::tiny + 2);
    format.setTopMargin(spacing::small);
    format.setBottomMargin(spacing::small);
    table.setFormat(format);
    QTextTableCellFormat ruled;
    ruled.setBottomBorder(1);
    ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    ruled.setBottomBorderBrush(theme().border);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            table.cellAt(row, column).setFormat(ruled);
        }
    }
}

// Qt's Markdown has huge headings and no air between blocks.
void restyleBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBackground(theme().sunken);
        format.setNonBreakableLines(false);
    } else {
        const bool opensSection = format.headingLevel() > 0 && block.position() > 0;
        const bool hasPicture = block.text().contains(QChar::ObjectReplacementCharacter);
        format.setLineHeight(hasPicture ? 100 : 115, QTextBlockFormat::ProportionalHeight);
        const int gap = block.textList() != nullptr ? spacing::tiny : spacing::small;
        format.setTopMargin(opensSection ? spacing::large : gap);
        format.setBottomMargin(gap);
    }
    cursor.setBlockFormat(format);
    if (format.headingLevel() > 0) {
        QTextCharFormat heading;
        heading.setFont(fontFor(format.headingLevel() == 1 ? TextRole::Title : TextRole::Heading));
        heading.setForeground(theme().accent().strong);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.setCharFormat(heading);
    }
}

// Links are underlined, so that colour alone does not mark them, and code takes the size of the text round it.
void restyleSpans(const QTextBlock& block) {
    QTextCursor cursor(block);
    for (QTextLayout::FormatRange span : block.textFormats()) {
        span.format.setFontUnderline(span.format.isAnchor());
        span.format.clearProperty(QTextFormat::FontPointSize);
        cursor.setPosition(block.position() + span.start);
        cursor.setPosition(cursor.position() + span.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(span.format);
    }
}

void restyle(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        restyleSpans(block);
        if (QTextCursor(block).currentTable() == nullptr) {
            restyleBlock(block);
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            ruleRows(*table);
        }
    }
}

} // namespace

MarkdownView::MarkdownView() {
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    document()->setIndentWidth(spacing::large + spacing::tiny);
}

void MarkdownView::display(const QString& markdown, const QString& folder) {
    setMarkdown(markdown);
    QTextCursor changes(document());
    changes.beginEditBlock(); // So that it is laid out once.
    restyle(*document());
    findPictures(folder);
    fitPictures();
    changes.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void MarkdownView::findPictures(const QString& folder) {
    pictures_.clear();
    QTextCharFormat caption;
    caption.setFont(fontFor(TextRole::Caption));
    caption.setForeground(theme().mutedText);
    const QString mark(QChar::ObjectReplacementCharacter);
    for (QTextCursor found = document()->find(mark); !found.isNull(); found = document()->find(mark, found)) {
        const QTextImageFormat format = found.charFormat().toImageFormat();
        QTextCursor after(document());
        after.setPosition(found.selectionEnd());
        found.setKeepPositionOnInsert(true);
        after.insertText(QChar(QChar::LineSeparator) + format.stringProperty(QTextFormat::ImageAltText), caption);
        pictures_.push_back({found, QImage(folder + format.name())});
    }
}

// Scaled here, because the document would do it without smoothing.
void MarkdownView::fitPictures() {
    constexpr int widest = 680;
    const int room = std::clamp(width() - verticalScrollBar()->sizeHint().width() - spacing::large, 1, widest);
    for (Picture& picture : pictures_) {
        QTextImageFormat format = picture.selection.charFormat().toImageFormat();
        const int shownWidth = std::min(room, picture.image.width());
        if (shownWidth != qRound(format.width())) {
            const qreal density = devicePixelRatio();
            const QImage scaled = picture.image.scaledToWidth(qRound(shownWidth * density), Qt::SmoothTransformation);
            document()->addResource(QTextDocument::ImageResource, QUrl(format.name()), scaled);
            format.setWidth(shownWidth);
            format.setHeight(scaled.height() / density);
            picture.selection.setCharFormat(format);
        }
    }
}

void MarkdownView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Back) || event->key() == Qt::Key_Left) {
        event->ignore(); // There is no history to go back through, and nothing to scroll sideways.
    } else {
        QTextBrowser::keyPressEvent(event);
    }
}

void MarkdownView::resizeEvent(QResizeEvent* event) {
    fitPictures();
    QTextBrowser::resizeEvent(event);
}

} // namespace triada
