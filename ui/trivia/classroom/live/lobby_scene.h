#pragma once

#include "services/web/class_server.h"
#include "ui/common/context.h"

#include <QWidget>

class QComboBox;

namespace triada::trivia {

class Headline;
class PupilBoard;
class QrCode;
class Scroller;

// How to join, and who has. If no phone gets through for a while, it says what may be in the way.
class LobbyScene final : public QWidget {
    Q_OBJECT

public:
    static constexpr Millis patience{40'000};

    LobbyScene(const Context& context, const classroom::Classroom& classroom, const web::ClassServer& server);

    // Where the players are no pupils, it names those who are still to come.
    void setAwaited(QStringList names) { awaited_ = std::move(names); }
    void refresh();
    [[nodiscard]] QString address() const;

signals:
    void addressChanged();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void showEvent(QShowEvent* /*event*/) override { watchNetwork(); }

private:
    void watchNetwork();
    void showAddress();
    void arrange();

    const Context& context_;
    const classroom::Classroom& classroom_;
    const web::ClassServer& server_;
    std::vector<web::ClassAddress> addresses_;
    Headline* invitation_;
    Headline* address_;
    QrCode* code_;
    QComboBox* networks_;
    QPushButton* trouble_;
    Headline* count_;
    PupilBoard* board_;
    Scroller* boardArea_;
    Scroller* advice_;
    QStringList awaited_;
    Millis opened_;
    bool advisedUnasked_ = false;
    std::unique_ptr<Alarm> nextLook_;
};

} // namespace triada::trivia
