#include "ui/lan/hosting.h"

#include "services/net/wire/labels.h"
#include "ui/common/accessibility.h"

#include <QClipboard>
#include <QGuiApplication>

namespace triada {
namespace {

constexpr int mostOtherAddresses = 5;
constexpr int longestIpv4WithPort = 21;

} // namespace

Label* makeCentredLabel(const QString& text, TextRole role) {
    auto* label = new Label(text, role);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

HostingForm::HostingForm() {
    code_->setObjectName("joinCode");
    code_->setMaxLength(net::longestJoinCode);
    code_->setPlaceholderText(tr("None: anyone may join"));
    port_->setObjectName("port");
    port_->setPlaceholderText(tr("Automatic"));
    QPushButton* button = makeButton("openGame", tr("Open the game"), Icon::Play, ButtonRole::Primary);
    connect(button, &QPushButton::clicked, this, &HostingForm::open);
    connect(code_, &QLineEdit::returnPressed, this, &HostingForm::open);
    connect(port_, &QLineEdit::returnPressed, this, &HostingForm::open);

    QHBoxLayout* fields =
        makeRow({{makeField(tr("Join code"), code_), 2}, {makeField(tr("Port"), port_), 1}}, spacing::medium);
    setLayout(makeColumn({fields, problem_, makeRow({nullptr, button, nullptr})}, spacing::large));
    setFocusProxy(button);
}

void HostingForm::complain(const QString& message) {
    problem_->say(Notice::Kind::Error, message);
    port_->setFocus();
    port_->selectAll();
}

void HostingForm::open() {
    const QString typed = port_->text().trimmed();
    bool isPort = false;
    const quint16 port = typed.toUShort(&isPort);
    if (isPort || typed.isEmpty()) {
        emit openRequested(isPort ? std::optional(port) : std::nullopt);
    } else {
        complain(tr("A port is a number up to 65535. Leave it empty to have one picked."));
    }
}

AddressPlate::AddressPlate(Navigator& navigator, const std::vector<net::LocalAddress>& addresses, quint16 port,
                           TextRole role) {
    QVBoxLayout* column = makeColumn({}, spacing::tiny);
    setLayout(column);
    if (!addresses.empty()) {
        column->addWidget(makeBest(addresses.front().withPort, role));
    }
    QStringList others;
    for (std::size_t index = 1; index < addresses.size() && others.size() < mostOtherAddresses; ++index) {
        if (addresses[index].useful == addresses.front().useful) { // The doubtful ones only for want of better.
            others << addresses[index].address;
        }
    }
    const QString portNumber = QString::number(port);
    auto* details = new Label(others.isEmpty() ? tr("Port %1.").arg(portNumber)
                                               : tr("Port %1. Other addresses: %2").arg(portNumber, others.join(", ")),
                              TextRole::Caption);
    QPushButton* trouble = makeButton("cannotJoin", tr("Nobody gets in?"), Icon::None, ButtonRole::Quiet);
    connect(trouble, &QPushButton::clicked, this, [&navigator] { navigator.ask(help()); });
    column->addLayout(makeRow({{details, 1}, trouble}));
    if (addresses.empty() || !addresses.front().useful) {
        auto* offline = new Notice("offline");
        offline->say(Notice::Kind::Warning, tr("This computer does not seem to be on a local network. To play with "
                                               "another one, connect both to the same Wi-Fi or router."));
        column->addWidget(offline);
    }
}

Prompt AddressPlate::help() {
    const QStringList causes{
        tr("Every computer must be on the same Wi-Fi or router. It needs no internet."),
        tr("Let Triada accept connections in this computer's firewall."),
        tr("When Windows asks, allow Triada on private and public networks. If you missed that, search Start for “Allow "
           "an app through Windows Firewall”. It may take an administrator."),
        tr("School and guest networks often keep computers apart. A phone's hotspot does not, and needs no data.")};
    return {tr("Nobody gets in?"), causes.join("\n\n")};
}

QWidget* AddressPlate::makeBest(const QString& best, TextRole role) {
    Label* address = makeCentredLabel(best, best.size() > longestIpv4WithPort ? TextRole::Strong : role);
    address->setObjectName("bestAddress");
    address->setElided(true);
    address->setHue(Hue::Teal);
    QPushButton* copy = makeIconButton("copyAddress", tr("Copy the address"), Icon::Copy);
    connect(copy, &QPushButton::clicked, copy, [copy, best] {
        QGuiApplication::clipboard()->setText(best);
        copy->setIcon(icon(Icon::Check));
        announce(*copy, tr("Copied."));
    });
    auto* plate = new Card;
    plate->setHue(Hue::Teal);
    if (role != TextRole::Display) {
        plate->column().setContentsMargins(QMargins() + spacing::tiny);
    }
    plate->column().addLayout(makeRow({{address, 1}, copy}));
    return plate;
}

} // namespace triada
