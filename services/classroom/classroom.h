#pragma once

#include "core/trivia/quiz/view.h"
#include "services/classroom/class_plan.h"
#include "services/common/clock.h"

#include <QObject>

#include <memory>

// Runs one class: its Quiz on a clock, and the storing of all that happens in it. The teacher's screens, `class serve`
// and the web server all work through this. They read record() and quiz(), and give commands through act():
//
//     classroom.act().answer(pupil, question, reply);
//
// A command takes effect at once. When control is back in the event loop, all that has happened since the last time is
// written in one transaction, and only then do the signals tell of it. So an answer is stored before it is
// acknowledged, and the busier the class, the more answers share a write.
namespace triada::classroom {

class Journal;

// Made by a ClassArchive.
class Classroom final : public QObject {
    Q_OBJECT

public:
    // With no journal nothing is stored.
    Classroom(ClassDetails details, quiz::Quiz quiz, std::unique_ptr<Journal> journal, Clock& clock);
    ~Classroom() override;

    [[nodiscard]] const ClassDetails& details() const { return details_; }
    [[nodiscard]] const quiz::Quiz& quiz() const { return quiz_; }
    [[nodiscard]] const quiz::Record& record() const { return quiz_.record(); }
    [[nodiscard]] bool isShowOfHands() const { return !journal_; }
    [[nodiscard]] Millis now() const { return clock_.now(); }

    // The quiz, brought up to the present, for one command. Do not keep the reference. Pupils join through join().
    [[nodiscard]] quiz::Quiz& act();

    tl::expected<quiz::PlayerId, quiz::JoinRefusal> join(const Nickname& name, const std::string& token);
    void setToken(quiz::PlayerId pupil, const std::string& token);
    // The names on the class list that nobody has taken.
    [[nodiscard]] QStringList freeNames() const;
    // It first writes whatever is waiting, so a view never shows an answer that is not stored.
    [[nodiscard]] quiz::PlayerView viewFor(quiz::PlayerId pupil);

    void setServedAt(const QString& listenAddress, quint16 port);
    void setScale(quiz::Scale scale);
    // For a class with no teacher at it: after an interruption it goes on by itself once a pupil is back, and it is
    // kept even if nobody ever joins.
    void setUnattended();

    // Whether the quiz is paused because the program was stopped or the machine slept, until the teacher goes on.
    [[nodiscard]] bool interrupted() const { return interrupted_ && quiz_.paused(); }
    // False while writing fails, as on a full disk. The class goes on, and all of it is written when that is possible.
    [[nodiscard]] bool isStored() const { return stored_; }

    // Writes and signals now, rather than from the event loop.
    void settle();

signals:
    // These pupils' views are new. It is not sent along with everyoneChanged().
    void pupilsChanged(const std::vector<triada::quiz::PlayerId>& pupils);
    void everyoneChanged();
    // Anything at all may be new. It comes after the other two.
    void changed();

private:
    void scheduleSettling();
    void catchUp();
    void store();
    void storeSetup();
    [[nodiscard]] bool isRunning() const;
    void setAlarm();

    ClassDetails details_;
    quiz::Quiz quiz_;
    std::unique_ptr<Journal> journal_;
    Clock& clock_;
    std::unique_ptr<Alarm> alarm_;
    Millis lastAwake_{};
    Millis lastAwakeByCalendar_{};
    Millis retryAt_{};
    std::set<quiz::PlayerId> pupilsToTell_;
    bool tellEveryone_ = false;
    bool settlingScheduled_ = false;
    bool interrupted_;
    bool keptIfEmpty_;
    bool unattended_ = false;
    bool stored_ = true;
};

} // namespace triada::classroom
