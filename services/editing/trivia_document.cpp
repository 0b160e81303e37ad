#include "services/editing/trivia_document.h"

#include "services/banks/disk.h"
#include "services/banks/limits.h"
#include "services/banks/text/decoding.h"
#include "services/banks/text/words.h"
#include "services/banks/xml/xml_reader.h"
#include "services/common/atomic_file.h"
#include "services/editing/shared_passages.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include <future>

namespace triada::trivia {
namespace {

constexpr char utf8Mark[] = "\xEF\xBB\xBF";

tl::unexpected<SaveError> notSaved(const QString& cause) {
    return tl::unexpected(SaveError{.cause = cause});
}

editing::SourceFaults fateOfFaults(const Provenance& provenance) {
    return provenance.settled ? editing::SourceFaults::Drop : editing::SourceFaults::Keep;
}

void declareUtf8(QByteArray& text) {
    constexpr qsizetype reach = 1024;
    static const QRegularExpression otherEncoding(R"(^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-8["'])([^"'>]*))",
                                                  QRegularExpression::CaseInsensitiveOption);
    if (const auto match = otherEncoding.match(QString::fromLatin1(text.left(reach))); match.hasMatch()) {
        text.replace(match.capturedStart(1), match.capturedLength(1), "UTF-8");
    }
}

std::optional<SaveError> objectionToReplacing(const FileVersion& target) {
    if (!QFileInfo::exists(target.path)) {
        return std::nullopt;
    }
    const auto bytes = banks::readBankBytes(target.path);
    if (!bytes) {
        return SaveError{.cause = bytes.error()};
    }
    const QByteArray text = banks::decodeText(*bytes).utf8;
    if (!text.trimmed().isEmpty() && banks::readProlog(text).rootName != u"trivia") {
        return SaveError{.cause =
                             TriviaDocument::tr("%1 is in another format, and is never replaced. Choose another name.")
                                 .arg(QFileInfo(target.path).fileName())};
    }
    if (!target.digest.isEmpty() && FileVersion::of(target.path, *bytes).digest != target.digest) {
        return SaveError{true, TriviaDocument::tr("Another program has changed the file.")};
    }
    return std::nullopt;
}

} // namespace

FileVersion FileVersion::of(const QString& path, const QByteArray& bytes) {
    return {path, QCryptographicHash::hash(bytes, QCryptographicHash::Md5)}; // It guards no secret.
}

FileHabits FileHabits::of(const QByteArray& bytes) {
    // Counted apart, so that it holds for UTF-16 too.
    const qsizetype lineFeeds = bytes.count('\n');
    return {QStringConverter::encodingForData(bytes).has_value(), lineFeeds > 0 && 2 * bytes.count('\r') > lineFeeds};
}

TriviaDocument::TriviaDocument(QByteArray utf8, QString path, FileHabits habits, banks::Passages passages)
    : source_(std::move(utf8)), path_(std::move(path)), habits_(habits), passages_(std::move(passages)) {
    if (banks::XmlReader xml(source_.text()); xml.enterChild()) {
        title_ = banks::coreText(xml.startTag().attribute(u"title"));
        version_ = xml.startTag().attribute(u"version").toDouble() < 2 ? 1 : 2;
    }
}

EntryPtr TriviaDocument::rewritten(const BankEntry& entry, Draft draft) const {
    Provenance provenance = entry.provenance;
    provenance.edited = true;
    QStringList faults = provenance.settled ? QStringList() : entry.sourceFaults;
    if (provenance.source >= 0 && !entry.sourceFaults.isEmpty()) {
        editing::QuestionText questions(source_.prolog(), path_, passages_);
        const QByteArray source = source_.question(provenance.source);
        faults = questions.read(questions.rewrite(source, draft, fateOfFaults(provenance))).faults;
    }
    return makeEntry(std::move(draft), provenance, std::move(faults));
}

SaveResult TriviaDocument::save(const BankContents& contents, const FileVersion& target) const {
    if (std::ssize(contents.entries) > banks::maxQuestions) {
        return notSaved(banks::Causes::tooManyQuestions());
    }
    const QByteArray text = textOf(contents, target.path);
    // What could not be opened again must not replace what can. Reading it back is most of a save, so the other
    // checks go on meanwhile.
    auto readBack = std::async(std::launch::async, [&text] { return banks::XmlReader(text).finish(); });
    const QByteArray bytes = encode(text);
    FileVersion version = FileVersion::of(target.path, bytes);
    const auto objection = objectionToReplacing(target);
    if (const auto refusal = readBack.get()) {
        return notSaved(refusal->cause);
    }
    if (bytes.size() > banks::maxFileBytes) {
        return notSaved(banks::Causes::fileTooLarge());
    }
    if (objection) {
        return tl::unexpected(*objection);
    }
    if (const auto written = writeFileAtomically(target.path, bytes); !written) {
        return notSaved(tr("The file cannot be written: %1").arg(written.error()));
    }
    return version;
}

QByteArray TriviaDocument::textOf(const BankContents& contents, const QString& path) const {
    // Seen from another folder a linked picture is missing, and so is rewritten: embedded.
    const bool elsewhere = !path_.isEmpty() && QFileInfo(path).absolutePath() != QFileInfo(path_).absolutePath();
    editing::QuestionText questions(source_.prolog(), path, elsewhere ? banks::Passages(source_.text()) : passages_);
    editing::SharedPassages passages(passages_.found(), questions, contents.entries);
    const auto fromSource = [&](const BankEntry& entry) {
        QByteArray source = source_.question(entry.provenance.source);
        const Passage& passage = entry.draft.prompt.passage;
        if (!entry.provenance.edited && (!elsewhere || (passage.empty() && !source.toLower().contains("src")))) {
            return source;
        }
        // A new passage is named rather than written in, since other questions may share it.
        Draft draft = entry.draft;
        draft.prompt.passage = passage.empty() ? passage : questions.read(source).draft.prompt.passage;
        source = questions.rewrite(source, draft, fateOfFaults(entry.provenance));
        return draft.prompt.passage == passage ? source : questions.withPassage(source, passages.idOf(passage));
    };
    const auto write = [&](const BankEntry& entry, const editing::Indents& indents) {
        const QByteArray question =
            entry.provenance.source >= 0
                ? fromSource(entry)
                : editing::QuestionText::write(elementOf(entry, passages.idOf(entry.draft.prompt.passage)), indents);
        const QByteArray passage = passages.takeNewElement();
        return passage.isEmpty() ? question : passage + indents.question + question;
    };
    return source_.with(contents.entries, rootChanges(contents), passages.unused(), write);
}

// The version rises when a question that was written needs it to, and falls when none that is left does.
editing::SourceText::Attributes TriviaDocument::rootChanges(const BankContents& contents) const {
    int needed = 1;
    bool changed = contents.entries.size() != source_.questionCount();
    for (const EntryPtr& entry : contents.entries) {
        const bool isNew = entry->provenance.source < 0;
        changed = changed || isNew || entry->provenance.edited;
        if (!entry->sourceFaults.isEmpty() && (isNew || version_ > 1)) {
            needed = banks::newestTriviaXmlVersion; // For the mark of an import, or for what was not understood.
        } else if (isNew || entry->provenance.edited || version_ > 1) {
            needed = std::max(needed, banks::versionNeededBy(entry->draft));
        }
    }
    editing::SourceText::Attributes changes;
    if (changed && needed != version_) {
        changes["version"] = QString::number(needed);
    }
    if (contents.title != title_) {
        changes["title"] = banks::withoutControls(banks::qtText(contents.title));
    }
    return changes;
}

QByteArray TriviaDocument::encode(QByteArray utf8) const {
    declareUtf8(utf8);
    if (habits_.windowsLineEnds) {
        utf8.replace("\n", "\r\n");
    }
    return habits_.byteOrderMark ? utf8Mark + utf8 : utf8;
}

} // namespace triada::trivia
