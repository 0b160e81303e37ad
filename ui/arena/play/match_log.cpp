#include "ui/arena/play/match_log.h"

#include "services/wording/arena.h"
#include "ui/common/theme.h"

#include <QEvent>
#include <QScrollBar>

namespace triada::arena {
namespace {

constexpr int turnsRewritten = 40;
constexpr int mostLines = 600;

} // namespace

MatchLog::MatchLog(const Record& record) : record_(record) {
    setObjectName("log");
    setAccessibleName(tr("What has happened"));
    setPlaceholderText(tr("The story of the match appears here."));
    setReadOnly(true);
    setTabChangesFocus(true);
    setFocusPolicy(Qt::TabFocus); // A click must not take the keyboard from the board.
    setFont(fontFor(TextRole::Caption));
    setMinimumHeight(fontMetrics().height() + spacing::medium);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    document()->setMaximumBlockCount(mostLines);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*top*/, int bottom) { verticalScrollBar()->setValue(bottom); });
}

void MatchLog::showTurns(int turns) {
    const int before = std::exchange(shown_, turns);
    if (turns == before + 1) {
        appendTurn(before);
    } else if (turns != before) {
        rewrite();
    }
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void MatchLog::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        rewrite();
    }
    QTextEdit::changeEvent(event);
}

void MatchLog::rewrite() {
    clear();
    for (int turn = std::max(0, shown_ - turnsRewritten); turn < shown_; ++turn) {
        appendTurn(turn);
    }
}

void MatchLog::appendTurn(int turn) {
    const Events& events = record_.history()[turn];
    if (turn == 0 || events.round != record_.history()[turn - 1].round) {
        appendLine(Wording::roundName(events.round), theme().accent().strong, QFont::Bold, spacing::small);
    }
    QStringList lines = Wording::narrateInDetail(record_, events);
    appendLine(lines.takeFirst(), theme().mutedText, QFont::Normal, spacing::tiny);
    const QString detail = Wording::detailOf(record_, events);
    for (const QString& consequence : lines) {
        const bool isDetail = consequence == detail;
        appendLine(consequence, isDetail ? theme().mutedText : theme().text, isDetail ? QFont::Normal : QFont::DemiBold,
                   0);
    }
}

void MatchLog::appendLine(const QString& text, const QColor& color, QFont::Weight weight, int spaceAbove) {
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    if (!document()->isEmpty()) {
        QTextBlockFormat block;
        block.setTopMargin(spaceAbove);
        cursor.insertBlock(block);
    }
    QTextCharFormat format;
    format.setForeground(color);
    format.setFontWeight(weight);
    cursor.insertText(text, format);
}

} // namespace triada::arena
