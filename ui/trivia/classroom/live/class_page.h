#pragma once

#include "services/web/class_server.h"
#include "ui/common/notice.h"
#include "ui/common/page.h"

#include <QPixmap>

class QShortcut;

namespace triada::trivia {

class Projector;
class PupilsPanel;
class TeacherBar;
class TypedPanel;

// A class from its lobby to its podium: the projector's picture, and the teacher's controls round it. It owns the
// server, so the port closes with the page.
class ClassPage final : public Page {
    Q_OBJECT

public:
    // However much happens in a large class, the screen follows it only this often.
    static constexpr Millis betweenRefreshes{100};
    // A press that was meant for a question which has just closed by itself must not also skip its reveal.
    static constexpr Millis reactionTime{600};

    // A show of hands has no server.
    ClassPage(const Context& context, std::shared_ptr<classroom::Classroom> classroom,
              std::unique_ptr<web::ClassServer> server);
    ~ClassPage() override;
    Q_DISABLE_COPY_MOVE(ClassPage)

    void goBack() override;

signals:
    void reportRequested();
    // The teacher has ended the class or put it aside, so it is not one that was cut short.
    void left();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addTools();
    void addNotices();
    void connectControls();

    void refreshSoon();
    void refresh();
    void refreshNotices();
    void showCommand();
    void showPanel(QWidget* panel);

    void goOn();
    void askToEnd();
    void end();
    void leave();
    void answerSeatRequest(bool yes);
    void toggleFullScreen();

    std::shared_ptr<classroom::Classroom> classroom_;
    std::unique_ptr<web::ClassServer> server_;
    Projector* projector_;
    PupilsPanel* pupils_;
    TypedPanel* typed_;
    TeacherBar* bar_;
    QPushButton* invite_ = makeButton("invite", {}, Icon::Network, ButtonRole::Quiet);
    Notice* notice_ = new Notice("classNotice");
    Notice* seatNotice_ = new Notice("seatRequest");
    std::vector<QShortcut*> scrollKeys_;
    std::optional<quiz::PlayerId> seatAskedFor_;
    QPixmap backdrop_;
    Millis nextRefresh_{};
    Millis deafUntil_{};
    bool wentFullScreen_ = false;
    std::unique_ptr<Alarm> refreshAlarm_;
};

} // namespace triada::trivia
