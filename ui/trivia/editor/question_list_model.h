#pragma once

#include "services/editing/edited_bank.h"

#include <QAbstractListModel>

namespace triada::trivia {

struct ListFilter {
    EntrySearch search;
    bool onlyFaulty = false;
    bool onlyDuplicates = false;

    [[nodiscard]] bool passesAll() const { return !onlyFaulty && !onlyDuplicates && search.findsAll(); }
};

// The questions that pass a filter. It is applied when asked, so a row never vanishes while it is being edited.
class QuestionListModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { NumberRole = Qt::UserRole, DetailsRole, FaultyRole, DuplicateRole };

    explicit QuestionListModel(const EditedBank& bank) : bank_(bank) {}

    void applyFilter(const ListFilter& filter);
    // Between rows and the bank's indexes; -1 for none.
    [[nodiscard]] int questionAt(int row) const;
    [[nodiscard]] int rowOf(int question) const;
    // Its own, or the next, or the last.
    [[nodiscard]] int nearestRow(int question) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    void droppedBefore(int question);

private:
    [[nodiscard]] bool passes(const ListFilter& filter, const BankEntry& entry) const;
    [[nodiscard]] QString spokenRow(const QModelIndex& index) const;

    const EditedBank& bank_;
    std::vector<int> questions_;
};

} // namespace triada::trivia
