#include "services/editing/disk_bank_documents.h"

#include "core/common/overloaded.h"
#include "services/banks/disk.h"
#include "services/banks/formats.h"
#include "services/banks/limits.h"
#include "services/banks/text/decoding.h"
#include "services/banks/text/words.h"
#include "services/banks/trivia/trivia_xml.h"
#include "services/banks/xml/xml_reader.h"
#include "services/editing/trivia_document.h"

#include <QFileInfo>

namespace triada::editing {
namespace {

constexpr int newestEditableVersion = 1;

using Entries = std::vector<trivia::EntryPtr>;

// Unlike a reading for play, this keeps the faulty questions.
void readEntriesWithin(banks::XmlReader& xml, banks::Import& import, Entries& entries) {
    while (std::ssize(entries) <= banks::maxQuestions && import.proceed(xml.fractionRead()) && xml.enterChild()) {
        if (!xml.at(u"question")) {
            readEntriesWithin(xml, import, entries);
            continue;
        }
        const banks::XmlElement element = xml.readElement();
        banks::QuestionReading reading = banks::readQuestionElement(element, import.pictures());
        trivia::mergeRepeatedChoices(reading.draft);
        const trivia::Provenance provenance{.source = static_cast<int>(entries.size()), .line = element.line};
        entries.push_back(trivia::makeEntry(std::move(reading.draft), provenance, std::move(reading.faults)));
    }
}

// An atomic save writes in the folder too.
bool isWritable(const QString& path) {
    const QFileInfo file(path);
    return file.isWritable() && QFileInfo(file.canonicalPath()).isWritable();
}

// Nothing, unless the file is a Trivia.xml whose own text can be edited.
std::optional<trivia::OpenedBank> openInPlace(const QByteArray& bytes, const banks::ImportRequest& request) {
    const banks::DecodedText decoded = banks::decodeText(bytes);
    banks::XmlReader xml(decoded.utf8);
    if (!xml.enterChild() || !xml.at(u"trivia")) {
        return std::nullopt;
    }
    const banks::XmlElement root = xml.startTag();
    if (root.attribute(u"version").toDouble() >= newestEditableVersion + 1) {
        return std::nullopt;
    }
    trivia::BankContents contents{banks::coreText(root.attribute(u"title"))};
    banks::Import import(request);
    readEntriesWithin(xml, import, contents.entries);
    if (import.stopped() || std::ssize(contents.entries) > banks::maxQuestions || xml.finish()) {
        return std::nullopt;
    }
    const auto document =
        std::make_shared<TriviaDocument>(decoded.utf8, contents.title, request.path, FileHabits::of(bytes));
    if (document->questionCount() != contents.entries.size()) {
        return std::nullopt; // Some question comes out of an entity, and has no text of its own.
    }
    trivia::OpenedBank opened{document, std::move(contents)};
    if (!isWritable(request.path)) {
        opened.protection = trivia::Protection::ReadOnly;
    } else if (decoded.doubtful) {
        opened.protection = trivia::Protection::GuessedEncoding;
    }
    return opened;
}

trivia::OpenedBank emptyBank(const std::string& title, const std::string& language) {
    return {std::make_shared<TriviaDocument>(banks::writeTriviaXml({title, language, {}}).bytes, title), {title, {}}};
}

trivia::OpenResult openAsImport(const trivia::LoadedBank& loaded, const trivia::FileVersion& file,
                                const CancelToken& cancel) {
    trivia::OpenedBank opened = emptyBank(loaded.bank->title, loaded.bank->language);
    for (const trivia::QuestionPtr& question : loaded.bank->questions) {
        if (cancel.cancelled()) {
            return trivia::LoadCancelled{};
        }
        opened.contents.entries.push_back(trivia::makeEntry(question->toDraft()));
    }
    opened.file = file;
    opened.protection = trivia::Protection::Imported;
    opened.format = loaded.format;
    opened.leftOut = loaded.problems;
    std::erase_if(opened.leftOut,
                  [](const trivia::BankProblem& problem) { return problem.kind == trivia::BankProblem::Kind::Note; });
    return opened;
}

} // namespace

trivia::OpenedBank DiskBankDocuments::create(const QString& languageCode) const {
    return emptyBank({}, languageCode.toStdString());
}

trivia::OpenResult DiskBankDocuments::open(const QString& path, const trivia::LoadOptions& options,
                                           const trivia::ProgressReport& progress, const CancelToken& cancel) const {
    const auto bytes = banks::readBankBytes(path);
    if (!bytes) {
        return trivia::LoadError{path, 0, bytes.error()};
    }
    const trivia::FileVersion file{path, digestOfBytes(*bytes)};
    const banks::ImportRequest request{path, options, progress, cancel};
    if (auto opened = openInPlace(*bytes, request)) {
        opened->file = file;
        return std::move(*opened);
    }
    // This also says what is wrong with a Trivia.xml that could not be opened.
    return std::visit(Overloaded{[&](const trivia::LoadedBank& loaded) { return openAsImport(loaded, file, cancel); },
                                 [](const auto& other) { return trivia::OpenResult(other); }},
                      banks::readBank(*bytes, request));
}

QStringList DiskBankDocuments::namePatterns() const {
    return banks::bankNamePatterns();
}

QByteArray DiskBankDocuments::digestOf(const QString& path) const {
    return banks::readBankBytes(path).map(digestOfBytes).value_or(QByteArray());
}

tl::expected<trivia::Picture, QString> DiskBankDocuments::loadPicture(const QString& path) const {
    return banks::readBankBytes(path).and_then(banks::preparePicture);
}

} // namespace triada::editing
