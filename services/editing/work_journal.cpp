#include "services/editing/work_journal.h"

#include "services/banks/limits.h"
#include "services/common/atomic_file.h"

#include <QDataStream>
#include <QDir>
#include <QUuid>

#include <algorithm>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace triada::trivia {
namespace {

constexpr quint32 journalMark = 0x54524A4C; // "TRJL"
constexpr quint32 journalVersion = 1;
constexpr auto streamVersion = QDataStream::Qt_6_4;
// Typing beside a picture logs the picture again and again, so a log that has grown by this much is started anew.
constexpr qint64 logSlack = 16 * banks::mebibyte;

// `count` questions with consecutive numbers.
using NumberRun = std::pair<qint32, qint32>;

struct JournalHeader {
    quint32 mark = journalMark;
    quint32 version = journalVersion;
    QString bankName;
    QString documentPath;
    FileHabits habits;
};

template <class... Values>
QByteArray packed(const Values&... values) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(streamVersion);
    (stream << ... << values);
    return bytes;
}

template <class... Values>
bool unpack(QDataStream& stream, Values&... values) {
    stream.setVersion(streamVersion);
    return (stream >> ... >> values).status() == QDataStream::Ok;
}

// Nothing for a newer version, which is left for the program that wrote it.
std::optional<JournalHeader> readHeader(QDataStream& log) {
    JournalHeader header;
    const bool known =
        unpack(log, header.mark, header.version) && header.mark == journalMark && header.version == journalVersion &&
        unpack(log, header.bankName, header.documentPath, header.habits.byteOrderMark, header.habits.windowsLineEnds);
    return known ? std::optional(header) : std::nullopt;
}

// An open editor holds its file locked, and Qt never takes such a file for stale, however old.
bool claim(QLockFile& lock) {
    lock.setStaleLockTime(1);
    return lock.isLocked() || lock.tryLock();
}

// Against a power cut. A disk that cannot be told to do so still guards against a crash, so a failure is no error.
void forceOntoDisk(const QFile& file) {
#ifdef Q_OS_WIN
    _commit(file.handle());
#else
    fsync(file.handle());
#endif
}

// Half-written temporary files too.
void removeFilesOf(const QString& stem) {
    QFile::remove(stem + ".log");
    const QFileInfo place(stem);
    for (const QFileInfo& file : place.dir().entryInfoList({place.fileName() + ".*"}, QDir::Files)) {
        if (file.suffix() != u"lock") {
            QFile::remove(file.filePath());
        }
    }
}

bool isAsOpened(const Provenance& provenance) {
    return provenance.source >= 0 && !provenance.edited && !provenance.moved && !provenance.copy;
}

QByteArray recordOf(const BankEntry& entry) {
    const Provenance& from = entry.provenance;
    const bool written = from.source < 0 || from.edited;
    const QByteArray question = written ? editing::QuestionText::write(elementOf(entry)) : QByteArray();
    return packed(from.source, from.edited, from.moved, from.copy, from.settled, question);
}

// Plays a log's frames over the bank as it was opened.
class JournalReplay {
public:
    explicit JournalReplay(OpenedBank opened)
        : bank_(std::move(opened)), original_(std::exchange(bank_.contents.entries, {})) {}

    bool take(const QByteArray& frame) {
        QDataStream stream(frame);
        QByteArrayList records;
        QList<NumberRun> runs;
        QString title;
        BankOrigin origin;
        if (!unpack(stream, records, runs, title, origin.file.path, origin.file.digest, origin.protection,
                    origin.format)) {
            return false;
        }
        const qint64 known = std::ssize(original_) + records_.size() + records.size();
        const auto exists = [known](const NumberRun& run) {
            return run.first >= 0 && run.first + qint64{run.second} <= known;
        };
        if (!std::ranges::all_of(runs, exists)) {
            return false;
        }
        records_ += records;
        runs_ = runs;
        bank_.contents.title = title.toStdString();
        bank_.origin = origin;
        return true;
    }

    OpenedBank finish() {
        for (const auto& [first, count] : std::as_const(runs_)) {
            for (qint32 number = first; number < first + count; ++number) {
                const qsizetype logged = number - std::ssize(original_);
                bank_.contents.entries.push_back(logged < 0 ? original_[number] : entryOf(records_[logged]));
            }
        }
        return std::move(bank_);
    }

private:
    EntryPtr entryOf(const QByteArray& record) {
        QDataStream stream(record);
        Provenance from;
        QByteArray question;
        unpack(stream, from.source, from.edited, from.moved, from.copy, from.settled, question);
        if (from.source < 0 || from.source >= std::ssize(original_)) {
            banks::QuestionReading reading = questions_.read(question);
            return makeEntry(std::move(reading.draft), {.edited = from.edited}, std::move(reading.faults));
        }
        BankEntry entry = *original_[from.source];
        entry.provenance = from;
        return from.edited ? bank_.document->rewritten(entry, questions_.read(question).draft)
                           : std::make_shared<const BankEntry>(std::move(entry));
    }

    OpenedBank bank_;
    std::vector<EntryPtr> original_;
    QByteArrayList records_;
    QList<NumberRun> runs_;
    editing::QuestionText questions_{{}, {}, banks::Passages({})};
};

} // namespace

std::vector<UnsavedWork> findUnsavedWork(const QString& folder) {
    QStringList stems;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"bank-*"}, QDir::Files)) {
        stems << file.dir().filePath(file.baseName());
    }
    stems.removeDuplicates();
    std::vector<UnsavedWork> found;
    for (const QString& stem : std::as_const(stems)) {
        QLockFile lock(stem + ".lock");
        QFile log(stem + ".log");
        QDataStream stream(&log);
        if (!claim(lock)) {
            continue;
        }
        if (!log.exists()) {
            removeFilesOf(stem);
        } else if (const auto header = log.open(QIODevice::ReadOnly) ? readHeader(stream) : std::nullopt) {
            found.push_back({stem, header->bankName, log.fileTime(QFile::FileModificationTime)});
        }
    }
    std::ranges::sort(found, std::greater(), &UnsavedWork::lastChange);
    return found;
}

void discardUnsavedWork(const UnsavedWork& work) {
    if (QLockFile lock(work.stem + ".lock"); claim(lock)) {
        removeFilesOf(work.stem);
    }
}

WorkJournal::WorkJournal(QString stem) : stem_(std::move(stem)), lock_(stem_ + ".lock") {}

QString WorkJournal::newStemIn(const QString& folder) {
    return QDir(folder).filePath("bank-" + QUuid::createUuid().toString(QUuid::Id128));
}

tl::expected<OpenedBank, QString> WorkJournal::recover(const ProgressReport& progress, const CancelToken& cancel) {
    const std::scoped_lock guard(mutex_);
    QFile log(stem_ + ".log");
    if (!claim(lock_) || !log.open(QIODevice::ReadOnly)) {
        return tl::unexpected(tr("Another copy of Triada has already recovered these changes."));
    }
    QDataStream stream(&log);
    const auto header = readHeader(stream);
    QFile text(stem_ + ".xml");
    auto opened = header && text.open(QIODevice::ReadOnly)
                      ? openText(text.readAll(), header->habits, {header->documentPath, {}, progress, cancel})
                      : std::nullopt;
    const auto damaged = [&] {
        return tl::unexpected(
            tr("The changes cannot be recovered: %1 is damaged.").arg(QDir::toNativeSeparators(stem_)));
    };
    if (!opened) {
        return damaged();
    }
    const DocumentPtr document = opened->document;
    JournalReplay replay(std::move(*opened));
    QByteArray frame;
    quint16 checksum = 0;
    bool anyFrame = false;
    while (unpack(stream, frame, checksum) && checksum == qChecksum(frame) && replay.take(frame)) {
        anyFrame = true;
    }
    if (!anyFrame) {
        return damaged();
    }
    document_ = document;
    return replay.finish();
}

WorkJournal::Outcome WorkJournal::record(const std::optional<OpenedBank>& unsaved) {
    const std::scoped_lock guard(mutex_);
    if (closed_) {
        return {};
    }
    const Outcome outcome = unsaved ? write(*unsaved) : Outcome();
    if (!unsaved) {
        QFile::remove(stem_ + ".log"); // The text stays for the next change: it may be big.
    }
    if (!unsaved || !outcome) {
        logBytes_ = 0;
    }
    return outcome;
}

void WorkJournal::close(const std::optional<OpenedBank>& unsaved) {
    const std::scoped_lock guard(mutex_);
    if (unsaved) {
        std::ignore = record(unsaved); // There is nobody left to tell.
    } else if (lock_.isLocked()) {
        removeFilesOf(stem_);
    }
    closed_ = true;
    lock_.unlock();
}

WorkJournal::Outcome WorkJournal::write(const OpenedBank& bank) {
    if (!QDir().mkpath(QFileInfo(stem_).path()) || !claim(lock_)) {
        return tl::unexpected(tr("%1 cannot be written.").arg(QDir::toNativeSeparators(QFileInfo(stem_).path())));
    }
    if (bank.document != document_) {
        QFile::remove(stem_ + ".log"); // It would be played over the wrong text.
        logBytes_ = 0;
        if (Outcome written = writeFileAtomically(stem_ + ".xml", bank.document->source().text()); !written) {
            return written;
        }
        document_ = bank.document;
    }
    const QString& path = bank.origin.file.path;
    const QString name = path.isEmpty() ? QString::fromStdString(bank.contents.title) : QFileInfo(path).fileName();
    if (logBytes_ > 0 && logBytes_ < 2 * bytesAtStart_ + logSlack && name == bankName_) {
        const QByteArray frame = frameOf(bank);
        logBytes_ += frame.size();
        return append(frame);
    }
    numbers_.clear();
    bankName_ = name;
    const FileHabits habits = document_->habits();
    const QByteArray start =
        packed(journalMark, journalVersion, name, document_->path(), habits.byteOrderMark, habits.windowsLineEnds) +
        frameOf(bank);
    logBytes_ = bytesAtStart_ = start.size();
    // Appending nothing forces the file's new name onto the disk too.
    return writeFileAtomically(stem_ + ".log", start).and_then([this] { return append({}); });
}

QByteArray WorkJournal::frameOf(const OpenedBank& bank) {
    QByteArrayList records;
    QList<NumberRun> runs;
    for (const EntryPtr& entry : bank.contents.entries) {
        qint32 number = entry->provenance.source;
        if (!isAsOpened(entry->provenance)) {
            const auto next = static_cast<qint32>(document_->source().questionCount() + numbers_.size());
            const auto [known, isNew] = numbers_.try_emplace(entry, next);
            number = known->second;
            if (isNew) {
                records << recordOf(*entry);
            }
        }
        if (runs.empty() || runs.back().first + runs.back().second != number) {
            runs.emplace_back(number, 0);
        }
        ++runs.back().second;
    }
    const BankOrigin& origin = bank.origin;
    const QByteArray frame = packed(records, runs, QString::fromStdString(bank.contents.title), origin.file.path,
                                    origin.file.digest, origin.protection, origin.format);
    return packed(frame, qChecksum(frame));
}

WorkJournal::Outcome WorkJournal::append(const QByteArray& frame) const {
    QFile log(stem_ + ".log");
    if (!log.open(QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered) ||
        log.write(frame) != frame.size()) {
        return tl::unexpected(log.errorString());
    }
    forceOntoDisk(log);
    return {};
}

} // namespace triada::trivia
