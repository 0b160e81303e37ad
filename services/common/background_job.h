#pragma once

#include "core/common/cancel.h"

#include <QObject>

#include <functional>
#include <memory>
#include <thread>
#include <utility>

namespace triada {

// Runs one piece of work at a time off the UI thread. Starting another, cancelling or destroying the job waits for
// the work to notice its token, and nothing of that work is delivered afterwards.
class BackgroundJob {
public:
    // The work's side of the job.
    class Worker {
    public:
        Worker(QObject& receiver, CancelToken token) : receiver_(&receiver), token_(std::move(token)) {}

        [[nodiscard]] const CancelToken& token() const { return token_; }
        // Runs `update` on the UI thread: progress, or an early result. Any thread may call it.
        void post(std::function<void()> update) const;

    private:
        QObject* receiver_;
        CancelToken token_;
    };

    BackgroundJob() = default;
    ~BackgroundJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    // `work(const Worker&)` runs on its own thread, and `done(result)` then runs on the UI thread.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([this, work = std::move(work), done = std::move(done)](const Worker& worker) mutable {
            auto result = std::make_shared<decltype(work(worker))>(work(worker));
            worker.post([this, done = std::move(done), result]() mutable {
                running_ = false;
                done(std::move(*result));
            });
        });
    }

    void cancel();
    [[nodiscard]] bool running() const { return running_; }

private:
    void launch(std::function<void(const Worker&)> task);

    QObject receiver_;
    CancelToken token_;
    std::thread thread_;
    bool running_ = false;
};

} // namespace triada
