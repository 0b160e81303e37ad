#pragma once

#include "services/duel/lobby.h"
#include "ui/common/game_entry.h"
#include "ui/trivia/classroom/class_opener.h"
#include "ui/trivia/screens/start/start_options.h"

namespace triada::trivia {

class StartPage;

// Hands trivia's screens the real files and the real network. It must outlive them.
class TriviaGame {
public:
    // The data folder holds Trivia.xml and resources/banks. With no folder for them, classes are kept in memory.
    TriviaGame(
        Clock& clock, QString dataFolder, const net::Network& network = {}, QString classFolder = {},
        store::Database::Report report = [](const QString&) {});
    Q_DISABLE_COPY_MOVE(TriviaGame)

    // From --bank. It is opened instead of the remembered bank until the player picks another.
    void preferBank(QString path) { preferredBank_ = std::move(path); }
    // Where the editor keeps what is not saved yet.
    void keepUnsavedWorkIn(QString folder) { unsavedFolder_ = std::move(folder); }

    [[nodiscard]] GameEntry entry();
    // From the command line: the bank's problems also go to standard error, and a bad bank ends the program.
    void start(const Context& context, const StartOptions& options);
    // At the start of the program, for a class that was cut short.
    void offerToResume(const Context& context) { classes_.offerToResume(context); }

private:
    StartPage* pushStartPage(const Context& context, const StartOptions& options = {});
    [[nodiscard]] QString shippedBank() const;

    QString dataFolder_;
    QString preferredBank_;
    QString unsavedFolder_;
    Lobby lobby_;
    ClassOpener classes_;
};

} // namespace triada::trivia
