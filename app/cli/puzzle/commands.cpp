#include "app/cli/puzzle/commands.h"

#include "app/cli/puzzle/solving_queue.h"
#include "services/common/tables_folder.h"
#include "services/wording/puzzle.h"

#include <utility>

namespace triada::cli {
namespace {

class SolveCommand {
    Q_DECLARE_TR_FUNCTIONS(PuzzleSolveCommand)

public:
    static QString summary() {
        return tr("Solves the boards on standard input, one a line (1 2 3/4 5 6/0 7 8), and prints the blank's moves.");
    }

    explicit SolveCommand(Invocation& invocation) : invocation_(invocation) {}

    ExitCode run(const QString& cacheFolder) {
        if (const auto exit = readOptions()) {
            return *exit;
        }
        puzzle::Solver solver(puzzle::tablesFolder(cacheFolder), threads_);
        const auto problem = solveInput(solver);
        return problem ? invocation_.badInput(*problem) : ExitCode::Done;
    }

private:
    static constexpr int mostThreads = 256;
    static constexpr int longestLine = 100'000;

    std::optional<ExitCode> readOptions() {
        QCommandLineParser& parser = invocation_.parser();
        parser.addOptions({
            {"size", tr("Rows and columns, from 2x2 to 10x10. Square boards need none."), "RxC"},
            {"goal", tr("The order of the solved tiles (default: horizontal)."), "horizontal|vertical", "horizontal"},
            {"threads", tr("How many threads to use (default: one for each core)."), "N"},
        });
        if (const auto exit = invocation_.parse()) {
            return exit;
        }
        size_ = puzzle::parseSize(parser.value("size").replace(u'×', 'x').toStdString());
        if (parser.isSet("size") && !size_) {
            return invocation_.badUsage(tr("--size takes rows and columns from 2 to 10, such as 3x4."));
        }
        const QString goal = parser.value("goal").toLower();
        if (goal != "horizontal" && goal != "vertical") {
            return invocation_.badUsage(tr("--goal takes horizontal or vertical."));
        }
        goal_ = goal == "vertical" ? puzzle::Goal::Vertical : puzzle::Goal::Horizontal;
        threads_ = invocation_.integer("threads", 1, mostThreads, puzzle::Workers::cores()).value_or(0);
        return threads_ == 0 ? std::optional(ExitCode::BadUsage) : std::nullopt;
    }

    // Stops at the first faulty line, so that every answer printed stays level with its board.
    std::optional<QString> solveInput(puzzle::Solver& solver) {
        SolvingQueue queue(solver, invocation_.console().out, [this](double done) { reportProgress(done); });
        int number = 0;
        for (QString text; invocation_.console().in.readLineInto(&text, longestLine + 1);) {
            if (text.size() > longestLine) {
                return located(number + 1, tr("The line is longer than %L1 characters.").arg(longestLine));
            }
            for (const QString& line : text.split('\r')) {
                ++number;
                const auto board = puzzle::parseBoard(line.toStdString(), goal_, size_);
                if (board) {
                    queue.add(*board);
                } else if (board.error().kind != puzzle::BoardError::Kind::Empty) {
                    return located(number, puzzle::Wording::describe(board.error()));
                }
            }
        }
        return std::nullopt;
    }

    static QString located(int line, const QString& cause) { return tr("line %1: %2").arg(line).arg(printable(cause)); }

    void reportProgress(double done) {
        const int quarter = static_cast<int>(done * 4);
        if (std::exchange(quarterReported_, quarter) != quarter && quarter < 4) {
            invocation_.console().err << tr("Building the solver's tables: %1%").arg(quarter * 25) << Qt::endl;
        }
    }

    Invocation& invocation_;
    std::optional<puzzle::Size> size_;
    puzzle::Goal goal_ = puzzle::Goal::Horizontal;
    int threads_ = 1;
    int quarterReported_ = -1;
};

} // namespace

Commands puzzleCommands(const QString& cacheFolder) {
    const auto solve = [cacheFolder](Invocation& invocation) { return SolveCommand(invocation).run(cacheFolder); };
    return {{"puzzle", "solve", SolveCommand::summary(), solve}};
}

} // namespace triada::cli
