#include "ui/trivia/editor/fields.h"

#include <QAbstractTextDocumentLayout>
#include <QMimeData>

#include <algorithm>
#include <cmath>

namespace triada::trivia {

LineField::LineField(const QString& name, const QString& hint) {
    setObjectName(name);
    setPlaceholderText(hint);
    setAcceptDrops(false); // A dropped file is the page's.
    connect(this, &QLineEdit::textChanged, this, [this] { emit typed(text().trimmed().toStdString()); });
}

void LineField::display(const std::string& text) {
    if (const QString wanted = QString::fromStdString(text); wanted != this->text().trimmed()) {
        const QSignalBlocker quiet(this);
        setText(wanted);
        if (!hasFocus()) {
            setCursorPosition(0);
        }
    }
}

ParagraphField::ParagraphField(const QString& name, const QString& hint) {
    setObjectName(name);
    setPlaceholderText(hint);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QPlainTextEdit::textChanged, this, [this] { emit typed(value()); });
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ParagraphField::fitText);
    fitText();
}

void ParagraphField::display(const std::string& text) {
    if (text != value()) {
        const QSignalBlocker quiet(this);
        setPlainText(QString::fromStdString(text));
        moveCursor(QTextCursor::End);
    }
}

// Qt 6.4's own crashes on a clipboard or a selection that holds nothing.
void ParagraphField::insertFromMimeData(const QMimeData* source) {
    if (source != nullptr && source->hasText()) {
        insertPlainText(source->text());
    }
}

// toPlainText() would turn no-break spaces into plain ones.
std::string ParagraphField::value() const {
    QString text = document()->toRawText();
    return text.replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n').trimmed().toStdString();
}

void ParagraphField::fitText() {
    constexpr qreal fewestLines = 2;
    constexpr qreal mostLines = 8;
    const qreal lines = std::clamp(document()->size().height(), fewestLines, mostLines);
    const qreal lineHeight = std::ceil(QFontMetricsF(font()).lineSpacing());
    setFixedHeight(static_cast<int>(lines * lineHeight + 2 * document()->documentMargin()) + 2 * frameWidth() + 2);
}

DurationField::DurationField() {
    setObjectName("duration");
    setSuffix(" s");
}

void DurationField::display(std::chrono::seconds duration) {
    const auto lowest = static_cast<int>(std::min(duration, minDuration).count());
    const auto highest = static_cast<int>(std::max(duration, maxDuration).count());
    const QSignalBlocker quiet(this);
    if (minimum() != lowest || maximum() != highest) {
        setRange(lowest, highest);
    }
    if (value() != duration.count()) {
        setValue(static_cast<int>(duration.count()));
    }
}

} // namespace triada::trivia
