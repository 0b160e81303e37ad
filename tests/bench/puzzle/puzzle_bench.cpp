// puzzle_bench [BOARDS.tsv [BASELINE]]: see docs/dev/puzzle-solver.md.

#include "core/common/time.h"
#include "core/puzzle/deal.h"
#include "core/puzzle/notation.h"
#include "core/puzzle/solver/solver.h"

#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <fstream>
#include <sstream>

namespace triada::puzzle {
namespace {

constexpr int rounds = 3;
constexpr double never = 1e9;

template <class Work>
double secondsFor(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

[[noreturn]] void fail(const std::string& cause) {
    std::fprintf(stderr, "puzzle_bench: %s\n", cause.c_str());
    std::_Exit(1);
}

struct Case {
    Board board;
    std::size_t length = 0; // The published one, if any.
};

// A header, then "id <tab> board <tab> length" on each line.
std::vector<Case> readCases(const std::string& path) {
    std::ifstream file(path);
    std::vector<Case> cases;
    std::string line;
    for (std::getline(file, line); std::getline(file, line);) {
        std::istringstream fields(line.substr(line.find('\t') + 1));
        std::string tiles;
        std::size_t length = 0;
        std::getline(fields, tiles, '\t') >> length;
        const auto board = parseBoard(tiles, Goal::Horizontal, Size{4, 4});
        if (!board) {
            fail("not a 4x4 board: " + line);
        }
        cases.push_back({*board, length});
    }
    if (cases.empty()) {
        fail("no boards in " + path);
    }
    return cases;
}

std::vector<Case> randomCases(Size size, int count) {
    Random random(1);
    std::vector<Case> cases(count);
    std::ranges::generate(cases, [&] { return Case{deal(size, Goal::Horizontal, Difficulty::Random, random)}; });
    return cases;
}

Solution solveAndCheck(Solver& solver, const Case& given) {
    const auto solution = solver.solve(given.board);
    const bool arrives = solution && given.board.after(solution->moves) == Board(given.board.size());
    if (!arrives || (given.length != 0 && given.length != solution->moves.size())) {
        fail("wrong solution for " + toText(given.board));
    }
    return *solution;
}

// The best of several rounds.
struct Timing {
    double tables = never;
    double solving = never;
    unsigned long long nodes = 0;

    void add(const Timing& round) {
        *this = {std::min(tables, round.tables), std::min(solving, round.solving), round.nodes};
    }
    void print(const char* name) const { std::printf("%-10s %9.2f %10.3f %11llu\n", name, tables, solving, nodes); }
};

Timing solveAll(Solver& solver, const std::vector<Case>& cases) {
    std::atomic<std::uint64_t> nodes = 0;
    const auto solve = [&](int index) { nodes += solveAndCheck(solver, cases[index]).nodes; };
    const double seconds = secondsFor([&] { solver.workers().forEach(static_cast<int>(cases.size()), solve); });
    return {never, seconds, nodes};
}

Timing buildAndSolve(const std::vector<Case>& cases, int threads) {
    Solver solver({}, threads);
    const double tables = secondsFor([&] { solver.prepare({4, 4}); });
    Timing timing = solveAll(solver, cases);
    timing.tables = tables;
    return timing;
}

// The runs are short, so they go in pairs, back to back, lest a change in the machine's pace pass for a gain.
void printGainOfSecondThread(const std::vector<Case>& cases) {
    Solver one({}, 1);
    Solver two({}, 2);
    one.prepare({4, 4});
    two.prepare({4, 4});
    std::array<double, 41> gains{};
    std::ranges::generate(gains, [&] { return solveAll(one, cases).solving / solveAll(two, cases).solving; });
    std::ranges::sort(gains);
    std::printf("two threads solve %.2fx as fast as one (median of %zu pairs; quartiles %.2f and %.2f)\n",
                gains[gains.size() / 2], gains.size(), gains[gains.size() / 4], gains[gains.size() * 3 / 4]);
}

Timing timeBaseline(const std::string& program, const std::string& boards) {
    setenv("BASELINE", program.c_str(), 1);
    setenv("BOARDS", boards.c_str(), 1);
    FILE* output = popen(R"("$BASELINE" "$BOARDS")", "r");
    Timing timing;
    if (output == nullptr || std::fscanf(output, "baseline: tables %lfs solve %lfs median %*f max %*f generated %llu",
                                         &timing.tables, &timing.solving, &timing.nodes) != 3) {
        fail("no timings from " + program);
    }
    pclose(output);
    return timing;
}

long peakMebibytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    return usage.ru_maxrss / 1024;
}

void compareOnFifteen(const std::vector<std::string>& arguments) {
    const auto cases = arguments.empty() ? randomCases({4, 4}, 100) : readCases(arguments[0]);
    Timing baseline;
    Timing one;
    Timing two;
    for (int round = 0; round < rounds; ++round) {
        baseline.add(arguments.size() > 1 ? timeBaseline(arguments[1], arguments[0]) : Timing{});
        one.add(buildAndSolve(cases, 1));
        two.add(buildAndSolve(cases, 2));
    }
    std::printf("%zu 4x4 boards\n%-10s %9s %10s %11s\n", cases.size(), "", "tables s", "solving s", "nodes");
    one.print("1 thread");
    two.print("2 threads");
    if (baseline.nodes > 0) {
        baseline.print("baseline");
        std::printf("against the baseline: tables %.2fx as fast on two threads, solving %.2fx on one\n",
                    baseline.tables / two.tables, baseline.solving / one.solving);
    }
    std::printf("peak memory %ld MiB\n", peakMebibytes());
    printGainOfSecondThread(cases);
}

void timeOtherSizes() {
    constexpr int count = 50;
    std::printf("\n%d random boards of each size, one thread\n", count);
    std::printf("%-6s %9s %11s %9s %11s\n", "", "tables s", "mean moves", "mean ms", "slowest ms");
    for (const Size size : {Size{3, 3}, Size{3, 4}, Size{2, 7}, Size{3, 5}, Size{2, 8}, Size{5, 5}, Size{10, 10}}) {
        Solver solver({}, 1);
        const double tables = secondsFor([&] { solver.prepare(size); });
        double moves = 0;
        double total = 0;
        double slowest = 0;
        for (const Case& given : randomCases(size, count)) {
            const double seconds =
                secondsFor([&] { moves += static_cast<double>(solveAndCheck(solver, given).moves.size()); });
            total += seconds;
            slowest = std::max(slowest, seconds);
        }
        std::printf("%-6s %9.2f %11.1f %9.2f %11.1f\n", toText(size).c_str(), tables, moves / count,
                    1000 * total / count, 1000 * slowest);
    }
}

// Cancels it at moments all through the building of its tables and its search, and then lets it finish.
void timeHardBoard(std::string_view text) {
    const Board hard = *parseBoard(text, Goal::Horizontal);
    Solver solver;
    double slowest = 0;
    for (Millis delay(1); delay < Millis(5000); delay += delay / 2 + Millis(1)) {
        const CancelToken cancel;
        std::thread search([&] { static_cast<void>(solver.solve(hard, cancel)); });
        std::this_thread::sleep_for(delay);
        cancel.cancel();
        slowest = std::max(slowest, secondsFor([&] { search.join(); }));
    }
    solver.prepare(hard.size());
    Solution solution;
    const double seconds = secondsFor([&] { solution = solveAndCheck(solver, {hard}); });
    std::printf("\n%s\n%zu moves in %.2f s on all cores; slowest cancellation %.1f ms\n", toText(hard).c_str(),
                solution.moves.size(), seconds, 1000 * slowest);
}

} // namespace
} // namespace triada::puzzle

int main(int argc, char** argv) {
    triada::puzzle::compareOnFifteen({argv + 1, argv + argc});
    triada::puzzle::timeOtherSizes();
    triada::puzzle::timeHardBoard("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
    triada::puzzle::timeHardBoard("0 7 6 5 4 3 2 1/8 15 14 13 12 11 9 10");
}
