#include "services/editing/bank_entry.h"

#include "core/trivia/questions/text_matching.h"
#include "core/trivia/text/rich_text.h"
#include "services/banks/trivia/question_element.h"
#include "services/wording/fault_text.h"

#include <QHashFunctions>

#include <algorithm>

namespace triada::trivia {
namespace {

std::string answerWords(const Draft& draft) {
    std::string words;
    const auto addAll = [&words](const auto& options) {
        for (const auto& option : options) {
            words.append(" ").append(option.text);
        }
    };
    visitType(
        draft, [&](AnyOf<kinds::SingleChoice, kinds::MultipleChoice, kinds::Ordering> auto) { addAll(draft.choices); },
        [&](AnyOf<kinds::Numeric, kinds::Textual> auto) { addAll(draft.answers); },
        [&](kinds::Matching) {
            for (const Pair& pair : draft.pairs) {
                addAll(std::array{pair.left, pair.right});
            }
            addAll(draft.spares);
        },
        [&](kinds::Gaps) {
            for (const Gap& gap : draft.gaps) {
                addAll(gap.answers);
                addAll(gap.choices);
            }
        });
    return words;
}

// "Whose flag is this?" may be asked of many pictures, "What is it about?" of many passages, and "Put these in order"
// of many lists.
std::size_t likenessOf(const Draft& draft, const std::string& textKey, std::string_view answers) {
    const bool answersAsk = visitType(
        draft, [](AnyOf<kinds::Ordering, kinds::Matching> auto) { return true; },
        [](AnyOf<kinds::SingleChoice, kinds::MultipleChoice, kinds::Numeric, kinds::Textual, kinds::Gaps> auto) {
            return false;
        });
    const Content& passage = draft.prompt.passage.content();
    const std::hash<std::string_view> hash;
    return textKey.empty() ? 0
                           : qHashMulti(0, hash(textKey), hash(draft.prompt.picture.identity()), hash(passage.text),
                                        passage.picture.identity().size(), answersAsk ? hash(answers) : 0);
}

} // namespace

EntryPtr makeEntry(Draft draft, Provenance provenance, QStringList sourceFaults) {
    const std::string textKey = matchingKey(plainOf(draft.prompt.text));
    const std::string answers = answerWords(draft);
    const bool faulty = !sourceFaults.isEmpty() || !faultsOf(draft).empty();
    const std::size_t likeness = likenessOf(draft, textKey, answers);
    std::string searchKey =
        textKey + ' ' + matchingKey(plainOf(draft.prompt.category + answers + ' ' + draft.prompt.explanation));
    return std::make_shared<const BankEntry>(
        BankEntry{std::move(draft), provenance, std::move(sourceFaults), faulty, likeness, std::move(searchKey)});
}

EntryPtr detached(const BankEntry& entry) {
    auto copy = std::make_shared<BankEntry>(entry);
    copy->provenance = {};
    return copy;
}

banks::XmlElement elementOf(const BankEntry& entry, const QString& passageId) {
    banks::XmlElement element = banks::questionElement(entry.draft, passageId);
    element.setIfAny(banks::leftOutAttribute.toString(), entry.sourceFaults.join(u' '));
    return element;
}

bool isUntouched(const BankEntry& entry) {
    return entry.provenance.source < 0 && entry.draft.prompt.text.empty() && !entry.provenance.edited;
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
