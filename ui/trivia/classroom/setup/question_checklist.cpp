#include "ui/trivia/classroom/setup/question_checklist.h"

#include "core/trivia/text/rich_text.h"
#include "services/typesetting/text_block.h"
#include "services/wording/spoken_text.h"
#include "ui/common/painting.h"
#include "ui/common/theme.h"

#include <utility>

namespace triada::trivia {

void QuestionChecklist::setQuestions(std::vector<QuestionPtr> questions) {
    beginResetModel();
    questions_ = std::move(questions);
    endResetModel();
    emit changed();
}

void QuestionChecklist::tickAll(bool ticked) {
    for (const QuestionPtr& question : questions_) {
        tick(question, ticked);
    }
    setQuestions(std::move(questions_));
}

std::vector<QuestionPtr> QuestionChecklist::ticked() const {
    std::vector<QuestionPtr> ticked = questions_;
    std::erase_if(ticked, [this](const QuestionPtr& question) { return unticked_.contains(question.get()); });
    return ticked;
}

int QuestionChecklist::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(questions_.size());
}

QVariant QuestionChecklist::data(const QModelIndex& index, int role) const {
    const QuestionPtr& question = questions_.at(index.row());
    if (role == Qt::CheckStateRole) {
        return unticked_.contains(question.get()) ? Qt::Unchecked : Qt::Checked;
    }
    const QString packed = QString::fromStdString(question->prompt().text);
    if (role == Qt::AccessibleTextRole) {
        return spokenText(packed);
    }
    return role == Qt::DisplayRole ? packed.simplified() : QVariant();
}

Qt::ItemFlags QuestionChecklist::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | Qt::ItemIsUserCheckable;
}

bool QuestionChecklist::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole) {
        return false;
    }
    tick(questions_.at(index.row()), value.toInt() == Qt::Checked);
    emit dataChanged(index, index, {role});
    emit changed();
    return true;
}

void QuestionChecklist::tick(const QuestionPtr& question, bool ticked) {
    if (ticked) {
        unticked_.erase(question.get());
    } else {
        unticked_.insert(question.get());
    }
}

void PackedTextDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyleOptionViewItem row = option;
    initStyleOption(&row, index);
    const QStyle& style = *row.widget->style();
    const QRect box = style.subElementRect(QStyle::SE_ItemViewItemText, &row, row.widget).adjusted(3, 0, 0, 0);
    const QString packed = isPlainText(row.text.toStdString()) ? QString() : std::exchange(row.text, {});
    style.drawControl(QStyle::CE_ItemViewItem, &row, painter, row.widget);
    if (!packed.isEmpty()) {
        const TextBlock text(packed, row.font, box.width());
        const PainterSaver saver(*painter);
        painter->setClipRect(box, Qt::IntersectClip);
        painter->setPen(row.state.testFlag(QStyle::State_Selected) ? theme().accent().onStrong : theme().text);
        text.paintLines(*painter, QPointF(box.left(), box.top() + (box.height() - text.lineBottoms().at(0)) / 2), 0, 1);
    }
}

} // namespace triada::trivia
