#pragma once

#include "services/common/clock.h"
#include "services/net/links/link.h"

#include <QJsonObject>
#include <QPointer>

#include <set>

namespace triada::testing {

// A pupil's page, which speaks the class's protocol over a link in memory and knows only what it is sent.
class SimulatedPhone {
public:
    SimulatedPhone(int number, const Clock& clock) : number_(number), clock_(clock) {}
    Q_DISABLE_COPY_MOVE(SimulatedPhone)

    // The host's end of a new link. Say hello() once the host has it. An earlier link falls silent.
    [[nodiscard]] std::unique_ptr<net::Link> dial();
    void hello();
    // Unless it is noticed, the host hears of it only through the silence.
    void drop(bool noticed);
    // Whether it has heard anything since the last call.
    bool answerPings();

    void send(const QJsonObject& message);
    void answer(int round, const std::vector<std::string>& texts);

    // Empty until it is connected and seated.
    [[nodiscard]] QString phase() const { return link_ ? view_["phase"].toString() : QString(); }
    [[nodiscard]] int round() const { return view_["round"].toInt(-1); }
    [[nodiscard]] std::vector<int> roundsSeen() const;
    [[nodiscard]] Millis limit() const { return Millis(view_["limit"].toInt()); }
    // By its own countdown, which may have run past the limit.
    [[nodiscard]] Millis spent() const;
    // The rounds for which it has been shown its answer as taken.
    [[nodiscard]] const std::set<int>& acknowledged() const { return acknowledged_; }

private:
    class HostEnd;
    void hear(const QByteArray& message);

    int number_;
    const Clock& clock_;
    QPointer<net::Link> link_;
    QJsonObject view_;
    Millis viewedAt_{};
    std::map<int, QJsonObject> questions_;
    std::set<int> acknowledged_;
    std::vector<QJsonValue> pings_;
    bool heard_ = false;
};

} // namespace triada::testing
