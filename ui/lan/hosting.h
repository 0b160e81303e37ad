#pragma once

#include "services/net/sockets/local_addresses.h"
#include "ui/common/navigator.h"
#include "ui/common/notice.h"

#include <QLineEdit>

// What the screens of every game that can be hosted have in common.
namespace triada {

[[nodiscard]] Label* makeCentredLabel(const QString& text, TextRole role);

// Asks for a join code and a port, both optional, and has the button that opens the game.
class HostingForm : public QWidget {
    Q_OBJECT

public:
    HostingForm();

    [[nodiscard]] QString code() const { return code_->text().simplified(); }
    void setPort(quint16 port) { port_->setText(QString::number(port)); }
    // What the button does.
    void open();
    // Says why the game could not be opened.
    void complain(const QString& message);

signals:
    void openRequested(std::optional<quint16> port);

private:
    QLineEdit* code_ = new QLineEdit;
    QLineEdit* port_ = new QLineEdit;
    Notice* problem_ = new Notice("hostProblem");
};

// Where guests can reach this computer: the best address, large and ready to copy, under it the others, and help
// for when nobody gets in.
class AddressPlate : public QWidget {
    Q_OBJECT

public:
    // A long address is written smaller than `role`.
    AddressPlate(Navigator& navigator, const std::vector<net::LocalAddress>& addresses, quint16 port, TextRole role);

private:
    [[nodiscard]] static Prompt help();
    [[nodiscard]] static QWidget* makeBest(const QString& best, TextRole role);
};

} // namespace triada
