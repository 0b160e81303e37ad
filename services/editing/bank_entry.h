#pragma once

#include "core/trivia/questions/draft.h"
#include "services/banks/xml/element.h"

#include <QStringList>

#include <memory>
#include <string>
#include <vector>

namespace triada::trivia {

// How a question stands to the file that was opened.
struct Provenance {
    int source = -1; // The <question> whose text it is written from, counted from 0; -1 for none.
    int line = 0;
    bool edited = false;
    bool moved = false;
    bool copy = false;    // A duplicate borrows its source's text, but not its place.
    bool settled = false; // The form overrides what could not be understood in the source.
};

// One question in the editor, playable or not. Immutable, so that undo and a save in progress can share it.
struct BankEntry {
    Draft draft;
    Provenance provenance;
    QStringList sourceFaults; // Those that a draft cannot express, such as an unknown type or a missing picture.
    bool faulty = false;
    std::size_t likeness = 0; // Duplicates share it. 0 for a question with no text.
    std::string searchKey;
};

using EntryPtr = std::shared_ptr<const BankEntry>;

[[nodiscard]] EntryPtr makeEntry(Draft draft, Provenance provenance = {}, QStringList sourceFaults = {});

// For another bank, which has not got its source.
[[nodiscard]] EntryPtr detached(const BankEntry& entry);
// As the bank's writer gives it, marked as left out if its source had faults.
[[nodiscard]] banks::XmlElement elementOf(const BankEntry& entry, const QString& passageId = {});

// Just added, with nothing written in it yet.
[[nodiscard]] bool isUntouched(const BankEntry& entry);

// Every reason why it will not play, translated.
[[nodiscard]] QStringList problemsOf(const BankEntry& entry);

// Finds the questions that hold all of its words, whatever their case and accents.
class EntrySearch {
public:
    EntrySearch() = default;
    explicit EntrySearch(const QString& words);

    [[nodiscard]] bool finds(const BankEntry& entry) const;
    [[nodiscard]] bool findsAll() const { return keys_.empty(); }

private:
    std::vector<std::string> keys_;
};

struct BankContents {
    std::string title;
    std::vector<EntryPtr> entries;
};

} // namespace triada::trivia
