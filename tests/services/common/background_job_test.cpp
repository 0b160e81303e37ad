#include "services/common/background_job.h"
#include "tests/support/registry.h"

#include <QTest>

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
};

TRIADA_TEST(BackgroundJobTest)

} // namespace triada

#include "background_job_test.moc"
