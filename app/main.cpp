#include "app/cli/common/standard_streams.h"
#include "app/program/commands.h"
#include "app/program/desktop.h"
#include "app/program/font_warm_up.h"
#include "app/sound/sound_player.h"
#include "build_facts.h"
#include "services/common/background_job.h"
#include "services/common/log_file.h"
#include "services/typesetting/headless_fonts.h"

#include <QApplication>
#include <QFileInfo>
#include <QRandomGenerator>

#include <cstdlib>

namespace triada {
namespace {

void introduceProgram(const Preferences& preferences) {
    QCoreApplication::setApplicationName("triada");
    QCoreApplication::setApplicationVersion(programVersion);
    useLanguage(requestedLanguage(QCoreApplication::arguments()).value_or(preferences.language()));
}

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

// A file that is dropped on the program's icon comes as its only argument. No command has a dot in its name.
QStringList withLoneFileAsBank(QStringList arguments) {
    if (arguments.size() == 1 && arguments.front().contains(u'.') && QFileInfo(arguments.front()).isFile()) {
        arguments.prepend("--bank");
    }
    return arguments;
}

// All that needs no display: a command, the help, or a mistake. What is left is a request for the window.
tl::expected<WindowOptions, cli::ExitCode> runInTerminal(int& argc, char** argv) {
    const auto application = makeTerminalApplication(argc, argv);
    QSettings settings = openSettings();
    introduceProgram(Preferences(settings));
    cli::StandardStreams streams;
    const QStringList arguments = withLoneFileAsBank(QCoreApplication::arguments().mid(1));
    if (cli::namesCommand(arguments)) {
        return tl::make_unexpected(cli::runCommand(allCommands(), arguments, streams.console()));
    }
    const QString summary = QCoreApplication::translate(
        "Program", "An arena, trivia and a number puzzle. With no command, opens the window.");
    cli::Invocation invocation("triada", summary + "\n\n" + cli::describe(allCommands()), arguments, streams.console());
    auto options = readWindowOptions(invocation);
    if (options && !hasDisplay()) {
        return tl::make_unexpected(invocation.badInput(QCoreApplication::translate(
            "Program",
            "There is no display to open the window on. “triada --help” lists the commands that need none.")));
    }
    return options;
}

int runInWindow(int& argc, char** argv, const WindowOptions& options) {
    FontWarmUp fonts;
    const QApplication application(argc, argv);
    fonts.listFonts();
    QApplication::setDesktopFileName(applicationId);
    QSettings settings = openSettings();
    Preferences preferences(settings);
    introduceProgram(preferences);
    const Folders folders = Folders::standard();
    const LogFile log(folders.cache);
    SoundPlayer sounds(preferences, folders.plugins);
    SystemClock clock;
    const int status = [&] {
        const Desktop desktop(options, folders, preferences, sounds, clock);
        fonts.finish();
        return QApplication::exec();
    }();
    if (!BackgroundJob::waitForAll(Millis(500))) {
        // A thread that is stuck cannot be joined, and must not wake to find the application gone.
        settings.sync();
        std::_Exit(status);
    }
    return status;
}

} // namespace
} // namespace triada

int main(int argc, char** argv) {
    if (argc == 1 && triada::hasDisplay()) { // The usual start, with nothing to parse or to print.
        return triada::runInWindow(argc, argv, {.seed = QRandomGenerator::system()->generate64()});
    }
    const auto options = triada::runInTerminal(argc, argv);
    return options ? triada::runInWindow(argc, argv, *options) : static_cast<int>(options.error());
}
