#include "services/classroom/journal.h"

#include "services/banks/formats.h"
#include "services/banks/trivia/trivia_xml.h"
#include "services/classroom/class_json.h"
#include "services/common/json.h"

#include <QJsonDocument>

namespace triada::classroom {

Journal::Journal(store::Database& database, QString folder) : database_(database), folder_(std::move(folder)) {}

bool Journal::lock(ClassId id) {
    if (folder_.isEmpty()) {
        return true;
    }
    // A live copy holds its file open and locked, and Qt never takes such a file for stale, however old.
    lock_ = std::make_unique<QLockFile>(QString("%1/class-%2.lock").arg(folder_).arg(static_cast<int>(id)));
    lock_->setStaleLockTime(1);
    return lock_->tryLock() || lock_->error() != QLockFile::LockFailedError;
}

void Journal::add(std::vector<quiz::Event> events) {
    for (quiz::Event& event : events) {
        events_.append(QJsonValue(eventToJson(std::move(event))));
    }
}

bool Journal::write(ClassDetails& details, const quiz::Record& record) {
    const bool isNew = details.id == ClassId{};
    if (!isNew && events_.isEmpty() && tokens_.empty() && !setupChanged_) {
        return true;
    }
    int id = static_cast<int>(details.id);
    // Rows are added by selecting their class, so that none is added to a class that has been deleted.
    const bool written = database_.write([&] {
        id = isNew ? static_cast<int>(insertClass(details, record)) : id;
        if (setupChanged_) {
            database_.run("UPDATE class SET setup = ? WHERE id = ?",
                          {QString::fromUtf8(compactJson(setupToJson(details, record.setup()))), id});
        }
        for (const quiz::PlayerId pupil : tokens_) {
            database_.run("REPLACE INTO class_token SELECT id, ?, ? FROM class WHERE id = ?",
                          {indexOf(pupil), QString::fromStdString(details.tokens.at(pupil)), id});
        }
        if (!events_.isEmpty()) {
            database_.run("INSERT INTO class_batch (class, events) SELECT id, ? FROM class WHERE id = ?",
                          {QString::fromUtf8(compactJson(events_)), id});
            database_.run("UPDATE class SET pupils = ?, ended = ? WHERE id = ?",
                          {record.playerCount(), record.stage() == quiz::Stage::Ended, id});
        }
    });
    if (!written) {
        return false;
    }
    details.id = static_cast<ClassId>(id);
    if (isNew) {
        std::ignore = lock(details.id); // Nobody else knows of it yet.
    }
    events_ = {};
    tokens_.clear();
    setupChanged_ = false;
    return true;
}

ClassId Journal::insertClass(const ClassDetails& details, const quiz::Record& record) {
    database_.run(
        "INSERT INTO class (title, list, created, questions, pupils, ended, setup) VALUES (?, ?, ?, ?, 0, 0, ?)",
        {details.title, details.listName, details.created.toMSecsSinceEpoch(), record.questionCount(),
         QString::fromUtf8(compactJson(setupToJson(details, record.setup())))});
    const store::Database::Rows inserted = database_.run("SELECT last_insert_rowid()");
    const int id = inserted.empty() ? 0 : inserted.front().front().toInt();
    // Each is a file of its own, so that however many pictures there are, none is past the limits of reading.
    for (int place = 0; place < record.questionCount(); ++place) {
        const trivia::Bank bank{.questions = {record.setup().questions[place]}};
        database_.run("INSERT INTO class_question VALUES (?, ?, ?)", {id, place, banks::writeTriviaXml(bank).bytes});
    }
    return static_cast<ClassId>(id);
}

tl::expected<StoredClass, QString> Journal::read(ClassId id) const {
    const int number = static_cast<int>(id);
    const auto rows = database_.read("SELECT title, list, created, questions, setup FROM class WHERE id = ?", {number});
    if (rows.empty()) {
        return tl::unexpected(tr("There is no class %1.").arg(number));
    }
    const QVariantList& row = rows.front();
    const QJsonObject json = QJsonDocument::fromJson(row[4].toByteArray()).object();
    if (json.value("version").toInt() > classFormatVersion) {
        return tl::unexpected(tr("Class %1 was stored by a newer Triada, and needs that to open.").arg(number));
    }
    const auto damaged = tl::unexpected(tr("Class %1 is damaged, and cannot be read.").arg(number));
    ClassDetails details{.id = id,
                         .title = row[0].toString(),
                         .created = QDateTime::fromMSecsSinceEpoch(row[2].toLongLong()),
                         .listName = row[1].toString()};
    quiz::Setup setup{.questions = readQuestions(id)};
    if (!readSetup(json, details, setup) || setup.questions.empty() || std::ssize(setup.questions) != row[3].toInt()) {
        return damaged;
    }
    quiz::Record record(std::move(setup));
    if (!replay(id, record)) {
        return damaged;
    }
    for (const QVariantList& token : database_.read("SELECT pupil, token FROM class_token WHERE class = ?", {number})) {
        if (const auto pupil = static_cast<quiz::PlayerId>(token[0].toInt()); record.has(pupil)) {
            details.tokens[pupil] = token[1].toString().toStdString();
        }
    }
    return StoredClass{std::move(details), std::move(record)};
}

std::vector<trivia::QuestionPtr> Journal::readQuestions(ClassId id) const {
    std::vector<trivia::QuestionPtr> questions;
    for (const QVariantList& row :
         database_.read("SELECT xml FROM class_question WHERE class = ? ORDER BY place", {static_cast<int>(id)})) {
        const trivia::LoadResult result = banks::readBank(row[0].toByteArray());
        if (const auto* loaded = std::get_if<trivia::LoadedBank>(&result)) {
            questions.push_back(loaded->bank->questions.front());
        }
    }
    return questions;
}

bool Journal::replay(ClassId id, quiz::Record& record) const {
    for (const QVariantList& row :
         database_.read("SELECT events FROM class_batch WHERE class = ? ORDER BY id", {static_cast<int>(id)})) {
        const QJsonArray batch = QJsonDocument::fromJson(row[0].toByteArray()).array();
        const bool applied = std::all_of(batch.begin(), batch.end(), [&](const QJsonValue& json) {
            const auto event = eventFromJson(json.toArray());
            return event && record.apply(*event);
        });
        if (batch.isEmpty() || !applied) {
            return false;
        }
    }
    return true;
}

bool Journal::erase(ClassId id) {
    return database_.write([&] {
        for (const char* table : {"class_batch", "class_question", "class_token"}) {
            database_.run(QString("DELETE FROM %1 WHERE class = ?").arg(table), {static_cast<int>(id)});
        }
        database_.run("DELETE FROM class WHERE id = ?", {static_cast<int>(id)});
    });
}

} // namespace triada::classroom
