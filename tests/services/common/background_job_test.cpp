#include "services/common/background_job.h"
#include "tests/support/registry.h"

#include <QSemaphore>
#include <QTest>

#include <thread>

namespace triada {

class BackgroundJobTest : public QObject {
    Q_OBJECT

private slots:
    void worksOffTheUiThreadAndReportsOnIt() {
        const auto here = std::this_thread::get_id();
        QStringList heard;
        BackgroundJob job;
        job.start(
            [&](const BackgroundJob::Worker& worker) {
                worker.post([&] { heard << (std::this_thread::get_id() == here ? "progress" : "wrong thread"); });
                return std::this_thread::get_id();
            },
            [&](std::thread::id there) { heard << (there != here ? "done" : "same thread"); });
        QTRY_VERIFY(!job.running());
        QCOMPARE(heard, QStringList({"progress", "done"}));
    }

    void replacedWorkDeliversNothing() {
        QList<int> delivered;
        const auto deliver = [&](int value) { delivered << value; };
        BackgroundJob job;
        job.start(
            [](const BackgroundJob::Worker& worker) {
                while (!worker.token().cancelled()) {
                    std::this_thread::yield();
                }
                return 1;
            },
            deliver);
        job.start([](const BackgroundJob::Worker&) { return 2; }, deliver);
        QTRY_VERIFY(!job.running());
        QCOMPARE(delivered, QList{2});
    }

    void stuckWorkHoldsUpNeitherItsOwnerNorOtherWork() {
        const auto gate = std::make_shared<QSemaphore>();
        bool delivered = false;
        constexpr int stuckJobs = 20;
        for (int count = 0; count < stuckJobs; ++count) {
            BackgroundJob().start([gate](const BackgroundJob::Worker&) { return gate->tryAcquire(1, -1); },
                                  [&](bool) { delivered = true; });
        }
        int result = 0;
        BackgroundJob next;
        next.start([](const BackgroundJob::Worker&) { return 7; }, [&](int value) { result = value; });
        QTRY_COMPARE(result, 7);
        QVERIFY(!BackgroundJob::waitForAll(Millis(0)));
        gate->release(stuckJobs);
        QVERIFY(BackgroundJob::waitForAll(std::chrono::minutes(1)));
        QCoreApplication::processEvents();
        QVERIFY(!delivered);
    }

    void aResultMayDestroyItsJob() {
        auto job = std::make_unique<BackgroundJob>();
        job->start([](const BackgroundJob::Worker&) { return 1; }, [&](int) { job.reset(); });
        QTRY_VERIFY(job == nullptr);
    }
};

TRIADA_TEST(BackgroundJobTest)

} // namespace triada

#include "background_job_test.moc"
