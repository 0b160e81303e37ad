#include "services/banks/bank_loader.h"

#include "core/common/overloaded.h"

namespace triada::trivia {

BankLoader::BankLoader(const BankFiles& files, QObject* parent) : QObject(parent), files_(files) {}

BankLoader::~BankLoader() {
    cancel();
    workers_.waitForDone();
}

void BankLoader::start(const QString& path, const LoadOptions& options) {
    cancel();
    current_ = CancelToken();
    busy_ = true;
    workers_.start([this, path, options, load = current_] {
        const auto report = [&](int percent) { deliver(load, [this, percent] { emit progressed(percent); }); };
        deliver(load, [this, result = files_.load(path, options, report, load)] { finish(result); });
    });
}

void BankLoader::cancel() {
    current_.cancel();
    busy_ = false;
}

void BankLoader::deliver(const CancelToken& load, std::function<void()> news) {
    const auto unlessCancelled = [load, news = std::move(news)] {
        if (!load.cancelled()) {
            news();
        }
    };
    QMetaObject::invokeMethod(this, unlessCancelled, Qt::QueuedConnection);
}

void BankLoader::finish(const LoadResult& result) {
    busy_ = false;
    std::visit(Overloaded{[](const LoadCancelled&) {}, [this](const LoadedBank& bank) { emit loaded(bank); },
                          [this](const LoadError& error) { emit failed(error); },
                          [this](const RightChoiceNeeded& sheet) { emit rightChoiceNeeded(sheet); }},
               result);
}

} // namespace triada::trivia
