#include "tests/services/classroom/simulation/class_simulation.h"

#include <QCoreApplication>
#include <QLoggingCategory>
#include <QTemporaryDir>

#include <iostream>

// Usage: simulate_classes [CLASSES [FIRST_SEED]]. Fails if the referee finds fault with any.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QLoggingCategory::setFilterRules("*.info=false");
    const triada::Seed classes = QCoreApplication::arguments().value(1, "10000").toULongLong();
    const triada::Seed first = QCoreApplication::arguments().value(2).toULongLong();
    constexpr triada::Seed classesInADatabase = 250;
    std::optional<QTemporaryDir> folder;
    triada::testing::SimulatedClass sum;
    int faulty = 0;
    for (triada::Seed count = 0; count < classes; ++count) {
        if (count % classesInADatabase == 0) {
            folder.emplace();
        }
        const auto played = triada::testing::simulateClass(first + count, folder->path());
        sum.pupils += played.pupils;
        sum.latecomers += played.latecomers;
        sum.answers += played.answers;
        sum.strays += played.strays;
        sum.drops += played.drops;
        sum.restarts += played.restarts;
        sum.corrections += played.corrections;
        if (!played.complaint.empty()) {
            ++faulty;
            std::cout << "seed " << first + count << ": " << played.complaint << std::endl;
        }
    }
    std::cout << classes << " classes, " << sum.pupils << " pupils (" << sum.latecomers << " late), " << sum.answers
              << " answers, " << sum.strays << " repeated or late, " << sum.drops << " drops, " << sum.restarts
              << " restarts, " << sum.corrections << " corrections, " << faulty << " faulty\n";
    return faulty == 0 ? 0 : 1;
}
