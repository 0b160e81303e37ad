#include "tests/services/classroom/simulation/class_simulation.h"

#include "services/classroom/class_archive.h"
#include "services/web/class_host.h"
#include "tests/core/trivia/quiz/quiz_samples.h"
#include "tests/services/classroom/simulation/class_referee.h"
#include "tests/services/classroom/simulation/simulated_phone.h"
#include "tests/support/fake_clock.h"

#include <deque>

// It goes in steps. After each, the program works until it has nothing left to say, so every connected phone's view is
// current. The referee can therefore tell from the phone's view alone whether an answer must count, before it is sent.
namespace triada::testing {
namespace {

using namespace std::chrono_literals;

class ClassSimulation {
public:
    ClassSimulation(Seed seed, const QString& folder)
        : seed_(seed),
          random_(seed),
          archive_(folder, clock_, [this](const QString& warning) { result_.complaint = warning.toStdString(); }),
          disk_(store::progressFile(folder), store::progressSchema(), {}) {}

    SimulatedClass run() {
        setUp();
        const auto steps = 25 * std::ssize(referee_.questions);
        for (int step = 0; step < steps && stage() != quiz::Stage::Ended && result_.complaint.empty(); ++step) {
            takeStep();
        }
        endClass();
        for (int count = random_.below(3); count > 0; --count) {
            correct();
        }
        letProgramWork();
        if (result_.complaint.empty()) {
            const auto stored = archive_.read(classroom_->details().id);
            result_.complaint =
                stored ? referee_.complaintAbout(reportOf(stored->record)) : stored.error().toStdString();
        }
        return result_;
    }

private:
    // All that a kill takes back, if the program had no time to work.
    struct Account {
        ClassReferee referee;
        std::map<const SimulatedPhone*, int> pupilOf;
    };

    void setUp() {
        const int pace = random_.below(4);
        classroom::ClassPlan plan{.setup = {.settings = {.pace = static_cast<quiz::Pace>(pace % 3),
                                                         .timed = random_.chance(75),
                                                         .timePercent = random_.chance(25) ? 150 : 100,
                                                         .speedBonus = random_.chance(50),
                                                         .teams = random_.below(4),
                                                         .test = pace == 3},
                                            .seed = random_.next()}};
        referee_.speedBonus = plan.setup.settings.speedBonus;
        static const std::vector<trivia::QuestionPtr> samples = questionsOfEveryType();
        for (int count = random_.between(1, 8); count > 0; --count) {
            const ClassReferee::Question question{random_.below(static_cast<int>(samples.size())),
                                                  1 << random_.below(3)};
            trivia::Draft draft = samples[question.sample]->toDraft();
            draft.prompt.points = question.halfPoints / 2.0;
            plan.setup.questions.push_back(trivia::makeQuestion(draft).value());
            referee_.questions.push_back(question);
        }
        classroom_ = archive_.create(std::move(plan));
        startHost();
        for (int count = random_.between(1, random_.chance(5) ? 35 : 10); count > 0; --count) {
            dial(phones_.emplace_back(count, clock_), 70);
        }
        letProgramWork();
        letPupilsAct();
        classroom_->act().next();
        letProgramWork();
    }

    void takeStep() {
        const Account before{referee_, pupilOf_};
        const int kind = random_.below(100);
        if (kind < 25) {
            clock_.advance(random_.between(1, 8) * 500ms);
        } else if (kind < 40) {
            for (SimulatedPhone& phone : phones_) {
                dial(phone, phone.phase().isEmpty() ? 60 : 3);
            }
        } else {
            if (kind < 75) {
                letPupilsAct();
            } else if (kind < 93) {
                lead();
            } else {
                correct();
            }
            dropSome();
            if (random_.chance(3)) {
                killAndRestart();
                referee_ = before.referee;
                pupilOf_ = before.pupilOf;
            }
        }
        letProgramWork();
        checkAcknowledgements();
    }

    void startHost() {
        host_.emplace(*classroom_, clock_, [](const std::string&, const web::Resource&) {});
    }

    void dial(SimulatedPhone& phone, int chance) {
        if (random_.chance(chance)) {
            host_->accept(phone.dial(), "127.0.0.1");
            phone.hello();
        }
    }

    // Between a request and its reply, so some answers are never acknowledged.
    void dropSome() {
        for (SimulatedPhone& phone : phones_) {
            if (!phone.phase().isEmpty() && random_.chance(4)) {
                phone.drop(random_.chance(50));
                ++result_.drops;
            }
        }
    }

    // A Classroom writes what is waiting as it is destroyed, which a killed one would not: so that is deleted again.
    void killAndRestart() {
        const classroom::ClassId id = classroom_->details().id;
        const QVariant lastBatch = disk_.read("SELECT max(id) FROM class_batch").front().front();
        classroom_->setUnattended(); // Nor would it delete itself for being empty.
        host_.reset();
        classroom_.reset();
        disk_.write([&] { disk_.run("DELETE FROM class_batch WHERE id > ?", {lastBatch}); });
        clock_.advance(1min);
        const auto reopened = archive_.open(id);
        if (!reopened) {
            qFatal("Seed %llu: %s", static_cast<unsigned long long>(seed_), qPrintable(reopened.error()));
        }
        classroom_ = *reopened;
        if (random_.chance(50)) {
            classroom_->setUnattended();
        }
        startHost();
        ++result_.restarts;
    }

    void letProgramWork() {
        for (int quietTurns = 0; quietTurns < 2; ++quietTurns) {
            QCoreApplication::processEvents();
            for (SimulatedPhone& phone : phones_) {
                quietTurns = phone.answerPings() ? -1 : quietTurns;
            }
        }
    }

    void checkAcknowledgements() {
        for (const SimulatedPhone& phone : phones_) {
            for (const int round : phone.acknowledged()) {
                if (!pupilOf_.contains(&phone) || !referee_.pupils[pupilOf_[&phone]].answers.contains(round)) {
                    result_.complaint = "an answer was acknowledged that the referee does not count";
                }
            }
        }
    }

    void letPupilsAct() {
        for (SimulatedPhone& phone : phones_) {
            const QString phase = phone.phase();
            if (phase == "door") {
                join(phone);
            } else if (phase == "asked" && random_.chance(60)) {
                answer(phone);
            } else if (phase == "asked" && random_.chance(5)) {
                phone.send({{"type", "pass"}, {"round", phone.round()}});
            } else if (!phase.isEmpty() && random_.chance(15)) {
                sendStray(phone);
            } else if ((phase == "revealed" || phase == "closed") && random_.chance(70)) {
                for (int count = random_.between(1, 2); count > 0; --count) {
                    phone.send({{"type", "next"}, {"round", phone.round()}});
                }
            }
        }
    }

    void join(SimulatedPhone& phone) {
        if (pupilOf_.contains(&phone)) {
            result_.complaint = "a pupil lost their seat";
        }
        pupilOf_[&phone] = static_cast<int>(referee_.pupils.size());
        referee_.pupils.push_back({.name = newName()});
        for (int count = random_.between(1, 2); count > 0; --count) {
            phone.send({{"type", "join"}, {"name", QString::fromStdString(referee_.pupils.back().name)}});
        }
        ++result_.pupils;
        result_.latecomers += stage() == quiz::Stage::Lobby ? 0 : 1;
    }

    void answer(SimulatedPhone& phone) {
        constexpr Millis networkAllowance = 500ms;
        const KnownAnswer& picked = anyAnswerTo(phone.round());
        const bool inTime = phone.limit() == 0ms || phone.spent() < phone.limit() + networkAllowance;
        if (inTime) {
            referee_.pupils[pupilOf_.at(&phone)].answers[phone.round()] = {&picked, phone.spent(), phone.limit()};
        }
        ++(inTime ? result_.answers : result_.strays);
        phone.answer(phone.round(), picked.texts);
        if (random_.chance(20)) {
            phone.answer(phone.round(), anyAnswerTo(phone.round()).texts);
            ++result_.strays;
        }
    }

    // To a question that this phone has left behind, or whose answer is showing.
    void sendStray(SimulatedPhone& phone) {
        std::vector<int> rounds = phone.roundsSeen();
        if (phone.phase() != "revealed") {
            std::erase(rounds, phone.round());
        }
        if (!rounds.empty()) {
            const int round = random_.pick(rounds);
            phone.answer(round, anyAnswerTo(round).texts);
            ++result_.strays;
        }
    }

    void lead() {
        const int kind = random_.below(100);
        const auto current = classroom_->record().current();
        if (classroom_->quiz().paused() || kind < 8) {
            classroom_->act().setPaused(!classroom_->quiz().paused());
        } else if (kind < 16) {
            classroom_->act().addTime(5s);
        } else if (kind < 20 && current) {
            referee_.questions[indexOf(*current)].voided = true;
            classroom_->act().skip();
        } else if (stage() != quiz::Stage::Asking || kind < 40) {
            classroom_->act().next();
        }
    }

    void correct() {
        if (referee_.pupils.empty()) {
            return;
        }
        const int who = random_.below(static_cast<int>(referee_.pupils.size()));
        const int which = random_.below(static_cast<int>(referee_.questions.size()));
        ClassReferee::Pupil& pupil = referee_.pupils[who];
        ClassReferee::Question& question = referee_.questions[which];
        const KnownAnswer& typed = anyAnswerTo(which);
        const auto toggle = [](auto& set, auto value) { return set.erase(value) == 0 && set.insert(value).second; };
        quiz::Quiz& quiz = classroom_->act();
        const int kind = random_.below(5);
        if (typed.acceptable) {
            quiz.setAccepted(quiz::QuestionId{which}, 0, typed.texts.front(), toggle(question.accepted, &typed));
        } else if (kind == 0) {
            question.voided = !question.voided;
            quiz.setVoid(quiz::QuestionId{which}, question.voided);
        } else if (kind == 1) {
            quiz.setExcused(quiz::PlayerId{who}, quiz::QuestionId{which}, toggle(pupil.excused, which));
        } else if (kind == 2) {
            pupil.removed = !pupil.removed;
            quiz.setRemoved(quiz::PlayerId{who}, pupil.removed);
        } else if (kind == 3) {
            pupil.name = newName();
            quiz.rename(quiz::PlayerId{who}, Nickname(pupil.name));
        } else {
            quiz.setTimePercent(quiz::PlayerId{who}, 200);
        }
        ++result_.corrections;
    }

    void endClass() {
        const auto current = classroom_->record().current();
        if (current && stage() != quiz::Stage::Ended) {
            const int index = indexOf(*current);
            const bool unanswered = std::ranges::none_of(referee_.pupils, [index](const ClassReferee::Pupil& pupil) {
                return !pupil.removed && pupil.answers.contains(index);
            });
            const int firstVoid = stage() == quiz::Stage::Asking && unanswered ? index : index + 1;
            for (int each = firstVoid; each < std::ssize(referee_.questions); ++each) {
                referee_.questions[each].voided = true;
            }
        }
        classroom_->act().end();
    }

    const KnownAnswer& anyAnswerTo(int round) { return random_.pick(knownAnswers(referee_.questions[round].sample)); }
    std::string newName() { return "Pupil " + std::to_string(++namesGiven_); }
    [[nodiscard]] quiz::Stage stage() const { return classroom_->record().stage(); }

    Seed seed_;
    Random random_;
    SimulatedClass result_;
    FakeClock clock_;
    classroom::ClassArchive archive_;
    store::Database disk_;
    std::deque<SimulatedPhone> phones_;
    std::shared_ptr<classroom::Classroom> classroom_;
    std::optional<web::ClassHost> host_;
    ClassReferee referee_;
    std::map<const SimulatedPhone*, int> pupilOf_;
    int namesGiven_ = 0;
};

} // namespace

SimulatedClass simulateClass(Seed seed, const QString& folder) {
    return ClassSimulation(seed, folder).run();
}

} // namespace triada::testing
