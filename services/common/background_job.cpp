#include "services/common/background_job.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace triada {
namespace {

// Never destroyed, since that would wait for stuck work. It has threads to spare, so that such work holds up no other.
QThreadPool& poolFor(BackgroundJob::AtExit atExit) {
    const auto makePool = [] {
        auto* pool = new QThreadPool;
        pool->setMaxThreadCount(256);
        pool->setExpiryTimeout(0); // An idle thread would wake the program once more to expire.
        return pool;
    };
    static QThreadPool* const abandoned = makePool();
    static QThreadPool* const finished = makePool();
    return atExit == BackgroundJob::AtExit::Finish ? *finished : *abandoned;
}

} // namespace

void BackgroundJob::cancel() {
    if (QFutureWatcher<News>* watcher = std::exchange(watcher_, nullptr)) {
        token_.cancel();
        watcher->cancel();
        watcher->deleteLater(); // This may be called from one of its own signals.
    }
}

bool BackgroundJob::waitForAll(Millis patience) {
    poolFor(AtExit::Finish).waitForDone();
    return poolFor(AtExit::Abandon).waitForDone(static_cast<int>(patience.count()));
}

void BackgroundJob::launch(std::function<void(const Worker&)> task) {
    cancel();
    token_ = CancelToken();
    watcher_ = new QFutureWatcher<News>(QCoreApplication::instance());
    QObject::connect(watcher_, &QFutureWatcherBase::resultReadyAt, [watcher = watcher_](int index) {
        if (!watcher->isCanceled()) {
            watcher->resultAt(index)();
        }
    });
    const auto promise = std::make_shared<QPromise<News>>();
    watcher_->setFuture(promise->future());
    promise->start();
    poolFor(atExit_).start([promise, token = token_, task = std::move(task)] {
        task(Worker(*promise, token));
        promise->finish();
    });
}

} // namespace triada
