#include "ui/trivia/classroom/setup/question_checklist.h"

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
    return role == Qt::DisplayRole ? QString::fromStdString(question->text()).simplified() : QVariant();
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

} // namespace triada::trivia
