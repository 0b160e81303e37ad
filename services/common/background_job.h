#pragma once

#include "core/common/cancel.h"
#include "core/common/time.h"

#include <QFutureWatcher>
#include <QPromise>

#include <functional>
#include <memory>
#include <utility>

namespace triada {

// Runs one piece of work at a time off the UI thread, and never makes that thread wait. Starting another, cancelling
// or destroying the job abandons the work: its token asks it to stop, and nothing more of it is delivered. Abandoned
// work may outlive the job's owner, so it must own or share all that it uses. Only what it posts may use `this`.
class BackgroundJob {
public:
    // Something that the work has to tell, run on the UI thread.
    using News = std::function<void()>;

    // The work's side of the job.
    class Worker {
    public:
        Worker(QPromise<News>& promise, CancelToken token) : promise_(&promise), token_(std::move(token)) {}

        [[nodiscard]] const CancelToken& token() const { return token_; }
        // For progress, or an early result. Any thread may call it while the work runs.
        void post(News news) const { promise_->addResult(std::move(news)); }

    private:
        QPromise<News>* promise_;
        CancelToken token_;
    };

    // Work that writes a user's file is finished before the program ends. Other work need not be.
    enum class AtExit { Abandon, Finish };

    explicit BackgroundJob(AtExit atExit = AtExit::Abandon) : atExit_(atExit) {}
    ~BackgroundJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    // `work(const Worker&)` runs on another thread, and `done(result)` then runs on the UI thread.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([this, work = std::move(work), done = std::move(done)](const Worker& worker) mutable {
            auto result = std::make_shared<decltype(work(worker))>(work(worker));
            worker.post([this, done = std::move(done), result]() mutable {
                cancel();
                done(std::move(*result));
            });
        });
    }

    void cancel();
    [[nodiscard]] bool running() const { return watcher_ != nullptr; }

    // For the end of the program. False if abandoned work is still stuck after that long, as on a pipe that nobody
    // writes to or a network drive that is gone.
    [[nodiscard]] static bool waitForAll(Millis patience);

private:
    void launch(std::function<void(const Worker&)> task);

    AtExit atExit_;
    CancelToken token_;
    QFutureWatcher<News>* watcher_ = nullptr;
};

} // namespace triada
