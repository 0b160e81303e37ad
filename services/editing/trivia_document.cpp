#include "services/editing/trivia_document.h"

#include "services/banks/disk.h"
#include "services/banks/limits.h"
#include "services/banks/text/decoding.h"
#include "services/banks/xml/xml_reader.h"
#include "services/common/atomic_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace triada::editing {
namespace {

constexpr char utf8Mark[] = "\xEF\xBB\xBF";

tl::unexpected<trivia::SaveError> notSaved(const QString& cause) {
    return tl::unexpected(trivia::SaveError{.cause = cause});
}

Rewrite reachOf(const trivia::Provenance& provenance) {
    return provenance.settled ? Rewrite::Everything : Rewrite::Changes;
}

void declareUtf8(QByteArray& text) {
    constexpr qsizetype reach = 1024;
    static const QRegularExpression otherEncoding(R"(^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-8["'])([^"'>]*))",
                                                  QRegularExpression::CaseInsensitiveOption);
    if (const auto match = otherEncoding.match(QString::fromLatin1(text.left(reach))); match.hasMatch()) {
        text.replace(match.capturedStart(1), match.capturedLength(1), "UTF-8");
    }
}

std::optional<trivia::SaveError> objectionToReplacing(const trivia::FileVersion& target) {
    if (!QFileInfo::exists(target.path)) {
        return std::nullopt;
    }
    const auto bytes = banks::readBankBytes(target.path);
    if (!bytes) {
        return trivia::SaveError{.cause = bytes.error()};
    }
    const QByteArray text = banks::decodeText(*bytes).utf8;
    if (!text.trimmed().isEmpty() && banks::readProlog(text).rootName != u"trivia") {
        return trivia::SaveError{
            .cause = TriviaDocument::tr("%1 is in another format, and is never replaced. Choose another name.")
                         .arg(QFileInfo(target.path).fileName())};
    }
    if (!target.digest.isEmpty() && digestOfBytes(*bytes) != target.digest) {
        return trivia::SaveError{true, TriviaDocument::tr("Another program has changed the file.")};
    }
    return std::nullopt;
}

} // namespace

FileHabits FileHabits::of(const QByteArray& bytes) {
    // Counted apart, so that it holds for UTF-16 too.
    const qsizetype lineFeeds = bytes.count('\n');
    return {QStringConverter::encodingForData(bytes).has_value(), lineFeeds > 0 && 2 * bytes.count('\r') > lineFeeds};
}

TriviaDocument::TriviaDocument(const QByteArray& utf8, std::string title, QString path, FileHabits habits)
    : source_(utf8, std::move(title)), path_(std::move(path)), habits_(habits) {}

QStringList TriviaDocument::sourceFaults(const trivia::Draft& draft, const trivia::Provenance& provenance) const {
    if (provenance.source < 0) {
        return {};
    }
    QuestionText questions(source_.prolog(), path_);
    return questions.read(questions.rewrite(source_.question(provenance.source), draft, reachOf(provenance))).faults;
}

trivia::SaveResult TriviaDocument::save(const trivia::BankContents& contents, const trivia::FileVersion& target) const {
    if (std::ssize(contents.entries) > banks::maxQuestions) {
        return notSaved(banks::Causes::tooManyQuestions());
    }
    // What could not be opened again must not replace what can.
    const QByteArray text = textOf(contents, target.path);
    if (const auto refusal = banks::XmlReader(text).finish()) {
        return notSaved(refusal->cause);
    }
    const QByteArray bytes = encode(text);
    if (bytes.size() > banks::maxFileBytes) {
        return notSaved(banks::Causes::fileTooLarge());
    }
    if (const auto objection = objectionToReplacing(target)) {
        return tl::unexpected(*objection);
    }
    if (const auto written = writeFileAtomically(target.path, bytes); !written) {
        return notSaved(tr("The file cannot be written: %1").arg(written.error()));
    }
    return trivia::FileVersion{target.path, digestOfBytes(bytes)};
}

QByteArray TriviaDocument::textOf(const trivia::BankContents& contents, const QString& path) const {
    QuestionText questions(source_.prolog(), path);
    // Seen from another folder a linked picture is missing, and so is rewritten: embedded.
    const bool elsewhere = QFileInfo(path).absolutePath() != QFileInfo(path_).absolutePath();
    const auto write = [&](const trivia::BankEntry& entry, const Indents& indents) {
        if (entry.provenance.source < 0) {
            return QuestionText::write(entry.draft, indents);
        }
        const std::string_view source = source_.question(entry.provenance.source);
        const bool touched = entry.provenance.edited || (elsewhere && !entry.draft.prompt.picture.empty());
        return touched ? questions.rewrite(source, entry.draft, reachOf(entry.provenance)) : std::string(source);
    };
    return QByteArray::fromStdString(source_.with(contents, write));
}

QByteArray TriviaDocument::encode(QByteArray utf8) const {
    declareUtf8(utf8);
    if (habits_.windowsLineEnds) {
        utf8.replace("\n", "\r\n");
    }
    return habits_.byteOrderMark ? utf8Mark + utf8 : utf8;
}

QByteArray digestOfBytes(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5); // It tells versions apart, and guards no secret.
}

} // namespace triada::editing
