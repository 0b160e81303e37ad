#include "services/banks/disk.h"
#include "services/classroom/class_archive.h"
#include "services/web/class_server.h"

#include <QCoreApplication>

#include <iostream>
#include <thread>

// A class on loopback whose teacher is the standard input, for the browser tests of what `class serve` cannot do.
// Usage: scripted_teacher BANK [test] [teams] [list]. It prints its link, and ends with its input.
namespace triada {
namespace {

void obey(const std::string& command, classroom::Classroom& classroom, web::ClassServer& server) {
    constexpr quiz::PlayerId first{0};
    const std::map<std::string, std::function<void()>> commands{
        {"next", [&] { classroom.act().next(); }},
        {"skip", [&] { classroom.act().skip(); }},
        {"end", [&] { classroom.act().end(); }},
        {"pause", [&] { classroom.act().setPaused(true); }},
        {"unpause", [&] { classroom.act().setPaused(false); }},
        {"lock", [&] { classroom.act().setLocked(true); }},
        {"remove", [&] { classroom.act().setRemoved(first, true); }},
        {"readmit", [&] { classroom.act().setRemoved(first, false); }},
        {"yes", [&] { server.answerSeatRequest(first, true); }},
        {"no", [&] { server.answerSeatRequest(first, false); }},
    };
    commands.at(command)();
}

int teach(const QStringList& arguments) {
    const auto loaded = std::get<trivia::LoadedBank>(banks::loadBank(arguments.value(1)));
    classroom::ClassPlan plan{.title = QString::fromStdString(loaded.bank->title), .setup = {loaded.bank->questions}};
    plan.setup.settings = {.teams = arguments.contains("teams") ? 2 : 0, .test = arguments.contains("test")};
    if (arguments.contains("list")) {
        plan.roster = {"Ana", "Beto", "María de los Ángeles Paz", "Dani", "Eva"};
    }
    SystemClock clock;
    classroom::ClassArchive archive({}, clock, [](const QString&) {});
    const auto classroom = archive.create(plan);
    const auto server = web::ClassServer::open(*classroom, clock, {0, QHostAddress::LocalHost}).value();
    std::cout << server->addresses().front().link.toStdString() << std::endl;

    const std::jthread reader([&] {
        for (std::string command; std::getline(std::cin, command);) {
            QMetaObject::invokeMethod(server.get(), [&, command] { obey(command, *classroom, *server); });
        }
        QMetaObject::invokeMethod(server.get(), [] { QCoreApplication::quit(); });
    });
    return QCoreApplication::exec();
}

} // namespace
} // namespace triada

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return triada::teach(QCoreApplication::arguments());
}
