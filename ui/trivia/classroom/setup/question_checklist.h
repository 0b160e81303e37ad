#pragma once

#include "core/trivia/questions/question.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

#include <unordered_set>

namespace triada::trivia {

// Questions with a tick each, for a list view. All are ticked at first.
class QuestionChecklist final : public QAbstractListModel {
    Q_OBJECT

public:
    // A question that was unticked stays so.
    void setQuestions(std::vector<QuestionPtr> questions);
    void tickAll(bool ticked);
    [[nodiscard]] std::vector<QuestionPtr> ticked() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void changed();

private:
    void tick(const QuestionPtr& question, bool ticked);

    std::vector<QuestionPtr> questions_;
    std::unordered_set<const Question*> unticked_;
};

// Shows the first line of a packed text, with its formulas drawn rather than as their TeX.
class PackedTextDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace triada::trivia
