#include "tests/services/classroom/simulation/class_simulation.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace triada::classroom {

// The long run is the program simulate_classes.
class ClassSimulationTest : public QObject {
    Q_OBJECT

private slots:
    void everyReportEqualsTheRefereesCount() {
        const QTemporaryDir folder;
        int answers = 0;
        int restarts = 0;
        for (Seed seed = 0; seed < 40; ++seed) {
            const testing::SimulatedClass played = testing::simulateClass(seed, folder.path());
            QVERIFY2(played.complaint.empty(), ("Seed " + std::to_string(seed) + ": " + played.complaint).c_str());
            answers += played.answers;
            restarts += played.restarts;
        }
        QVERIFY(answers > 400);
        QVERIFY(restarts > 20);
    }
};

TRIADA_TEST(ClassSimulationTest)

} // namespace triada::classroom

#include "simulation_test.moc"
