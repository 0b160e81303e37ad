#include "tests/services/arena/lan/simulation.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::arena::lan {

// A slice of what the simulate_arenas benchmark runs in full.
class ArenaSimulationTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEveryRecordEqualThroughRandomCuts() {
        SimulatedArena total;
        for (Seed seed = 0; seed < 30; ++seed) {
            const SimulatedArena arena = simulateArena(seed);
            QVERIFY2(arena.complaint.empty(), ("seed " + std::to_string(seed) + ": " + arena.complaint).c_str());
            total += arena;
        }
        QVERIFY(total.recordsCompared > 50);
        QVERIFY(total.cuts > 50);
        QVERIFY(total.standInTurns > 10);
        QVERIFY(total.resignations > 0);
    }
};

TRIADA_TEST(ArenaSimulationTest)

} // namespace triada::arena::lan

#include "simulation_test.moc"
