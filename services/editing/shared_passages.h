#pragma once

#include "services/editing/bank_entry.h"
#include "services/editing/question_text.h"

#include <QSet>

#include <unordered_map>

namespace triada::editing {

// The <passage> elements of one save. In the editor each question holds its passage; in the file, questions name one
// by its id. A passage of the source stays while some question still shows it, and any other is written anew.
class SharedPassages {
public:
    // `named` are those that the source's questions named when it was opened. `target` reads them as they will be read
    // from the saved file, where a linked picture may be missing.
    SharedPassages(const QHash<QString, trivia::Passage>& named, QuestionText& target,
                   const std::vector<trivia::EntryPtr>& entries);

    // Empty for no passage.
    [[nodiscard]] QString idOf(const trivia::Passage& passage);
    // The element of the passage that idOf() has just named for the first time, if it has.
    [[nodiscard]] QByteArray takeNewElement() { return std::exchange(newElement_, {}); }
    // The ids of the source's passages that must go.
    [[nodiscard]] const QSet<QString>& unused() const { return unused_; }

private:
    struct Known {
        trivia::Passage passage;
        QString id;
    };

    std::unordered_map<std::string, std::vector<Known>> byText_;
    QSet<QString> unused_;
    QByteArray newElement_;
};

} // namespace triada::editing
