#pragma once

#include "services/net/failure.h"
#include "services/net/sockets/discovery.h"
#include "ui/common/notice.h"
#include "ui/common/page.h"

class QLineEdit;

namespace triada {

class GameTile;

// The games found on the network, and a field for an address. Each game makes its own connection, and puts its own page
// in the place of this one once it has a seat.
class JoiningPage : public Page {
    Q_OBJECT

public:
    // As if it had been typed.
    void joinAt(const QString& address);
    void goBack() override;

protected:
    struct Texts {
        QString title;
        QString advice;     // While no game is listed.
        QString addressKey; // The preference that keeps the last address typed.
    };

    JoiningPage(const Context& context, const Texts& texts, std::unique_ptr<net::GameBrowser> browser);

    // Starts to connect. A failure, at once or later, goes to fail().
    virtual void dial(const QString& address, const QString& code) = 0;
    // Gives up the attempt, if there is one.
    virtual void hangUp() = 0;

    void fail(const net::Failure& failure);
    // A field of the game's own, before the address.
    void addField(QWidget* field) { fields_->insertWidget(0, field, 2); }
    [[nodiscard]] QLineEdit& addressField() const { return *address_; }
    void joinTyped();

private:
    struct Listed {
        net::FoundGame game;
        GameTile* tile;
    };

    [[nodiscard]] QWidget* makeGameList(const QString& advice);
    [[nodiscard]] QWidget* makeForm();
    [[nodiscard]] GameTile* makeTile(const net::FoundGame& game);
    [[nodiscard]] bool isConnecting() const { return !cancel_->isHidden(); }
    void showGames();
    void pick(const net::FoundGame& game);
    void connectTo(const QString& address, const QString& name);
    void stopConnecting();

    QString addressKey_;
    std::unique_ptr<net::GameBrowser> browser_;
    std::vector<Listed> listed_;
    QVBoxLayout* tiles_ = makeColumn({nullptr}, 0);
    QHBoxLayout* fields_ = makeRow({}, spacing::medium);
    QWidget* searching_ = nullptr;
    QLineEdit* address_;
    QLineEdit* code_;
    Notice* status_ = new Notice("joinStatus");
    QPushButton* cancel_ = makeButton("cancelJoining", tr("Cancel"));
};

} // namespace triada
