#pragma once

#include "services/net/lobby.h"
#include "ui/common/notice.h"
#include "ui/trivia/screens/trivia_page.h"

class QLineEdit;

namespace triada::trivia {

class Tile;

// The games found on the network, and a field for an address. The match takes its place.
class JoinPage : public TriviaPage {
    Q_OBJECT

public:
    JoinPage(const Context& context, Lobby& lobby, QString nickname);

    // As if it had been typed.
    void joinAt(const QString& address);
    void goBack() override;

private:
    struct Listed {
        net::FoundGame game;
        Tile* tile;
    };

    [[nodiscard]] QWidget* makeGameList();
    [[nodiscard]] QWidget* makeForm();
    [[nodiscard]] Tile* makeTile(const net::FoundGame& game);
    void showGames();
    void pick(const net::FoundGame& game);
    void joinTyped();
    bool connectTo(const QString& address, const QString& name);
    void followSession();
    void fail(const net::Failure& failure);
    void hangUp();

    Lobby& lobby_;
    QString nickname_;
    std::unique_ptr<net::GameBrowser> browser_;
    std::unique_ptr<Session> session_;
    std::vector<Listed> listed_;
    QVBoxLayout* tiles_ = makeColumn({nullptr}, 0);
    QWidget* searching_ = nullptr;
    QLineEdit* address_;
    QLineEdit* code_;
    Notice* status_ = new Notice("joinStatus");
    QPushButton* cancel_ = makeButton("cancelJoining", tr("Cancel"));
};

} // namespace triada::trivia
