#pragma once

#include "services/classroom/class_archive.h"
#include "services/web/class_server.h"
#include "tests/services/web/support/phone.h"
#include "tests/support/fake_clock.h"

#include <QTemporaryDir>

namespace triada::testing {

// One question of each type, in the order of trivia::allQuestionTypes. Every text that a pupil must not see before the
// reveal has "SECRET" in it.
[[nodiscard]] std::vector<trivia::Draft> draftOfEachType();
[[nodiscard]] classroom::ClassPlan planOf(const std::vector<trivia::Draft>& drafts,
                                          const quiz::Settings& settings = {});

// A stored class on a free port of loopback, with a clock that stands still.
struct ServedClass {
    explicit ServedClass(classroom::ClassPlan plan = planOf(draftOfEachType()), const web::Limits& limits = {});

    // As after a crash: only what was stored is left.
    void restart();
    [[nodiscard]] quint16 port() const { return server->port(); }
    [[nodiscard]] quiz::Quiz& teacher() { return classroom->act(); }
    // The reply that earns full credit for the question that the phone is at.
    [[nodiscard]] QJsonValue rightReply(const Phone& phone) const;
    // A phone that has joined, with the token of that number. It ends the test program if it cannot.
    [[nodiscard]] std::unique_ptr<Phone> pupil(const QString& name, int token, const QString& from = "127.0.0.1") const;

    QTemporaryDir folder;
    FakeClock clock;
    classroom::ClassArchive archive{folder.path(), clock,
                                    [](const QString& warning) { qFatal("%s", qPrintable(warning)); }};
    std::shared_ptr<classroom::Classroom> classroom;
    std::unique_ptr<web::ClassServer> server;
};

} // namespace triada::testing
