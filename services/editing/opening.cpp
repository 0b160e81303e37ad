#include "services/editing/opening.h"

#include "core/common/overloaded.h"
#include "services/banks/disk.h"
#include "services/banks/formats.h"
#include "services/banks/limits.h"
#include "services/banks/text/decoding.h"
#include "services/banks/trivia/trivia_xml.h"
#include "services/banks/xml/xml_reader.h"
#include "services/editing/draft_changes.h"

#include <QFileInfo>

namespace triada::trivia {
namespace {

void readEntriesWithin(banks::XmlReader& xml, banks::Import& import, banks::Passages& passages,
                       std::vector<EntryPtr>& entries) {
    while (std::ssize(entries) <= banks::maxQuestions && import.proceed(xml.fractionRead()) && xml.enterChild()) {
        if (!xml.at(u"question")) {
            readEntriesWithin(xml, import, passages, entries);
            continue;
        }
        const banks::XmlElement element = xml.readElement();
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

// The questions become the text of a Trivia.xml at once, and from then on are edited like any other's.
OpenedBank asDocument(const Bank& bank) {
    OpenedBank opened{std::make_shared<TriviaDocument>(banks::writeTriviaXml(bank).bytes, QString(), FileHabits()),
                      {bank.title}};
    for (const QuestionPtr& question : bank.questions) {
        const Provenance provenance{.source = static_cast<int>(opened.contents.entries.size())};
        opened.contents.entries.push_back(makeEntry(question->toDraft(), provenance));
    }
    return opened;
}

OpenResult asImport(const LoadedBank& loaded, const FileVersion& file) {
    OpenedBank opened = asDocument(*loaded.bank);
    opened.origin = {file, Protection::Imported, loaded.format};
    opened.leftOut = loaded.problems;
    std::erase_if(opened.leftOut, [](const BankProblem& problem) { return problem.kind == BankProblem::Kind::Note; });
    return opened;
}

} // namespace

OpenedBank newBank(const QString& languageCode) {
    const QByteArray text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<trivia version=\"1\" lang=\"" +
                            languageCode.toUtf8() + "\">\n</trivia>\n";
    return {std::make_shared<TriviaDocument>(text, QString(), FileHabits()), {.entries = {makeEntry(blankDraft())}}};
}

OpenResult openForEditing(const banks::ImportRequest& request) {
    const auto bytes = banks::readBankBytes(request.path, request.options.pasted);
    if (!bytes) {
        return LoadError{request.path, 0, bytes.error()};
    }
    const bool pasted = !request.options.pasted.isEmpty();
    const auto file = pasted ? FileVersion() : FileVersion::of(request.path, *bytes);
    const banks::DecodedText decoded = banks::decodeText(*bytes);
    if (auto opened = pasted ? std::nullopt : openText(decoded.utf8, FileHabits::of(*bytes), request)) {
        const Protection ofEncoding = decoded.doubtful ? Protection::GuessedEncoding : Protection::None;
        opened->origin = {file, isWritable(file.path) ? ofEncoding : Protection::ReadOnly};
        return std::move(*opened);
    }
    // This also says what is wrong with a Trivia.xml that could not be opened.
    return std::visit(Overloaded{[&](const LoadedBank& loaded) { return asImport(loaded, file); },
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
    const auto document = std::make_shared<TriviaDocument>(utf8, request.path, habits);
    if (document->source().questionCount() != entries.size()) {
        return std::nullopt; // Some question comes out of an entity, and has no text of its own.
    }
    return OpenedBank{document, {document->title(), std::move(entries)}};
}

} // namespace triada::trivia
