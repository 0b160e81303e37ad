#pragma once

#include "services/classroom/classroom.h"
#include "services/store/database.h"

namespace triada::classroom {

struct ClassList {
    QString name;
    QStringList pupils;
};

// The stored classes and class lists. It must outlive its Classrooms. Errors are translated sentences.
class ClassArchive {
    Q_DECLARE_TR_FUNCTIONS(ClassArchive)

public:
    // The folder is that of the players' progress. An empty one keeps everything in memory.
    ClassArchive(const QString& folder, Clock& clock, store::Database::Report report);

    // It has the scale of the class before. One that nobody joins is deleted with its Classroom.
    [[nodiscard]] std::shared_ptr<Classroom> create(ClassPlan plan);
    // To resume a class or to correct it. A class that is open already gives the same Classroom. It fails if another
    // copy of the program has it open.
    [[nodiscard]] tl::expected<std::shared_ptr<Classroom>, QString> open(ClassId id);
    // As it stands, even while it is being played elsewhere.
    [[nodiscard]] tl::expected<StoredClass, QString> read(ClassId id);

    // Newest first.
    [[nodiscard]] std::vector<ClassSummary> classes();
    // The classes that have pupils, have not ended, and are not open here or elsewhere.
    [[nodiscard]] std::vector<ClassSummary> resumable();
    // For good: nothing of it stays in the database or its log. If it is open here, nothing more of it is stored.
    [[nodiscard]] tl::expected<void, QString> remove(ClassId id);

    // By name.
    [[nodiscard]] std::vector<ClassList> classLists();
    // Replaces the list of the same name.
    bool keepClassList(const ClassList& list);
    // For good. Stored classes keep their own copies.
    bool removeClassList(const QString& name);

private:
    [[nodiscard]] static QString openElsewhere();
    [[nodiscard]] quiz::Scale lastScale();
    [[nodiscard]] std::shared_ptr<Classroom> openHere(ClassId id) const;
    std::shared_ptr<Classroom> track(std::shared_ptr<Classroom> classroom);

    QString folder_;
    Clock& clock_;
    store::Database database_;
    std::vector<std::weak_ptr<Classroom>> open_;
};

} // namespace triada::classroom
