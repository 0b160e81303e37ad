#pragma once

#include "services/editing/bank_documents.h"

#include <QUndoStack>

#include <unordered_map>

namespace triada::trivia {

// The questions being edited. Every change is a step in its history.
class EditedBank : public QObject {
    Q_OBJECT

public:
    void reset(std::shared_ptr<const BankDocument> document, BankContents contents);

    [[nodiscard]] const std::shared_ptr<const BankDocument>& document() const { return document_; }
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

    // A run of typing in one field is one step, and so is a run of erasing. Without a field, each change is its own.
    void edit(int index, Draft draft, const QString& field = {});
    // Drops what could not be understood in the question's source, in favour of its draft.
    void settle(int index);
    // A blank question like the one before it.
    void add(int index);
    void duplicate(int index);
    void remove(int index);
    void move(int from, int to);
    void setTitle(const std::string& title);

signals:
    void wasReset();
    void edited(int index);
    // A question came, went or moved. `index` is where to look now; -1 if none is left.
    void rearranged(int index);
    void titleChanged();

private:
    struct Placement {
        int index = 0;
        EntryPtr entry; // Null for none.
    };
    class Exchange;
    class Retitle;

    void rewrite(int index, Draft draft, Provenance provenance, const QString& field);
    void exchange(const Placement& out, const Placement& in);
    void count(const BankEntry& entry, int change);

    std::shared_ptr<const BankDocument> document_;
    BankContents contents_;
    std::unordered_map<std::size_t, int> alike_;
    int faultyCount_ = 0;
    int duplicateCount_ = 0;
    QUndoStack history_;
};

[[nodiscard]] Draft blankDraft(QuestionType type = QuestionType::SingleChoice);
// Nothing typed for the old type is dropped, and the right answer carries over to a type that has none yet.
void changeType(Draft& draft, QuestionType type);

} // namespace triada::trivia
