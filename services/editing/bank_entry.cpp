#include "services/editing/bank_entry.h"

#include "core/trivia/questions/text_matching.h"
#include "services/wording/fault_text.h"

#include <QHashFunctions>

#include <algorithm>

namespace triada::trivia {
namespace {

std::string wordsAfterText(const Draft& draft) {
    std::string words = draft.prompt.category;
    const auto addAll = [&words](const auto& options) {
        for (const auto& option : options) {
            words.append(" ").append(option.text);
        }
    };
    if (draft.type == QuestionType::SingleChoice) {
        addAll(draft.choices);
    } else {
        addAll(draft.answers);
    }
    return words.append(" ").append(draft.prompt.explanation);
}

// "Whose flag is this?" may be asked of many pictures.
std::size_t likenessOf(const std::string& textKey, const Picture& picture) {
    const std::hash<std::string_view> hash;
    return textKey.empty() ? 0 : qHashMulti(0, hash(textKey), hash(picture.bytes()));
}

} // namespace

EntryPtr makeEntry(Draft draft, Provenance provenance, QStringList sourceFaults) {
    const std::string textKey = matchingKey(draft.prompt.text);
    const bool faulty = !sourceFaults.isEmpty() || !faultsOf(draft).empty();
    const std::size_t likeness = likenessOf(textKey, draft.prompt.picture);
    std::string searchKey = textKey + ' ' + matchingKey(wordsAfterText(draft));
    return std::make_shared<const BankEntry>(
        BankEntry{std::move(draft), provenance, std::move(sourceFaults), faulty, likeness, std::move(searchKey)});
}

QStringList problemsOf(const BankEntry& entry) {
    QStringList problems = entry.sourceFaults;
    for (const Fault& fault : faultsOf(entry.draft)) {
        problems << describe(fault);
    }
    problems.removeDuplicates();
    return problems;
}

EntrySearch::EntrySearch(const QString& words) {
    for (const QString& word : words.simplified().split(' ', Qt::SkipEmptyParts)) {
        keys_.push_back(matchingKey(word.toStdString()));
    }
}

bool EntrySearch::finds(const BankEntry& entry) const {
    return std::ranges::all_of(keys_,
                               [&](const std::string& key) { return entry.searchKey.find(key) != std::string::npos; });
}

} // namespace triada::trivia
