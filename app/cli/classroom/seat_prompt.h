#pragma once

#include "services/web/class_server.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QTextStream>

namespace triada::cli {

// Asks on the terminal whether a pupil may have a seat back from another browser, one request at a time. Where nobody
// can answer on standard input, the answer is no.
class SeatPrompt {
    Q_DECLARE_TR_FUNCTIONS(SeatPrompt)

public:
    SeatPrompt(web::ClassServer& server, const quiz::Record& record, QTextStream& prompts);

private:
    void askNext();
    void readAnswer();

    web::ClassServer& server_;
    const quiz::Record& record_;
    QTextStream& prompts_;
    QFutureWatcher<QByteArray> input_;
    std::optional<quiz::PlayerId> asking_;
};

} // namespace triada::cli
