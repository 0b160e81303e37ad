#include "tests/app/trivia/player_window.h"

#include "tests/services/net/support/loopback.h"
#include "tests/support/files.h"
#include "ui/trivia/chooser/bank_chooser.h"
#include "ui/trivia/questions/answer_button.h"

#include <QDir>
#include <QTest>

#include <array>

namespace triada::testing {

QByteArray sayingBank(const std::vector<int>& numbers, const QByteArray& extra) {
    static constexpr std::array types{"single_choice", "numeric", "textual"};
    QString xml = "<trivia version='1' title='Sayings'>\n";
    for (const int number : numbers) {
        const QString answers = number % 3 == 0
                                    ? "<choice correct='true'>%3</choice><choice>-1</choice><choice>-2</choice>"
                                    : "<answer>%3</answer>";
        xml += ("<question type='%1' duration='10' category='%2'><text>Say %3</text>" + answers +
                "<explanation>It was %3.</explanation></question>\n")
                   .arg(types[number % 3], number % 2 == 0 ? "Even" : "Odd", QString::number(number));
    }
    return xml.toUtf8() + extra + "</trivia>\n";
}

void Room::wait(Millis duration) {
    passTime(clock, duration);
}

bool Room::waitUntil(const std::function<bool()>& condition, Millis patience) {
    return passTimeUntil(clock, condition, patience);
}

PlayerWindow::PlayerWindow(Room& room, const QString& nickname)
    : sharedContext{window, preferences, store, sounds, room.clock, seeds, {}},
      game(room.clock, folder.path(), room.network) {
    QDir(folder.path()).mkpath("resources/banks");
    writeFile(shippedBank(), sayingBank());
    writeFile(folder.filePath("Trivia.xml"), sayingBank().replace("Sayings", "Dichos"));
    preferences.setNickname(nickname);
}

PlayerWindow::~PlayerWindow() {
    window.clear();
}

void PlayerWindow::openFromLauncher() {
    game.entry().open(sharedContext);
    awaitBank();
}

void PlayerWindow::start(const trivia::StartOptions& options) {
    game.start(sharedContext, options);
    awaitBank();
}

void PlayerWindow::awaitBank() {
    QTRY_VERIFY(!window.findChildren<trivia::BankChooser*>().last()->busy());
}

QString PlayerWindow::host(const QString& code) {
    openFromLauncher();
    click("host");
    type("joinCode", code);
    type("port", "0");
    click("openGame");
    return text("bestAddress");
}

void PlayerWindow::join(const QString& address) {
    openFromLauncher();
    click("join");
    type("address", address);
    click("connect");
}

QString PlayerWindow::text(const QString& label) {
    if (const auto* notice = find<Notice>(label)) {
        return notice->text();
    }
    const auto* found = find<QLabel>(label);
    return found != nullptr ? found->text() : QString();
}

QString PlayerWindow::solution() {
    return text("questionText").section(' ', -1);
}

bool PlayerWindow::takesAnAnswer() {
    const auto* choice = find<trivia::AnswerButton>("choice0");
    const QWidget* submit = find("submit");
    return choice != nullptr ? choice->mark() == trivia::AnswerButton::Mark::Open
                             : submit != nullptr && submit->isEnabled();
}

QWidget* PlayerWindow::prepareAnswer(bool right) {
    const QString reply = right ? solution() : "-1";
    for (auto* choice : window.findChildren<trivia::AnswerButton*>()) {
        if (choice->isVisible() && choice->answer() == reply) {
            return choice;
        }
    }
    type("answer", reply);
    return find("submit");
}

void PlayerWindow::answer(bool right) {
    const QWidget* control = prepareAnswer(right);
    QVERIFY(control != nullptr);
    click(control->objectName());
    drainSockets();
}

} // namespace triada::testing
