#pragma once

#include <QObject>
#include <QString>

#include <vector>

namespace triada::trivia {

struct FoundGame {
    QString host; // The host's nickname.
    QString title;
    QString address; // With the port, ready for JoinSetup.
    bool needsCode = false;
    bool compatible = true; // False for another version of the protocol. Joining it fails, and says why.

    bool operator==(const FoundGame&) const = default;
};

// Looks for games with a free seat on the local network, for as long as it exists.
class GameBrowser : public QObject {
    Q_OBJECT

public:
    // In the order they appeared.
    [[nodiscard]] virtual std::vector<FoundGame> games() const = 0;

signals:
    void changed();
};

} // namespace triada::trivia
