#include "services/classroom/class_archive.h"
#include "tests/core/trivia/quiz/quiz_samples.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <cmath>
#include <ctime>
#include <iostream>

namespace triada {
namespace {

constexpr int questionCount = 40;

double processorMillis() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

// Plays a whole class on disk, with that many answers arriving in each turn of the event loop.
void measure(const QString& folder, int pupils, int answersAtOnce) {
    SystemClock clock;
    classroom::ClassArchive archive(folder, clock, [](const QString& warning) { qFatal("%s", qPrintable(warning)); });
    classroom::ClassPlan plan{.setup = {.settings = {.timed = false}}};
    const std::vector<trivia::QuestionPtr> samples = testing::questionsOfEveryType();
    for (int question = 0; question < questionCount; ++question) {
        plan.setup.questions.push_back(samples[question % samples.size()]);
    }
    const auto classroom = archive.create(std::move(plan));
    for (int pupil = 0; pupil < pupils; ++pupil) {
        classroom->join(Nickname("Pupil " + std::to_string(pupil)), std::to_string(pupil));
    }
    double longestTurn = 0;
    const double start = processorMillis();
    while (classroom->record().stage() != quiz::Stage::Ended) {
        classroom->act().next();
        const quiz::QuestionId question = *classroom->record().current();
        const trivia::Reply reply = classroom->record().dealt(question).solution().reply;
        for (int first = 0; first < pupils && classroom->record().stage() == quiz::Stage::Asking;
             first += answersAtOnce) {
            const double turnStart = processorMillis();
            for (int pupil = first; pupil < std::min(first + answersAtOnce, pupils); ++pupil) {
                classroom->act().answer(quiz::PlayerId{pupil}, question, reply);
            }
            QCoreApplication::processEvents();
            longestTurn = std::max(longestTurn, processorMillis() - turnStart);
        }
    }
    const double played = processorMillis();
    const auto report = reportOf(archive.read(classroom->details().id).value().record);
    std::cout << report.players.size() << " pupils, " << answersAtOnce
              << " at once: " << std::lround(1000 * (played - start) / (pupils * questionCount))
              << " µs an answer, longest turn " << longestTurn << " ms; read back and reported in "
              << std::lround(processorMillis() - played) << " ms" << std::endl;
}

} // namespace
} // namespace triada

// All times are processor time.
int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    for (const auto& [pupils, answersAtOnce] : {std::pair(50, 1), {500, 1}, {500, 500}}) {
        triada::measure(folder.path(), pupils, answersAtOnce);
    }
}
