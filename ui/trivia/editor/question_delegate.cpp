#include "ui/trivia/editor/question_delegate.h"

#include "core/trivia/text/rich_text.h"
#include "services/typesetting/text_block.h"
#include "ui/common/icons.h"
#include "ui/common/painting.h"
#include "ui/common/theme.h"
#include "ui/trivia/editor/question_list_model.h"

namespace triada::trivia {
namespace {

// A formula may be taller than the line, which is then made smaller to fit.
void paintRichLine(QPainter& painter, QRect box, Qt::Alignment side, const QString& packed) {
    constexpr qreal unbounded = 100'000;
    const TextBlock block(packed, painter.font(), unbounded);
    const qreal line = painter.fontMetrics().height();
    const qreal scale = std::min(1.0, (line + spacing::small) / block.size().height());
    if (block.size().width() * scale > box.width()) {
        painter.drawText(box, (side | Qt::AlignRight).toInt(), "…");
        box.setRight(box.right() - painter.fontMetrics().horizontalAdvance("…") - 1);
    }
    const PainterSaver saver(painter);
    painter.setClipRect(box.adjusted(0, -spacing::tiny, 0, spacing::tiny), Qt::IntersectClip);
    painter.translate(box.left(), side == Qt::AlignTop ? box.top() + line / 2 : box.bottom() + 1 - line / 2);
    painter.scale(scale, scale);
    block.paint(painter, {0, -block.size().height() / 2});
}

void paintLine(QPainter& painter, const QRect& box, Qt::Alignment side, const QString& text, TextRole role) {
    painter.setFont(fontFor(role));
    painter.setPen(role == TextRole::Caption ? theme().mutedText : theme().text);
    if (!isPlainText(text.toStdString())) {
        paintRichLine(painter, box, side, text);
        return;
    }
    painter.drawText(box, (side | Qt::AlignLeft).toInt() | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

} // namespace

int QuestionDelegate::rowHeight() {
    return QFontMetrics(fontFor(TextRole::Body)).height() + QFontMetrics(fontFor(TextRole::Caption)).height() +
           spacing::medium + 2;
}

void QuestionDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    constexpr int markSize = 18;
    const PainterSaver saver(*painter);
    painter->fillRect(option.rect, theme().surface); // Over the view's own square highlight.
    if (option.state.testFlag(QStyle::State_Selected)) {
        paintPanel(*painter, option.rect, radius::control - 2, theme().accent().soft, QPen(theme().accent().strong));
    }
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        paintFocusRing(*painter, option.rect, radius::control - 2);
    }
    QRect box = option.rect.adjusted(spacing::small, spacing::tiny + 2, -spacing::small, -spacing::tiny - 2);
    const auto paintMark = [&](int role, Icon mark, Hue hue) {
        if (index.data(role).toBool()) {
            const QRectF place(box.right() - markSize, box.center().y() - markSize / 2.0, markSize, markSize);
            paintIcon(*painter, mark, place, theme().tone(hue).strong);
            box.setRight(box.right() - markSize - spacing::tiny);
        }
    };
    paintMark(QuestionListModel::FaultyRole, Icon::Warning, Hue::Amber);
    paintMark(QuestionListModel::DuplicateRole, Icon::Copy, Hue::Blue);
    const QString number = QLocale().toString(index.data(QuestionListModel::NumberRole).toInt());
    paintLine(*painter, box, Qt::AlignTop, number + ". " + index.data().toString(), TextRole::Body);
    paintLine(*painter, box, Qt::AlignBottom, index.data(QuestionListModel::DetailsRole).toString(), TextRole::Caption);
}

} // namespace triada::trivia
