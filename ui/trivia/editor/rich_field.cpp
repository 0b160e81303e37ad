#include "ui/trivia/editor/rich_field.h"

#include "core/trivia/text/delimiters.h"
#include "services/editing/draft_changes.h"
#include "services/wording/spoken_text.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QScopedValueRollback>

#include <algorithm>
#include <cmath>

namespace triada::trivia {
namespace {

constexpr auto packedTextType = "application/x-triada-text";

// Spaces at the ends are not part of a bank's text, but stay in the field while it is typed.
std::vector<Run> withoutOuterSpace(std::vector<Run> runs) {
    constexpr std::string_view space = " \t\n";
    const auto isSpace = [&](const Run& run) {
        return run.kind == RunKind::Words && run.text.find_first_not_of(space) == std::string::npos;
    };
    runs.erase(runs.begin(), std::ranges::find_if_not(runs, isSpace));
    runs.erase(std::find_if_not(runs.rbegin(), runs.rend(), isSpace).base(), runs.end());
    if (!runs.empty() && runs.front().kind == RunKind::Words) {
        runs.front().text.erase(0, runs.front().text.find_first_not_of(space));
    }
    if (!runs.empty() && runs.back().kind == RunKind::Words) {
        runs.back().text.erase(runs.back().text.find_last_not_of(space) + 1);
    }
    return runs;
}

// A gap means nothing away from its question, so it is copied as its answer.
RichText withGapsFilled(const GappedText& text) {
    std::vector<Run> runs = text.runs;
    auto gap = text.gaps.begin();
    for (Run& run : runs) {
        if (run.kind == RunKind::Gap) {
            run = {plainOf(rightTextAmong(gap->choices, gap->answers))};
            ++gap;
        }
    }
    return RichText(std::move(runs));
}

} // namespace

RichField::RichField(const QString& name, const QString& hint, Shape shape) : shape_(shape) {
    constexpr qreal textMargin = 6;
    setObjectName(name);
    setPlaceholderText(hint);
    setAccessibleName(hint);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false); // A dropped file is the page's.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    document()->setDocumentMargin(textMargin);
    new InlineObjects(*document());
    connect(this, &QTextEdit::textChanged, this, &RichField::readText);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, &RichField::fitText);
    fitText();
}

void RichField::display(const std::string& packed, const std::vector<Gap>& gaps) {
    if (packed == packed_ && gaps == gaps_) {
        return;
    }
    const QScopedValueRollback quiet(displaying_, true);
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.removeSelectedText();
    cursor.setBlockCharFormat({});
    insertText(cursor, {RichText(packed).runs(), gaps});
    cursor.endEditBlock();
    moveCursor(QTextCursor::End);
    if (packed.empty()) {
        setCurrentCharFormat({});
    }
    packed_ = packed;
    gaps_ = gaps;
    setAccessibleDescription(isPlainText(packed) ? QString() : spokenText(QString::fromStdString(packed)));
    emit replaced();
}

void RichField::changeStyle(const Change<TextStyle>& change) {
    TextStyle wanted = textStyle();
    change(wanted);
    mergeCurrentCharFormat(formatChange(textStyle(), wanted));
}

void RichField::insert(const std::vector<Run>& runs) {
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    insertText(cursor, {runs});
    cursor.endEditBlock();
    ensureCursorVisible();
}

void RichField::makeGap() {
    QTextCursor cursor = textCursor();
    if (!cursor.hasSelection()) {
        cursor.select(QTextCursor::WordUnderCursor);
    }
    // A drag, and on some systems a double click, takes the spaces around a word too.
    int begin = cursor.selectionStart();
    int end = cursor.selectionEnd();
    for (; begin < end && document()->characterAt(begin).isSpace(); ++begin) {
    }
    for (; begin < end && document()->characterAt(end - 1).isSpace(); --end) {
    }
    const Gap gap{{Answer{withGapsFilled(textBetween(*document(), begin, end)).plain()}}};
    cursor.setPosition(begin);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    insertText(cursor, {{Run{.kind = RunKind::Gap}}, {gap}});
    setTextCursor(cursor);
}

Run RichField::pickFormula() {
    if (const QTextCursor cursor = textCursor(); !cursor.hasSelection() && !selectFormulaAt(cursor.position() - 1)) {
        selectFormulaAt(cursor.position());
    }
    const GappedText selected = selection();
    std::string source;
    for (const Run& run : selected.runs) {
        source += run.text;
    }
    const bool isOne = selected.runs.size() == 1 && selected.runs.front().isFormula();
    return isOne ? selected.runs.front() : Run{source, {}, RunKind::Formula};
}

void RichField::putFormula(const Run& formula) {
    insert(formula.text.empty() ? std::vector<Run>() : std::vector{formula});
    if (!formula.text.empty()) {
        selectFormulaAt(textCursor().position() - 1);
    }
}

std::vector<Run> RichField::runsIn(const QMimeData& pasted) {
    if (pasted.hasFormat(packedTextType)) {
        return RichText(pasted.data(packedTextType).toStdString()).runs();
    }
    QTextDocument document;
    if (pasted.hasHtml()) {
        document.setHtml(pasted.html());
    } else {
        document.setPlainText(pasted.text());
    }
    return findFormulas(RichText(textBetween(document, 0, document.characterCount() - 1).runs)).runs();
}

void RichField::keyPressEvent(QKeyEvent* event) {
    if (shape_ == Shape::Line && event->matches(QKeySequence::InsertParagraphSeparator)) {
        emit returnPressed();
    } else {
        QTextEdit::keyPressEvent(event);
    }
}

void RichField::mouseReleaseEvent(QMouseEvent* event) {
    QTextEdit::mouseReleaseEvent(event);
    const int position = textCursor().position();
    const QRect caret = cursorRect();
    const int clicked = event->position().x() < caret.x() ? position - 1 : position;
    constexpr int edge = 4; // A click this near a formula's edge only places the cursor.
    const bool inside = std::abs(event->position().x() - caret.x()) > edge && event->position().y() <= caret.bottom();
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection() && inside && selectFormulaAt(clicked)) {
        emit formulaClicked();
    }
}

QMimeData* RichField::createMimeDataFromSelection() const {
    const RichText text = withGapsFilled(selection());
    auto* data = new QMimeData;
    data->setText(QString::fromStdString(text.plain()));
    data->setData(packedTextType, QByteArray::fromStdString(text.packed()));
    return data;
}

bool RichField::canInsertFromMimeData(const QMimeData* source) const {
    return source != nullptr && !source->formats().isEmpty();
}

// Qt 6.4's own crashes on a clipboard or a selection that holds nothing.
void RichField::insertFromMimeData(const QMimeData* source) {
    const auto takes = [source](const PasteFilter& filter) { return filter(*source); };
    if (source != nullptr && std::ranges::none_of(pasteFilters_, takes) && source->hasText()) {
        insert(runsIn(*source));
    }
}

void RichField::readText() {
    if (displaying_) {
        return;
    }
    GappedText text = textBetween(*document(), 0, document()->characterCount() - 1);
    const std::string packed = RichText(withoutOuterSpace(std::move(text.runs))).packed();
    if (packed != packed_ || text.gaps != gaps_) {
        packed_ = packed;
        gaps_ = std::move(text.gaps);
        emit typed(packed);
    }
}

void RichField::fitText() {
    constexpr int mostLines = 10;
    const auto heightOf = [this](int lines) {
        return lines * std::ceil(QFontMetricsF(font()).height()) + 2 * document()->documentMargin();
    };
    const qreal height =
        std::clamp(document()->size().height(), heightOf(shape_ == Shape::Line ? 1 : 2), heightOf(mostLines));
    setVerticalScrollBarPolicy(height < heightOf(mostLines) ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setFixedHeight(static_cast<int>(std::ceil(height)) + 2 * frameWidth());
}

GappedText RichField::selection() const {
    return textBetween(*document(), textCursor().selectionStart(), textCursor().selectionEnd());
}

bool RichField::selectFormulaAt(int position) {
    if (position < 0 || std::ranges::none_of(textBetween(*document(), position, position + 1).runs, &Run::isFormula)) {
        return false;
    }
    QTextCursor cursor(document());
    cursor.setPosition(position);
    cursor.setPosition(position + 1, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    return true;
}

} // namespace triada::trivia
