#include "services/classroom/classroom.h"

#include "services/classroom/journal.h"

#include <QPointer>

#include <algorithm>
#include <utility>

namespace triada::classroom {
namespace {

// A running class looks at the clock this often, so a much longer gap means that the machine slept.
constexpr Millis pulse{1'000};
constexpr Millis longestGapAwake{5'000};

} // namespace

Classroom::Classroom(ClassDetails details, quiz::Quiz quiz, std::unique_ptr<Journal> journal, Clock& clock)
    : details_(std::move(details)),
      quiz_(std::move(quiz)),
      journal_(std::move(journal)),
      clock_(clock),
      alarm_(clock.makeAlarm([this] { settle(); })),
      interrupted_(quiz_.paused()),
      keptIfEmpty_(details_.id != ClassId{}) {
    store();
}

Classroom::~Classroom() {
    retryAt_ = {};
    store();
    if (journal_ && !keptIfEmpty_ && record().players().empty()) {
        journal_->erase(details_.id);
    }
}

quiz::Quiz& Classroom::act() {
    catchUp();
    scheduleSettling();
    return quiz_;
}

tl::expected<quiz::PlayerId, quiz::JoinRefusal> Classroom::join(const Nickname& name, const std::string& token) {
    if (std::ssize(record().players()) >= maxPupils && !record().playerNamed(name)) {
        return tl::unexpected(quiz::JoinRefusal::Full);
    }
    const auto pupil = act().join(name);
    if (pupil) {
        setToken(*pupil, token);
        if (details_.startAt > 0 && record().stage() == quiz::Stage::Lobby &&
            record().playerCount() >= details_.startAt) {
            quiz_.next();
        }
    }
    return pupil;
}

void Classroom::setToken(quiz::PlayerId pupil, const std::string& token) {
    details_.tokens[pupil] = token;
    if (journal_) {
        journal_->addToken(pupil);
    }
    scheduleSettling();
}

QStringList Classroom::freeNames() const {
    return namesNotTaken(details_.roster, record());
}

quiz::PlayerView Classroom::viewFor(quiz::PlayerId pupil) {
    if (settlingScheduled_) {
        store();
    }
    return viewOf(quiz_, pupil, now());
}

void Classroom::setServedAt(const QString& listenAddress, quint16 port) {
    details_.listenAddress = listenAddress;
    details_.port = port;
    storeSetup();
}

void Classroom::setScale(quiz::Scale scale) {
    details_.scale = scale;
    storeSetup();
}

void Classroom::setUnattended() {
    unattended_ = true;
    keptIfEmpty_ = true;
}

void Classroom::settle() {
    catchUp();
    if (unattended_ && interrupted() && quiz_.presentCount() > 0) {
        quiz_.setPaused(false);
    }
    interrupted_ = interrupted();
    store();
    setAlarm();

    // A receiver may give further commands, or destroy this.
    const QPointer alive(this);
    const bool commanded = std::exchange(settlingScheduled_, false);
    const bool everyone = std::exchange(tellEveryone_, false);
    const std::set<quiz::PlayerId> pupils = std::exchange(pupilsToTell_, {});
    if (everyone) {
        emit everyoneChanged();
    } else if (!pupils.empty()) {
        emit pupilsChanged({pupils.begin(), pupils.end()});
    }
    if (alive && (commanded || everyone || !pupils.empty())) {
        emit changed();
    }
}

void Classroom::scheduleSettling() {
    if (std::exchange(settlingScheduled_, true)) {
        return;
    }
    // The event loop comes back sooner than the alarm, unless the clock is one that runs with no event loop.
    alarm_->startAt(now());
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (settlingScheduled_) {
                settle();
            }
        },
        Qt::QueuedConnection);
}

// Some systems' steady clocks count the time asleep and others' do not, so the calendar is asked too.
void Classroom::catchUp() {
    const Millis steady = now();
    const Millis calendar(clock_.dateTime().toMSecsSinceEpoch());
    if (isRunning() && std::max(steady - lastAwake_, calendar - lastAwakeByCalendar_) > longestGapAwake) {
        quiz_.setPaused(true);
        interrupted_ = true;
    }
    lastAwake_ = steady;
    lastAwakeByCalendar_ = calendar;
    quiz_.advance(steady);
}

void Classroom::store() {
    quiz::Changes changes = quiz_.takeChanges();
    tellEveryone_ = tellEveryone_ || changes.everyone;
    pupilsToTell_.merge(changes.players);
    if (journal_) {
        journal_->add(std::move(changes.events));
        // After a failure the next try waits, since each one may take as long as SQLite waits for a lock.
        if (stored_ || now() >= retryAt_) {
            stored_ = journal_->write(details_, record());
            retryAt_ = now() + pulse;
        }
    }
}

// At once, because whoever is given the port may rely on its being stored.
void Classroom::storeSetup() {
    if (journal_) {
        journal_->addSetup();
    }
    store();
    scheduleSettling();
}

bool Classroom::isRunning() const {
    return !quiz_.paused() && record().underWay();
}

void Classroom::setAlarm() {
    if (const Deadline next = sooner(quiz_.nextDeadline(), isRunning() || !stored_ ? now() + pulse : Deadline())) {
        alarm_->startAt(*next);
    } else {
        alarm_->stop();
    }
}

} // namespace triada::classroom
