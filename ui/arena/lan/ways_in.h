#pragma once

#include "ui/arena/lan/party.h"
#include "ui/lan/hosting.h"
#include "ui/lan/joining_page.h"

namespace triada::arena {

// Both pages need the context's network, and the lobby or the match takes their place.

// Asks for a nickname, and for a join code and a port, both optional.
class HostPage : public Page {
    Q_OBJECT

public:
    explicit HostPage(const Context& context);

    // With `atOnce` it skips the form, unless the port cannot be had.
    void listenOn(quint16 port, bool atOnce);

private:
    void openGame(std::optional<quint16> port);

    QLineEdit* nickname_;
    HostingForm* form_;
};

// Finds an arena and joins it.
class JoinPage : public JoiningPage {
    Q_OBJECT

public:
    explicit JoinPage(const Context& context);

    // Fills the address in, and leaves the keyboard on the nickname.
    void suggest(const QString& address);

private:
    void dial(const QString& address, const QString& code) override;

    QLineEdit* nickname_;
};

} // namespace triada::arena
