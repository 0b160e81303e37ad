// Types in the editor through the real window, with no pause, until it is killed. After each key it prints how many
// it has typed. Usage: endless_typist FOLDER [BANK]

#include "app/program/desktop.h"
#include "tests/support/files.h"
#include "tests/support/stage.h"

#include <QApplication>
#include <QTest>

#include <iostream>

int main(int argc, char** argv) {
    using namespace triada;
    const QApplication application(argc, argv);
    const QString folder = QApplication::arguments().value(1);
    const QString bank = QApplication::arguments().value(2);
    QSettings settings(folder + "/settings.ini", QSettings::IniFormat);
    Preferences preferences(settings);
    testing::RecordedSounds sounds;
    SystemClock clock;
    Desktop desktop({.bank = bank}, {.shipped = testing::sourcePath({}), .progress = folder}, preferences, sounds,
                    clock);
    testing::User user(desktop.window());
    if (bank.isEmpty()) {
        user.click("triviaPlay");
    }
    user.click(bank.isEmpty() ? "newBank" : "editBank");
    if (!QTest::qWaitFor([&] { return user.find("wording") != nullptr; }, 120'000)) {
        return 1;
    }
    user.type("wording", {});
    for (int typed = 1; typed < 2000; ++typed) { // Bounded, in case nobody is left to kill it.
        QTest::keyClick(user.find("wording"), Qt::Key_X);
        std::cout << typed << std::endl;
        QTest::qWait(30);
    }
}
