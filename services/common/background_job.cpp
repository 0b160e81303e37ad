#include "services/common/background_job.h"

namespace triada {

void BackgroundJob::Worker::post(std::function<void()> update) const {
    const auto deliver = [token = token_, update = std::move(update)] {
        if (!token.cancelled()) {
            update();
        }
    };
    QMetaObject::invokeMethod(receiver_, deliver, Qt::QueuedConnection);
}

void BackgroundJob::cancel() {
    token_.cancel();
    if (thread_.joinable()) {
        thread_.join();
    }
    running_ = false;
}

void BackgroundJob::launch(std::function<void(const Worker&)> task) {
    cancel();
    token_ = CancelToken();
    running_ = true;
    thread_ = std::thread(std::move(task), Worker(receiver_, token_));
}

} // namespace triada
