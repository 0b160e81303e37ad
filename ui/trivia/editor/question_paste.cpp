#include "ui/trivia/editor/question_paste.h"

#include "core/common/overloaded.h"
#include "services/editing/draft_changes.h"
#include "ui/trivia/chooser/reading_page.h"

#include <QMimeData>

namespace triada::trivia {
namespace {

// Never empty, so that an empty clipboard gets its message too.
LoadOptions optionsForPasted(const QString& text) {
    return {.pasted = text.toUtf8() + '\n'};
}

} // namespace

void QuestionPaste::setSelection(const Selection& questions) {
    last_ = questions.empty() ? -1 : questions.back();
    job_.cancel();
}

void QuestionPaste::paste(const QString& text) {
    const LoadOptions options = optionsForPasted(text);
    read(options, [this, options](const OpenResult& result) { take(result, options); });
}

void QuestionPaste::watch(RichField& wording) {
    wording.addPasteFilter([this, &wording](const QMimeData& pasted) {
        if (!pasted.text().trimmed().contains(u'\n')) {
            return false;
        }
        // One question is taken for such only where nothing is written yet, and only if it can be played or marked.
        const bool blank = wording.document()->isEmpty();
        read(optionsForPasted(pasted.text()),
             [this, &wording, blank, runs = RichField::runsIn(pasted)](const OpenResult& result) {
                 const auto* bank = std::get_if<OpenedBank>(&result);
                 const auto isWhole = [](const EntryPtr& entry) { return !entry->faulty || lacksKey(entry->draft); };
                 if (bank != nullptr && std::ranges::count_if(bank->contents.entries, isWhole) >= (blank ? 1 : 2)) {
                     add(*bank);
                 } else if (wording.isVisible()) {
                     wording.insert(runs);
                 }
             });
        return true;
    });
}

void QuestionPaste::read(const LoadOptions& options, const std::function<void(const OpenResult&)>& done) {
    job_.start(
        [options](const BackgroundJob::Worker& worker) { return openForEditing({{}, options, {}, worker.token()}); },
        done);
}

void QuestionPaste::take(const OpenResult& result, const LoadOptions& options) {
    const auto ask = [&](const ReadingNeeded& needed) {
        const auto told = [this, options](const Instruction& instruction) {
            LoadOptions instructed = options;
            instructed.instructions.push_back(instruction);
            read(instructed, [this, instructed](const OpenResult& next) { take(next, instructed); });
        };
        context_.navigator.push(new ReadingPage(context_, tr("Pasted text"), needed.parts, told));
    };
    std::visit(Overloaded{[this](const OpenedBank& bank) { add(bank); }, ask, [](const LoadCancelled&) {},
                          [this](const LoadError& error) { emit failed(error.cause); }},
               result);
}

void QuestionPaste::add(const OpenedBank& pasted) {
    std::vector<EntryPtr> entries;
    for (const EntryPtr& entry : pasted.contents.entries) {
        entries.push_back(detached(*entry));
    }
    if (!entries.empty()) {
        const bool replacesBlank = last_ >= 0 && isUntouched(bank_.at(last_));
        const int after = last_ >= 0 ? last_ + 1 : bank_.size();
        bank_.insert(replacesBlank ? last_ : after, entries, replacesBlank ? Selection{last_} : Selection());
    }
    emit added(static_cast<int>(entries.size()), pasted.leftOut);
}

} // namespace triada::trivia
