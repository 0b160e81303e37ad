// How trivia's start page and the progress page answer with 3,000 and with 300,000 answers under one nickname.

#include "core/trivia/match/question_key.h"
#include "services/banks/disk.h"
#include "services/common/background_job.h"
#include "tests/app/program/run.h"

#include <QApplication>
#include <QSignalSpy>

#include <cstdio>
#include <ctime>

namespace triada {
namespace {

template <class Work>
double millisecondsFor(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// As release 1 would have left them: with no summary.
void storeAnswers(Store& store, int count) {
    const auto bank =
        std::get<trivia::LoadedBank>(banks::loadBank(testing::sourcePath("resources/banks/Trivia.en.xml"))).bank;
    Random random(1);
    store.database().write([&] {
        for (int number = 0; number < count; ++number) {
            const trivia::Question& question = *random.pick(bank->questions);
            store.database().run(
                "INSERT INTO answer (player, nickname, question, category, correct, time) VALUES ('ana', 'Ana', ?, ?, ?, ?)",
                {QString::fromStdString(keyOf(question)), QString::fromStdString(question.category()),
                 random.chance(70), 1'700'000'000'000LL + number * 100'000LL});
        }
    });
}

using Timings = std::map<QString, double>;

// The least of several rounds, in processor time.
Timings timeScreens(int answers) {
    const QTemporaryDir home;
    {
        Store store(home.filePath("data"), [](const QString& message) { qFatal("%s", qPrintable(message)); });
        storeAnswers(store, answers);
        QSignalSpy caughtUp(&store.summary(), &store::AnswerSummary::caughtUp);
        const double first = millisecondsFor([&] { store.summary().catchUp(); });
        const double rest = millisecondsFor([&] { caughtUp.wait(600'000); });
        std::printf("%6d answers are summarised once: a first slice of %.0f ms, and %.0f ms between events\n", answers,
                    first, rest);
    }
    Timings least;
    const auto time = [&](const QString& name, const auto& work) {
        const double taken = millisecondsFor(work);
        least[name] = std::min(least.try_emplace(name, taken).first->second, taken);
    };
    for (int round = 0; round < 7; ++round) {
        testing::Run run(home.path(), {.nickname = "Ana"});
        time("the start page", [&] {
            run.user.click("triviaPlay");
            std::ignore = BackgroundJob::waitForAll(std::chrono::minutes(1));
            run.user.find("categories")->setFocus();
        });
        time("a category", [&] { run.user.press(Qt::Key_Space); });
        run.user.press(Qt::Key_Space);
        run.user.type("nickname", "An");
        time("a key in the nickname", [&] { run.user.press(Qt::Key_A); });
        run.desktop.window().popToFirst();
        time("the progress page", [&] { run.user.click("progress"); });
    }
    return least;
}

} // namespace
} // namespace triada

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    triada::useLanguage(triada::Language::English);
    const triada::Timings few = triada::timeScreens(3'000);
    for (const auto& [name, many] : triada::timeScreens(300'000)) {
        std::printf("%s: %.1f ms, then %.1f ms, ratio %.2f\n", qPrintable(name), few.at(name), many,
                    many / few.at(name));
    }
}
