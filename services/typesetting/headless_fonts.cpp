#include "services/typesetting/headless_fonts.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <QScopeGuard>

namespace triada {

std::unique_ptr<QCoreApplication> makeTerminalApplication(int& argc, char** argv) {
    const auto namesPdf = [](const char* argument) { return QByteArray(argument).toLower().endsWith(".pdf"); };
    if (std::none_of(argv, argv + argc, namesPdf)) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    // A desktop's theme would connect to its display. The window may yet be opened, so each variable is put back.
    const auto setForNow = [](const char* name, const char* value) {
        const QByteArray before = qgetenv(name);
        qputenv(name, value);
        return qScopeGuard([name, before] { before.isEmpty() ? qunsetenv(name) : qputenv(name, before); });
    };
    const auto platform = setForNow("QT_QPA_PLATFORM", "minimal:enable_fonts");
    const auto theme = setForNow("QT_QPA_PLATFORMTHEME", "");
    // With no desktop session Qt warns of that, which is no concern of a command's user.
    QLoggingCategory::setFilterRules("default.warning=false");
    const auto warnAgain = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
#endif
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace triada
