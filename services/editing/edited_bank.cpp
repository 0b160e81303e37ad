#include "services/editing/edited_bank.h"

#include "services/editing/draft_changes.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace triada::trivia {

// Takes questions out, puts others in, or both: every change to the list is one of these.
class EditedBank::Exchange final : public QUndoCommand {
public:
    Exchange(EditedBank& bank, Placement out, Placement in, QString run = {})
        : bank_(bank), out_(std::move(out)), in_(std::move(in)), run_(std::move(run)) {}

    void redo() override { bank_.exchange(out_, in_); }
    void undo() override { bank_.exchange(in_, out_); }
    [[nodiscard]] int id() const override { return run_.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Exchange&>(*other);
        const bool continues = next.run_ == run_ && next.out_.indexes == in_.indexes;
        if (continues) {
            in_ = next.in_;
        }
        return continues;
    }

private:
    EditedBank& bank_;
    Placement out_;
    Placement in_;
    QString run_;
};

class EditedBank::Retitle final : public QUndoCommand {
public:
    Retitle(EditedBank& bank, std::string title)
        : bank_(bank), other_(std::move(title)), erases_(other_.size() < bank.contents_.title.size()) {}

    void redo() override {
        std::swap(bank_.contents_.title, other_);
        emit bank_.titleChanged();
    }
    void undo() override { redo(); }
    [[nodiscard]] int id() const override { return erases_ ? 1 : 2; }
    bool mergeWith(const QUndoCommand* /*other*/) override { return true; }

private:
    EditedBank& bank_;
    std::string other_;
    bool erases_;
};

void EditedBank::reset(DocumentPtr document, BankContents contents) {
    document_ = std::move(document);
    contents_ = std::move(contents);
    alike_.clear();
    alike_.reserve(contents_.entries.size());
    faultyCount_ = 0;
    duplicateCount_ = 0;
    for (const EntryPtr& entry : contents_.entries) {
        count(*entry, 1);
    }
    emit wasReset();
    history_.clear();
}

bool EditedBank::isDuplicate(const BankEntry& entry) const {
    const auto found = alike_.find(entry.likeness);
    return found != alike_.end() && found->second > 1;
}

int EditedBank::nextDuplicate(int index) const {
    if (!isDuplicate(at(index))) {
        return -1;
    }
    int other = index;
    do {
        other = (other + 1) % size();
    } while (at(other).likeness != at(index).likeness);
    return other;
}

int EditedBank::indexAtLine(int line) const {
    const auto found = std::ranges::find_if(contents_.entries,
                                            [line](const EntryPtr& entry) { return entry->provenance.line >= line; });
    return found != contents_.entries.end() ? static_cast<int>(found - contents_.entries.begin()) : size() - 1;
}

QStringList EditedBank::categories() const {
    constexpr qsizetype mostOffered = 500;
    std::unordered_set<std::string_view> seen{""};
    QStringList names;
    for (const EntryPtr& entry : contents_.entries) {
        if (names.size() < mostOffered && seen.insert(entry->draft.prompt.category).second) {
            names << QString::fromStdString(entry->draft.prompt.category);
        }
    }
    names.sort(Qt::CaseInsensitive);
    return names;
}

Selection EditedBank::lackingKey() const {
    return where([](const BankEntry& entry) { return entry.faulty && lacksKey(entry.draft); });
}

Selection EditedBank::sharing(const Passage& passage) const {
    return where([&](const BankEntry& entry) { return entry.draft.prompt.passage == passage; });
}

std::vector<Passage> EditedBank::passagesNear(int index) const {
    constexpr std::size_t mostOffered = 12;
    std::vector<Passage> passages;
    for (int distance = 0; distance < size() && passages.size() < mostOffered; ++distance) {
        for (const int other : {std::max(index - distance, 0), std::min(index + distance, size() - 1)}) {
            const Passage& passage = at(other).draft.prompt.passage;
            if (!passage.empty() && std::ranges::count(passages, passage) == 0) {
                passages.push_back(passage);
            }
        }
    }
    return passages;
}

void EditedBank::edit(const Selection& questions, const DraftChange& change, const QString& field) {
    Placement out = placementOf(questions);
    Placement in = out;
    for (EntryPtr& entry : in.entries) {
        Draft draft = entry->draft;
        change(draft);
        if (draft != entry->draft) {
            entry = document_->rewritten(*entry, std::move(draft));
        }
    }
    if (in.entries != out.entries) {
        const bool erases = in.entries.front()->searchKey.size() < out.entries.front()->searchKey.size();
        history_.push(
            new Exchange(*this, std::move(out), std::move(in), field.isEmpty() || !erases ? field : field + " erased"));
    }
}

void EditedBank::settle(const Selection& questions) {
    Placement in{questions, marked(questions, &Provenance::settled)};
    for (EntryPtr& entry : in.entries) {
        entry = document_->rewritten(*entry, entry->draft);
    }
    history_.push(new Exchange(*this, placementOf(questions), std::move(in)));
}

void EditedBank::add(int index) {
    Draft draft = blankDraft();
    if (index > 0) {
        const Draft& before = at(index - 1).draft;
        draft = blankDraft(before.type);
        draft.prompt.category = before.prompt.category;
        draft.prompt.passage = before.prompt.passage;
        if (!at(index - 1).faulty) {
            draft.prompt.duration = before.prompt.duration;
            draft.prompt.points = before.prompt.points;
            draft.prompt.level = before.prompt.level;
        }
    }
    insert(index, {makeEntry(std::move(draft))});
}

void EditedBank::insert(int index, const std::vector<EntryPtr>& entries, const Selection& replaced) {
    history_.push(new Exchange(*this, placementOf(replaced), together(index, entries)));
}

void EditedBank::duplicate(const Selection& questions) {
    insert(questions.back() + 1, marked(questions, &Provenance::copy));
}

void EditedBank::remove(const Selection& questions) {
    history_.push(new Exchange(*this, placementOf(questions), {}));
}

void EditedBank::move(const Selection& questions, int index) {
    Placement in = together(std::clamp(index, 0, size() - static_cast<int>(questions.size())),
                            marked(questions, &Provenance::moved));
    if (in.indexes != questions) {
        history_.push(new Exchange(*this, placementOf(questions), std::move(in)));
    }
}

void EditedBank::setTitle(const std::string& title) {
    if (title != contents_.title) {
        history_.push(new Retitle(*this, title));
    }
}

Selection EditedBank::where(const std::function<bool(const BankEntry&)>& holds) const {
    Selection questions;
    for (int index = 0; index < size(); ++index) {
        if (holds(at(index))) {
            questions.push_back(index);
        }
    }
    return questions;
}

EditedBank::Placement EditedBank::placementOf(const Selection& questions) const {
    Placement placement{questions};
    for (const int index : questions) {
        placement.entries.push_back(contents_.entries[index]);
    }
    return placement;
}

EditedBank::Placement EditedBank::together(int index, std::vector<EntryPtr> entries) {
    Selection indexes(entries.size());
    std::iota(indexes.begin(), indexes.end(), index);
    return {std::move(indexes), std::move(entries)};
}

std::vector<EntryPtr> EditedBank::marked(const Selection& questions, bool Provenance::* mark) const {
    std::vector<EntryPtr> entries;
    for (const int index : questions) {
        auto entry = std::make_shared<BankEntry>(at(index));
        entry->provenance.*mark = true;
        entries.push_back(std::move(entry));
    }
    return entries;
}

void EditedBank::exchange(const Placement& out, const Placement& in) {
    std::vector<EntryPtr>& entries = contents_.entries;
    for (const int index : out.indexes) {
        count(*std::exchange(entries[index], nullptr), -1);
    }
    const bool inPlace = out.indexes == in.indexes;
    if (!inPlace) {
        // Closes the holes, and then, from the end, opens those that the newcomers need.
        std::erase(entries, nullptr);
        auto unmoved = std::ssize(entries);
        entries.resize(entries.size() + in.entries.size());
        for (auto newcomers = std::ssize(in.indexes); newcomers > 0; --newcomers) {
            const auto first = in.indexes[newcomers - 1] - newcomers + 1;
            std::move_backward(entries.begin() + first, entries.begin() + unmoved,
                               entries.begin() + unmoved + newcomers);
            unmoved = first;
        }
    }
    for (std::size_t next = 0; next < in.entries.size(); ++next) {
        entries[in.indexes[next]] = in.entries[next];
        count(*in.entries[next], 1);
    }
    if (inPlace) {
        emit edited(in.indexes);
    } else if (!in.indexes.empty() || entries.empty()) {
        emit rearranged(in.indexes);
    } else {
        emit rearranged({std::min(out.indexes.front(), size() - 1)});
    }
}

void EditedBank::count(const BankEntry& entry, int change) {
    faultyCount_ += entry.faulty ? change : 0;
    if (entry.likeness == 0) {
        return;
    }
    const auto flagged = [](int alike) { return alike > 1 ? alike : 0; };
    int& alike = alike_[entry.likeness];
    duplicateCount_ += flagged(alike + change) - flagged(alike);
    alike += change;
    if (alike == 0) {
        alike_.erase(entry.likeness);
    }
}

} // namespace triada::trivia
