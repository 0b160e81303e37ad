#include "services/editing/opening.h"

#include "core/common/overloaded.h"
#include "services/banks/disk.h"
#include "services/banks/formats.h"
#include "services/banks/limits.h"
#include "services/banks/text/decoding.h"
#include "services/banks/xml/xml_reader.h"
#include "services/editing/draft_changes.h"
#include "services/wording/fault_text.h"

#include <QFileInfo>

namespace triada::trivia {
namespace {

void readEntriesWithin(banks::XmlReader& xml, banks::Import& import, banks::Passages& passages,
                       std::vector<EntryPtr>& entries) {
    banks::XmlElement element;
    while (std::ssize(entries) <= banks::maxQuestions && import.proceed(xml.fractionRead()) && xml.enterChild()) {
        if (!xml.at(u"question")) {
            readEntriesWithin(xml, import, passages, entries);
            continue;
        }
        xml.readElement(element);
        banks::QuestionReading reading = banks::readQuestionElement(element, import.pictures(), passages);
        mergeRepeatedChoices(reading.draft);
        const Provenance provenance{.source = static_cast<int>(entries.size()), .line = element.line};
        entries.push_back(makeEntry(std::move(reading.draft), provenance, std::move(reading.faults)));
    }
}

// An atomic save writes in the folder too. The mark counts even for a user who may write to anything.
bool isWritable(const QString& path) {
    const QFileInfo file(path);
    return file.isWritable() && QFileInfo(file.canonicalPath()).isWritable() &&
           file.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
}

QByteArray emptyBankText(const QString& languageCode) {
    banks::XmlElement root{"trivia", "\n"};
    root.set("version", "1").setIfAny("lang", languageCode);
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + editing::QuestionText::write(root) + '\n';
}

// It is marked with the cause, unless the draft's own faults say the same, and so is not played until it is settled.
EntryPtr entryOfLeftOut(const BankProblem& problem) {
    const std::vector<Fault> faults = faultsOf(*problem.draft);
    const bool evident = !faults.empty() && (problem.reason == BankProblem::Reason::NoRightAnswer ||
                                             problem.cause == describe(faults.front()));
    return std::make_shared<const BankEntry>(
        BankEntry{*problem.draft, {.line = problem.line}, evident ? QStringList() : QStringList(problem.cause)});
}

// The questions, with those that were left out among them as far as they were read, become the text of a Trivia.xml
// at once, and from then on are edited like any other's.
std::optional<OpenedBank> openAsImport(const Bank& bank, const std::vector<BankProblem>& problems,
                                       const CancelToken& cancel) {
    BankContents read{bank.title};
    std::vector<BankProblem> unread;
    auto playable = bank.questions.begin();
    const auto takePlayable = [&](std::size_t upTo) {
        for (; playable < bank.questions.begin() + static_cast<std::ptrdiff_t>(std::min(upTo, bank.questions.size()));
             ++playable) {
            read.entries.push_back(std::make_shared<const BankEntry>(BankEntry{(*playable)->toDraft()}));
        }
    };
    for (const BankProblem& problem : problems) {
        if (problem.kind == BankProblem::Kind::LeftOut && problem.draft) {
            takePlayable(problem.playableBefore);
            read.entries.push_back(entryOfLeftOut(problem));
        } else if (problem.kind == BankProblem::Kind::LeftOut) {
            unread.push_back(problem);
        }
    }
    takePlayable(bank.questions.size());
    auto opened = read.entries.empty()
                      ? std::nullopt
                      : openText(textOfQuestions(read, QString::fromStdString(bank.language)), {}, {.cancel = cancel});
    if (opened) {
        opened->leftOut = std::move(unread);
        // The lines that the user was told are those of the original.
        for (std::size_t index = 0; index < read.entries.size(); ++index) {
            BankEntry entry = *opened->contents.entries[index];
            entry.provenance.line = read.entries[index]->provenance.line;
            opened->contents.entries[index] = std::make_shared<const BankEntry>(std::move(entry));
        }
    }
    return opened;
}

} // namespace

OpenedBank newBank(const QString& languageCode) {
    return {std::make_shared<TriviaDocument>(emptyBankText(languageCode)), {.entries = {makeEntry(blankDraft())}}};
}

QByteArray textOfQuestions(const BankContents& contents, const QString& languageCode) {
    return TriviaDocument(emptyBankText(languageCode)).textOf(contents, {});
}

OpenResult openForEditing(const banks::ImportRequest& request) {
    const auto bytes = banks::readBankBytes(request.path, request.options.pasted);
    if (!bytes) {
        return LoadError{request.path, 0, bytes.error()};
    }
    const bool pasted = !request.options.pasted.isEmpty();
    const auto file = pasted ? FileVersion() : FileVersion::of(request.path, *bytes);
    const banks::DecodedText decoded = banks::decodeText(*bytes);
    if (auto opened = openText(decoded.utf8, FileHabits::of(*bytes), request)) {
        const Protection ofEncoding = decoded.doubtful ? Protection::GuessedEncoding : Protection::None;
        const Protection ofFile = isWritable(file.path) ? ofEncoding : Protection::ReadOnly;
        opened->origin = {file, pasted ? Protection::Imported : ofFile};
        return std::move(*opened);
    }
    const auto asImport = [&](const Bank& bank, const std::vector<BankProblem>& problems, const QString& format,
                              const OpenResult& otherwise) {
        auto opened = openAsImport(bank, problems, request.cancel);
        if (opened) {
            opened->origin = {file, Protection::Imported, format};
        }
        return opened ? OpenResult(std::move(*opened)) : otherwise;
    };
    // This also says what is wrong with a Trivia.xml that could not be opened.
    return std::visit(Overloaded{[&](const LoadedBank& loaded) {
                                     return asImport(*loaded.bank, loaded.problems, loaded.format,
                                                     LoadError{request.path, 0, banks::Causes::tooLargeUnpacked()});
                                 },
                                 [&](const LoadError& error) { return asImport({}, error.problems, {}, error); },
                                 [](const auto& other) { return OpenResult(other); }},
                      banks::readBank(*bytes, request));
}

std::optional<OpenedBank> openText(const QByteArray& utf8, FileHabits habits, const banks::ImportRequest& request) {
    banks::XmlReader xml(utf8);
    if (!xml.enterChild() || !xml.at(u"trivia") ||
        xml.startTag().attribute(u"version").toDouble() >= banks::newestTriviaXmlVersion + 1) {
        return std::nullopt;
    }
    std::vector<EntryPtr> entries;
    banks::Import import(request);
    banks::Passages passages(utf8);
    readEntriesWithin(xml, import, passages, entries);
    if (import.stopped() || std::ssize(entries) > banks::maxQuestions || xml.finish()) {
        return std::nullopt;
    }
    const auto document = std::make_shared<TriviaDocument>(utf8, request.path, habits, std::move(passages));
    if (document->source().questionCount() != entries.size()) {
        return std::nullopt; // Some question comes out of an entity, and has no text of its own.
    }
    return OpenedBank{document, {document->title(), std::move(entries)}};
}

} // namespace triada::trivia
