#pragma once

#include "services/classroom/class_plan.h"
#include "services/store/database.h"

#include <QJsonArray>
#include <QLockFile>

#include <tl/expected.hpp>

#include <memory>

namespace triada::classroom {

// One class's rows in the database: its set-up, its own copy of the questions, the pupils' tokens, and its events, in
// batches that are only ever appended. Only the copy of the program that holds the class's lock writes them.
class Journal {
    Q_DECLARE_TR_FUNCTIONS(Journal)

public:
    // For a new class, which gets its id at the first write. The folder is for the lock, and empty for none.
    Journal(store::Database& database, QString folder);

    // For a class that is stored already. False if another copy of the program holds it.
    [[nodiscard]] bool lock(ClassId id);

    // These wait for write().
    void add(std::vector<quiz::Event> events);
    void addToken(quiz::PlayerId pupil) { tokens_.insert(pupil); }
    void addSetup() { setupChanged_ = true; }

    // All that is waiting, in one transaction. After a failure it is still waiting.
    bool write(ClassDetails& details, const quiz::Record& record);

    [[nodiscard]] tl::expected<StoredClass, QString> read(ClassId id) const;
    bool erase(ClassId id);

private:
    [[nodiscard]] ClassId insertClass(const ClassDetails& details, const quiz::Record& record);
    [[nodiscard]] std::vector<trivia::QuestionPtr> readQuestions(ClassId id) const;
    [[nodiscard]] bool replay(ClassId id, quiz::Record& record) const;

    store::Database& database_;
    QString folder_;
    std::unique_ptr<QLockFile> lock_;
    QJsonArray events_;
    std::set<quiz::PlayerId> tokens_;
    bool setupChanged_ = false;
};

} // namespace triada::classroom
