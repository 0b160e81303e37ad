#include "services/classroom/class_archive.h"

#include "services/classroom/class_json.h"
#include "services/classroom/journal.h"

#include <QJsonDocument>

#include <algorithm>

namespace triada::classroom {
namespace {

// An answer given as the phone's countdown ends is still on its way when ours does.
constexpr Millis networkAllowance{500};

} // namespace

ClassArchive::ClassArchive(const QString& folder, Clock& clock, store::Database::Report report)
    : folder_(folder),
      clock_(clock),
      database_(store::progressFile(folder), store::progressSchema(), std::move(report)) {}

std::shared_ptr<Classroom> ClassArchive::create(ClassPlan plan) {
    Q_ASSERT(!plan.setup.questions.empty() && std::ssize(plan.setup.questions) <= maxQuestions);
    plan.setup.settings.lateAllowance = plan.showOfHands ? Millis(0) : networkAllowance;
    ClassDetails details{.title = plan.title,
                         .created = clock_.dateTime(),
                         .listName = plan.listName,
                         .roster = plan.roster,
                         .startAt = plan.startAt,
                         .scale = lastScale()};
    database_.read("PRAGMA wal_checkpoint(PASSIVE)"); // Now, while nobody is waiting: see track().
    auto journal = plan.showOfHands ? nullptr : std::make_unique<Journal>(database_, folder_);
    return track(std::make_shared<Classroom>(std::move(details), quiz::Quiz(std::move(plan.setup), clock_.now()),
                                             std::move(journal), clock_));
}

tl::expected<std::shared_ptr<Classroom>, QString> ClassArchive::open(ClassId id) {
    if (auto classroom = openHere(id)) {
        return classroom;
    }
    auto journal = std::make_unique<Journal>(database_, folder_);
    if (!journal->lock(id)) {
        return tl::unexpected(openElsewhere());
    }
    return journal->read(id).map([&](StoredClass stored) {
        return track(std::make_shared<Classroom>(
            std::move(stored.details), quiz::Quiz(std::move(stored.record), clock_.now()), std::move(journal), clock_));
    });
}

tl::expected<StoredClass, QString> ClassArchive::read(ClassId id) {
    return Journal(database_, folder_).read(id);
}

std::vector<ClassSummary> ClassArchive::classes() {
    std::vector<ClassSummary> found;
    for (const QVariantList& row :
         database_.read("SELECT id, title, list, created, questions, pupils, ended FROM class ORDER BY id DESC")) {
        found.push_back({.id = static_cast<ClassId>(row[0].toInt()),
                         .title = row[1].toString(),
                         .listName = row[2].toString(),
                         .created = QDateTime::fromMSecsSinceEpoch(row[3].toLongLong()),
                         .questions = row[4].toInt(),
                         .pupils = row[5].toInt(),
                         .ended = row[6].toBool()});
    }
    return found;
}

std::vector<ClassSummary> ClassArchive::resumable() {
    std::vector<ClassSummary> found = classes();
    std::erase_if(found, [this](const ClassSummary& each) {
        return each.ended || each.pupils == 0 || openHere(each.id) || !Journal(database_, folder_).lock(each.id);
    });
    return found;
}

tl::expected<void, QString> ClassArchive::remove(ClassId id) {
    Journal journal(database_, folder_);
    if (!openHere(id) && !journal.lock(id)) {
        return tl::unexpected(openElsewhere());
    }
    if (!journal.erase(id)) {
        return tl::unexpected(tr("The class could not be deleted, because the database cannot be written to."));
    }
    if (!database_.scrub()) {
        return tl::unexpected(tr("The class is deleted, but traces of it may be left in the database file, which is "
                                 "in use elsewhere or on a full disk. The next deletion will wipe them."));
    }
    return {};
}

std::vector<ClassList> ClassArchive::classLists() {
    std::vector<ClassList> lists;
    for (const QVariantList& row : database_.read("SELECT name, pupils FROM class_list ORDER BY name COLLATE NOCASE")) {
        lists.push_back({row[0].toString(), row[1].toString().split('\n', Qt::SkipEmptyParts)});
    }
    return lists;
}

bool ClassArchive::keepClassList(const ClassList& list) {
    return database_.write([&] {
        database_.run("REPLACE INTO class_list VALUES (coalesce(?, ''), ?)", {list.name, list.pupils.join('\n')});
    });
}

bool ClassArchive::removeClassList(const QString& name) {
    return database_.write([&] { database_.run("DELETE FROM class_list WHERE name = coalesce(?, '')", {name}); }) &&
           database_.scrub();
}

QString ClassArchive::openElsewhere() {
    return tr("That class is open in another copy of Triada. Close it there first.");
}

// A teacher marks every class on the same scale.
quiz::Scale ClassArchive::lastScale() {
    ClassDetails last;
    quiz::Setup ignored;
    const store::Database::Rows rows = database_.read("SELECT setup FROM class ORDER BY id DESC LIMIT 1");
    const bool read =
        !rows.empty() && readSetup(QJsonDocument::fromJson(rows[0][0].toByteArray()).object(), last, ignored);
    return read ? last.scale : quiz::Scale();
}

std::shared_ptr<Classroom> ClassArchive::openHere(ClassId id) const {
    for (const std::weak_ptr<Classroom>& each : open_) {
        if (auto classroom = each.lock(); classroom && classroom->details().id == id) {
            return classroom;
        }
    }
    return nullptr;
}

std::shared_ptr<Classroom> ClassArchive::track(std::shared_ptr<Classroom> classroom) {
    // A commit only appends to the write-ahead log. Emptying the log waits for the disk, so no answer may set that off.
    database_.read("PRAGMA wal_autocheckpoint = 0");
    std::erase_if(open_, [](const std::weak_ptr<Classroom>& each) { return each.expired(); });
    open_.push_back(classroom);
    return classroom;
}

} // namespace triada::classroom
