#pragma once

#include "services/editing/trivia_document.h"

#include <QUndoStack>

#include <unordered_map>

namespace triada::trivia {

// Indexes of questions, in ascending order.
using Selection = std::vector<int>;
using DraftChange = std::function<void(Draft&)>;

// The questions being edited. Every change is one step in its history, however many questions it touches.
class EditedBank : public QObject {
    Q_OBJECT

public:
    void reset(DocumentPtr document, BankContents contents);

    [[nodiscard]] const DocumentPtr& document() const { return document_; }
    [[nodiscard]] const BankContents& contents() const { return contents_; }
    [[nodiscard]] int size() const { return static_cast<int>(contents_.entries.size()); }
    [[nodiscard]] const BankEntry& at(int index) const { return *contents_.entries[index]; }
    [[nodiscard]] QUndoStack& history() { return history_; }

    [[nodiscard]] int faultyCount() const { return faultyCount_; }
    [[nodiscard]] int duplicateCount() const { return duplicateCount_; }
    [[nodiscard]] bool isDuplicate(const BankEntry& entry) const;
    // The next question that asks the same, going round; -1 if there is none.
    [[nodiscard]] int nextDuplicate(int index) const;
    [[nodiscard]] int indexAtLine(int line) const;
    [[nodiscard]] QStringList categories() const;
    [[nodiscard]] Selection lackingKey() const;
    [[nodiscard]] Selection sharing(const Passage& passage) const;
    // The first few different ones, outwards from that question.
    [[nodiscard]] std::vector<Passage> passagesNear(int index) const;

    // A run of typing in one field is one step, and so is a run of erasing. Without a field, each change is its own.
    void edit(const Selection& questions, const DraftChange& change, const QString& field = {});
    // Drops what could not be understood in the questions' source, in favour of their drafts.
    void settle(const Selection& questions);
    // A blank question like the one before it.
    void add(int index);
    // `index` counts without the questions that they replace.
    void insert(int index, const std::vector<EntryPtr>& entries, const Selection& replaced = {});
    // The copies follow the last of them.
    void duplicate(const Selection& questions);
    void remove(const Selection& questions);
    // They end up together, the first of them at `index`.
    void move(const Selection& questions, int index);
    void setTitle(const std::string& title);

signals:
    void wasReset();
    void edited(const triada::trivia::Selection& questions);
    // Questions came, went or moved. These are the ones to look at now.
    void rearranged(const triada::trivia::Selection& questions);
    void titleChanged();

private:
    // Entries, and the index of each.
    struct Placement {
        Selection indexes;
        std::vector<EntryPtr> entries;
    };
    class Exchange;
    class Retitle;

    [[nodiscard]] Selection where(const std::function<bool(const BankEntry&)>& holds) const;
    [[nodiscard]] Placement placementOf(const Selection& questions) const;
    [[nodiscard]] static Placement together(int index, std::vector<EntryPtr> entries);
    [[nodiscard]] std::vector<EntryPtr> marked(const Selection& questions, bool Provenance::* mark) const;
    void exchange(const Placement& out, const Placement& in);
    void count(const BankEntry& entry, int change);

    DocumentPtr document_;
    BankContents contents_;
    std::unordered_map<std::size_t, int> alike_;
    int faultyCount_ = 0;
    int duplicateCount_ = 0;
    QUndoStack history_;
};

} // namespace triada::trivia
