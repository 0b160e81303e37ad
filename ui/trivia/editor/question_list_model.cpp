#include "ui/trivia/editor/question_list_model.h"

#include "core/trivia/questions/dealt.h"
#include "core/trivia/text/rich_text.h"
#include "services/wording/spoken_text.h"

#include <QMimeData>

#include <algorithm>

namespace triada::trivia {
namespace {

constexpr auto draggedQuestionType = "application/x-triada-question";

// Packed, as the text is.
QString oneLine(const std::string& packed) {
    constexpr std::size_t longest = 400;
    if (isPlainText(packed)) {
        return QString::fromStdString(packed.substr(0, longest)).simplified();
    }
    std::vector<Run> runs;
    std::size_t length = 0;
    for (Run run : RichText(packed).runs()) {
        std::ranges::replace(run.text, '\n', ' ');
        if (run.isFormula()) { // As low as it can be set.
            run = {
                QByteArray::fromStdString(run.text).replace("\\dfrac", "\\frac").toStdString(), {}, RunKind::Formula};
        }
        if (std::exchange(length, length + run.text.size()) < longest) {
            runs.push_back(std::move(run));
        }
    }
    return QString::fromStdString(RichText(std::move(runs)).packed());
}

QString detailsOf(const Draft& draft) {
    QStringList parts{oneLine(DealtQuestion::preview(draft).solution().text), oneLine(draft.prompt.category)};
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

void QuestionListModel::applyFilter(const ListFilter& filter) {
    beginResetModel();
    questions_.clear();
    for (int index = 0; index < bank_.size(); ++index) {
        if (filter.passesAll() || passes(filter, bank_.at(index))) {
            questions_.push_back(index);
        }
    }
    endResetModel();
}

bool QuestionListModel::passes(const ListFilter& filter, const BankEntry& entry) const {
    return (!filter.onlyFaulty || entry.faulty) && (!filter.onlyDuplicates || bank_.isDuplicate(entry)) &&
           filter.search.finds(entry);
}

int QuestionListModel::questionAt(int row) const {
    return row >= 0 && row < rowCount() ? questions_[row] : -1;
}

int QuestionListModel::rowOf(int question) const {
    const int row = nearestRow(question);
    return questionAt(row) == question ? row : -1;
}

int QuestionListModel::nearestRow(int question) const {
    const auto next = std::ranges::lower_bound(questions_, question) - questions_.begin();
    return std::min(static_cast<int>(next), rowCount() - 1);
}

int QuestionListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(questions_.size());
}

QVariant QuestionListModel::data(const QModelIndex& index, int role) const {
    const int question = questionAt(index.row());
    if (question < 0 || question >= bank_.size()) {
        return {};
    }
    const BankEntry& entry = bank_.at(question);
    switch (role) {
    case Qt::DisplayRole:
        return entry.draft.prompt.text.empty() ? tr("(No text yet)") : oneLine(entry.draft.prompt.text);
    case Qt::AccessibleTextRole:
        return spokenRow(index);
    case NumberRole:
        return question + 1;
    case DetailsRole:
        return detailsOf(entry.draft);
    case FaultyRole:
        return entry.faulty;
    case DuplicateRole:
        return bank_.isDuplicate(entry);
    default:
        return {};
    }
}

QString QuestionListModel::spokenRow(const QModelIndex& index) const {
    QStringList parts{index.data(NumberRole).toString() + '.', spokenText(index.data().toString())};
    if (index.data(FaultyRole).toBool()) {
        parts << tr("It has problems.");
    }
    if (index.data(DuplicateRole).toBool()) {
        parts << tr("It is a duplicate.");
    }
    return parts.join(' ');
}

Qt::ItemFlags QuestionListModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

QStringList QuestionListModel::mimeTypes() const {
    return {draggedQuestionType};
}

QMimeData* QuestionListModel::mimeData(const QModelIndexList& /*indexes*/) const {
    auto* data = new QMimeData;
    data->setData(draggedQuestionType, {}); // Only the selection is ever dragged, and only within the list.
    return data;
}

bool QuestionListModel::dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int row, int /*column*/,
                                     const QModelIndex& /*parent*/) {
    emit droppedBefore(questionAt(row) >= 0 ? questionAt(row) : bank_.size());
    return false; // Or the view would go on to remove the dragged row.
}

} // namespace triada::trivia
