#include "tests/services/classroom/simulation/simulated_phone.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <utility>

namespace triada::testing {

class SimulatedPhone::HostEnd final : public net::Link {
public:
    explicit HostEnd(SimulatedPhone& phone) : phone_(phone) {}

    void send(const QByteArray& message) override {
        if (phone_.link_ == this) {
            phone_.hear(message);
        }
    }

    [[nodiscard]] qint64 backlog() const override { return 0; }

private:
    SimulatedPhone& phone_;
};

std::unique_ptr<net::Link> SimulatedPhone::dial() {
    auto link = std::make_unique<HostEnd>(*this);
    link_ = link.get();
    view_ = {};
    pings_.clear();
    return link;
}

void SimulatedPhone::hello() {
    send({{"type", "hello"}, {"version", 1}, {"token", QString("%1").arg(number_, 32, 16, QChar('0'))}});
}

void SimulatedPhone::drop(bool noticed) {
    if (net::Link* link = std::exchange(link_, nullptr); link != nullptr && noticed) {
        emit link->closed({});
    }
}

bool SimulatedPhone::answerPings() {
    for (const QJsonValue& nonce : std::exchange(pings_, {})) {
        send({{"type", "pong"}, {"nonce", nonce}});
    }
    return std::exchange(heard_, false);
}

void SimulatedPhone::send(const QJsonObject& message) {
    if (link_) {
        emit link_->received({.messages = {QJsonDocument(message).toJson(QJsonDocument::Compact)}});
    }
}

void SimulatedPhone::answer(int round, const std::vector<std::string>& texts) {
    const QJsonObject& question = questions_.at(round);
    const QVariantList choices = question["choices"].toArray().toVariantList();
    QJsonArray parts;
    for (const std::string& text : texts) {
        const QString part = QString::fromStdString(text);
        parts << (choices.isEmpty() ? QJsonValue(part) : QJsonValue(qint64{choices.indexOf(part)}));
    }
    const bool hasParts = texts.size() > 1 || question["kind"] == "multiple_choice";
    send({{"type", "answer"}, {"round", round}, {"reply", hasParts ? QJsonValue(parts) : parts.at(0)}});
}

std::vector<int> SimulatedPhone::roundsSeen() const {
    std::vector<int> rounds;
    for (const auto& [round, question] : questions_) {
        rounds.push_back(round);
    }
    return rounds;
}

Millis SimulatedPhone::spent() const {
    return limit() - Millis(view_["left"].toInt()) + (view_["paused"].toBool() ? Millis(0) : clock_.now() - viewedAt_);
}

void SimulatedPhone::hear(const QByteArray& message) {
    heard_ = true;
    const QJsonObject json = QJsonDocument::fromJson(message).object();
    if (json["type"] == "ping") {
        pings_.push_back(json["nonce"]);
    } else if (json["type"] == "view") {
        view_ = json;
        viewedAt_ = clock_.now();
        if (json.contains("question")) {
            questions_[round()] = json["question"].toObject();
        }
        if (json.contains("reply")) {
            acknowledged_.insert(round());
        }
    }
}

} // namespace triada::testing
