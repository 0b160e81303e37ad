#include "services/common/background_job.h"
#include "services/common/language.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>
#include <QTextStream>

// Usage: PROGRAM TEST [QtTest's arguments]
int main(int argc, char** argv) {
    // No display, and nothing of the user's is read or written.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(folder, home.filePath(folder).toLocal8Bit());
    }
#ifdef Q_OS_WIN
    qputenv("TRIADA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // Or else, with no console, the results would go to a debugger.
#endif
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    const QApplication application(argc, argv);
    triada::useLanguage(triada::Language::English);

    QStringList arguments = QApplication::arguments();
    const auto& tests = triada::testing::registeredTests();
    const auto test = tests.find(arguments.value(1));
    if (test == tests.end()) {
        QTextStream errors(stderr);
        errors << "Name one of these tests:\n";
        for (const auto& [name, factory] : tests) {
            errors << "  " << name << '\n';
        }
        return 2;
    }
    arguments.removeAt(1);
    const int failures = QTest::qExec(test->second().get(), arguments);
    if (!triada::BackgroundJob::waitForAll(std::chrono::minutes(1))) {
        qFatal("A background job did not stop.");
    }
    return failures;
}
