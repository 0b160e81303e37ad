#pragma once

#include "services/banks/bank_files.h"

#include <QObject>
#include <QThreadPool>

namespace triada::trivia {

// Loads one file at a time on a worker thread. Its signals arrive on its own thread, and never for a load that was
// cancelled or replaced. Unlike a BackgroundJob, cancelling does not wait: decoding one picture cannot be interrupted.
class BankLoader : public QObject {
    Q_OBJECT

public:
    // The files must outlive the loader.
    explicit BankLoader(const BankFiles& files, QObject* parent = nullptr);
    ~BankLoader() override;

    // Replaces the load in progress, if any.
    void start(const QString& path, const LoadOptions& options = {});
    void cancel();
    [[nodiscard]] bool busy() const { return busy_; }

signals:
    void progressed(int percent);
    void loaded(const triada::trivia::LoadedBank& bank);
    void failed(const triada::trivia::LoadError& error);
    void rightChoiceNeeded(const triada::trivia::RightChoiceNeeded& sheet);

private:
    void deliver(const CancelToken& load, std::function<void()> news);
    void finish(const LoadResult& result);

    const BankFiles& files_;
    CancelToken current_;
    bool busy_ = false;
    QThreadPool workers_;
};

} // namespace triada::trivia
