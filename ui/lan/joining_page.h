#pragma once

#include "services/net/sessions/session.h"
#include "services/net/sockets/discovery.h"
#include "ui/common/notice.h"
#include "ui/common/page.h"

#include <tl/expected.hpp>

class QLineEdit;

namespace triada {

class GameTile;

// The games found on the network, and a field for an address. Each game makes its own session, and its own page to
// take the place of this one.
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

    // Starts to connect, and gives what comes of that to awaitAdmission().
    virtual void dial(const QString& address, const QString& code) = 0;
    // Says why joining fails, at once or later. If the host lets the session in, it goes to the page made for it.
    template <class Session, class MakePage>
    void awaitAdmission(tl::expected<std::unique_ptr<Session>, net::Failure> started, MakePage makePage) {
        if (!started) {
            fail(started.error());
            return;
        }
        session_ = std::move(*started);
        makeNextPage_ = [this, makePage = std::move(makePage)] {
            return makePage(std::unique_ptr<Session>(static_cast<Session*>(session_.release())));
        };
        // Queued, so that hanging up never destroys the session inside one of its own calls.
        connect(session_.get(), &Session::changed, this, &JoiningPage::followSession, Qt::QueuedConnection);
        followSession();
    }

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
    void showGames();
    void pick(const net::FoundGame& game);
    void connectTo(const QString& address, const QString& name);
    void followSession();
    void fail(const net::Failure& failure);
    void stopConnecting();

    QString addressKey_;
    std::unique_ptr<net::GameBrowser> browser_;
    std::unique_ptr<net::Session> session_; // While it is connecting.
    std::function<Page*()> makeNextPage_;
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
