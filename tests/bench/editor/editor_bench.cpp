// Times what a user does in the editor, painting included, on a small bank and on one a hundred times its size.

#include "tests/support/files.h"
#include "tests/support/stage.h"
#include "ui/trivia/chooser/problems_page.h"
#include "ui/trivia/editor/editor_page.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QTest>

#include <benchmark/benchmark.h>

namespace triada::trivia {
namespace {

QByteArray bankOf(qint64 questions) {
    const QString question = R"(
  <question type="single_choice" duration="15" category="Tema %2">
    <text>¿Qué río pasa por la ciudad %1?</text>
    <choice correct="true">Río %1</choice>
    <choice>Tigris</choice>
    <choice>Níger</choice>
    <choice>Éufrates</choice>
  </question>)";
    QByteArray text = "<trivia>";
    for (qint64 number = 0; number < questions; ++number) {
        text += question.arg(number).arg(number % 20).toUtf8();
    }
    return text + "\n</trivia>\n";
}

// Runs the event loop until the condition holds, and notes the longest that it was kept from running.
void waitUntil(benchmark::State& state, const std::function<bool()>& done) {
    QElapsedTimer turn;
    while (!done()) {
        turn.start();
        QCoreApplication::processEvents();
        double& longest = state.counters["longest_stall_ms"].value;
        longest = std::max(longest, static_cast<double>(turn.elapsed()));
        QTest::qSleep(2);
    }
}

void pressAndPaint(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    QCoreApplication::processEvents();
}

struct Bench {
    explicit Bench(const benchmark::State& state)
        : path(testing::writeFile(stage.folder.filePath("bank.xml"), bankOf(state.range()))) {}

    void open(benchmark::State& state) {
        stage.window.push(new EditorPage(stage.context, stage.folder.filePath("unsaved"),
                                         {.path = path, .saved = [this](const QString&) { ++saves; }}));
        const auto* list = stage.window.currentPage()->findChild<QWidget*>("questionList");
        waitUntil(state, [list] { return list->isVisible(); });
    }

    testing::Stage stage;
    QString path;
    int saves = 0;
};

void openBank(benchmark::State& state) {
    Bench bench(state);
    for ([[maybe_unused]] auto round : state) {
        bench.open(state);
    }
}

void saveBank(benchmark::State& state) {
    Bench bench(state);
    bench.open(state);
    state.counters.clear();
    bench.stage.type("wording", "Changed");
    for ([[maybe_unused]] auto round : state) {
        const int before = bench.saves;
        pressAndPaint(Qt::Key_S, Qt::ControlModifier);
        waitUntil(state, [&] { return bench.saves > before; });
    }
}

// The time of one key press. The two keys take turns, and the second takes back the first.
void pressKeys(benchmark::State& state, const char* focus, QKeyCombination key, QKeyCombination back) {
    Bench bench(state);
    bench.open(state);
    state.counters.clear();
    bench.stage.find(focus)->setFocus();
    for ([[maybe_unused]] auto round : state) {
        pressAndPaint(key.key(), key.keyboardModifiers());
        std::swap(key, back);
    }
}

// How long the safety copy takes to reach the disk: for the first change, and after a change to every question.
void keepUnsaved(benchmark::State& state, bool changeAll) {
    const Bench bench(state);
    auto opened = std::get<OpenedBank>(openForEditing({bench.path}));
    for (EntryPtr& entry : std::span(opened.contents.entries).first(changeAll ? state.range() : 1)) {
        entry = opened.document->rewritten(*entry, entry->draft);
    }
    for ([[maybe_unused]] auto round : state) {
        if (!WorkJournal(WorkJournal::newStemIn(bench.stage.folder.path())).record(opened)) {
            state.SkipWithError("The safety copy could not be written.");
        }
    }
}

void pageThroughProblems(benchmark::State& state) {
    testing::Stage stage;
    const BankProblem problem{BankProblem::Kind::LeftOut, 1, "The question has no text."};
    QElapsedTimer showing;
    showing.start();
    stage.window.push(new ProblemsPage(stage.context, "bank.xml", std::vector(state.range(), problem)));
    QCoreApplication::processEvents();
    state.counters["shown_in_ms"] = static_cast<double>(showing.elapsed());
    bool down = true;
    for ([[maybe_unused]] auto round : state) {
        pressAndPaint(std::exchange(down, !down) ? Qt::Key_End : Qt::Key_Home);
    }
}

void atBothSizes(benchmark::internal::Benchmark* run) {
    run->Arg(1'000)->Arg(100'000)->UseRealTime()->Unit(benchmark::kMillisecond);
}

constexpr int presses = 200;
constexpr QKeyCombination undoKeys = Qt::CTRL | Qt::Key_Z;

BENCHMARK(openBank)->Apply(atBothSizes)->Iterations(1);
BENCHMARK(saveBank)->Apply(atBothSizes)->Iterations(3);
BENCHMARK_CAPTURE(pressKeys, jump, "questionList", Qt::Key_End, Qt::Key_Home)->Apply(atBothSizes)->Iterations(presses);
BENCHMARK_CAPTURE(pressKeys, type, "wording", Qt::Key_X, Qt::Key_Backspace)->Apply(atBothSizes)->Iterations(presses);
BENCHMARK_CAPTURE(pressKeys, search, "search", Qt::Key_7, Qt::Key_Backspace)->Apply(atBothSizes)->Iterations(presses);
BENCHMARK_CAPTURE(pressKeys, remove, "questionList", Qt::Key_Delete, undoKeys)->Apply(atBothSizes)->Iterations(presses);
BENCHMARK_CAPTURE(keepUnsaved, one, false)->Apply(atBothSizes)->Iterations(1);
BENCHMARK_CAPTURE(keepUnsaved, all, true)->Apply(atBothSizes)->Iterations(1);
BENCHMARK(pageThroughProblems)->Apply(atBothSizes)->Iterations(presses);

} // namespace
} // namespace triada::trivia

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
