#include "ui/launcher/progress_cards.h"

#include "ui/common/line_chart.h"
#include "ui/launcher/bar_chart.h"

#include <QLocale>

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace triada {
namespace {

using Ending = GameResult::Ending;
using Results = std::vector<GameResult>;

// More would not be told apart on the chart. The export has them all.
constexpr std::size_t chartedPuzzles = 100;

Results resultsOf(const History& history, Game game) {
    Results found;
    std::ranges::copy_if(history.results, std::back_inserter(found),
                         [game](const GameResult& result) { return result.game == game; });
    return found;
}

int countOf(const Results& results, Ending ending) {
    return static_cast<int>(std::ranges::count(results, ending, &GameResult::ending));
}

int bestScore(const Results& results) {
    return results.empty() ? 0 : std::ranges::max_element(results, {}, &GameResult::score)->score;
}

bool isChallenge(const GameResult& result) {
    return result.variant.startsWith("challenge ");
}

// A challenge's score is its stars, and only its best counts.
int challengeStars(const Results& results) {
    std::map<QString, int> best;
    int stars = 0;
    for (const GameResult& result : results) {
        if (isChallenge(result) && result.score > best[result.variant]) {
            stars += result.score - std::exchange(best[result.variant], result.score);
        }
    }
    return stars;
}

Card* makeGameCard(Game game, Hue hue, std::initializer_list<std::pair<QString, qsizetype>> figures) {
    auto* title = new Label(ProgressCards::nameOf(game), TextRole::Title);
    QHBoxLayout* row = makeRow({{title, 1}}, spacing::huge);
    for (const auto& [caption, value] : figures) {
        auto* number = new Label(QLocale().toString(value), TextRole::Title);
        number->setHue(hue);
        number->setAccessibleName(caption + ": " + number->text());
        auto* name = new Label(caption, TextRole::Caption);
        for (Label* label : {number, name}) {
            label->setWordWrap(false);
            label->setAlignment(Qt::AlignHCenter);
        }
        row->addLayout(makeColumn({number, name}, 0));
    }
    auto* card = new Card;
    card->column().addLayout(row);
    return card;
}

std::vector<BarChart::Bar> accuracyByCategory(const std::vector<store::CategoryTally>& tallies) {
    std::vector<BarChart::Bar> bars;
    for (const auto& [category, asked, right] : tallies) {
        bars.push_back({category.isEmpty() ? ProgressCards::tr("No category") : category, right, asked});
    }
    std::ranges::sort(bars, {},
                      [](const BarChart::Bar& bar) { return std::pair(-1.0 * bar.part / bar.whole, bar.name); });
    return bars;
}

// Empty for reviews and practice, which keep no record.
QString kindOfTrivia(const QString& variant) {
    if (variant.startsWith("round ")) {
        return ProgressCards::tr("Round of %1").arg(variant.section(' ', 1));
    }
    const QHash<QString, QString> kinds{{"solo", ProgressCards::tr("Endless")},
                                        {"daily", ProgressCards::tr("Daily round")},
                                        {"table", ProgressCards::tr("At one screen")},
                                        {"duel", ProgressCards::tr("Duel")}};
    return kinds.value(variant);
}

// Under each bank's name, its best score in each kind of game.
void addTriviaRecords(Card& card, const Results& results) {
    std::map<QString, std::map<QString, int>> records;
    for (const GameResult& result : results) {
        if (const QString kind = kindOfTrivia(result.variant); !kind.isEmpty()) {
            int& best = records[result.bank][kind];
            best = std::max(best, result.score);
        }
    }
    if (!records.empty()) {
        card.column().addWidget(new Label(ProgressCards::tr("Best scores"), TextRole::Caption));
    }
    for (const auto& [bank, kinds] : records) {
        QStringList scores;
        for (const auto& [kind, best] : kinds) {
            scores << kind + ": " + QLocale().toString(best);
        }
        auto* name = new Label(bank.isEmpty() ? ProgressCards::tr("Bank not recorded") : bank, TextRole::Strong);
        name->setElided(true);
        card.column().addLayout(makeColumn({name, new Label(scores.join(" · "))}, 0));
    }
}

QString dayOf(const GameResult& result) {
    return QLocale().toString(result.time.date(), QLocale::ShortFormat);
}

LineChart* makeEfficiencyChart(const Results& solved) {
    std::vector<LineChart::Point> points;
    for (const GameResult& result : solved) {
        // On large boards par is an estimate, which a player can beat.
        const int efficiency = std::min(100, qRound(100.0 * result.par / result.moves));
        points.push_back({static_cast<double>(efficiency), ProgressCards::tr("%1: %2% (moves: %3, par: %4)")
                                                               .arg(dayOf(result))
                                                               .arg(efficiency)
                                                               .arg(result.moves)
                                                               .arg(result.par)});
    }
    auto* chart = new LineChart(Hue::Teal);
    chart->setObjectName("efficiencyChart");
    chart->setUnit("%");
    chart->setFixedHeight(chart->sizeHint().height());
    chart->setPoints(std::move(points), dayOf(solved.front()), dayOf(solved.back()));
    return chart;
}

} // namespace

QString ProgressCards::nameOf(Game game) {
    const QStringList names{tr("Arena"), tr("Trivia"), tr("Number puzzle")};
    return names[static_cast<int>(game)];
}

Card* ProgressCards::arena(const History& history) {
    Results results = resultsOf(history, Game::Arena);
    const int stars = challengeStars(results);
    std::erase_if(results, isChallenge);
    const int played = static_cast<int>(results.size());
    const int won = countOf(results, Ending::Won);
    Card* card = makeGameCard(Game::Arena, Hue::Orange,
                              {{tr("Matches"), played}, {tr("Wins"), won}, {tr("Challenge stars"), stars}});
    if (played > 0) {
        card->column().addWidget(new BarChart({{tr("Matches won"), won, played}}, Hue::Orange));
    }
    return card;
}

Card* ProgressCards::trivia(const History& history) {
    const Results results = resultsOf(history, Game::Trivia);
    Card* card = makeGameCard(Game::Trivia, Hue::Violet,
                              {{tr("Games"), std::ssize(results)}, {tr("Duels won"), countOf(results, Ending::Won)}});
    addTriviaRecords(*card, results);
    if (!history.categories.empty()) {
        card->column().addWidget(makeField(tr("Right answers by category"),
                                           new BarChart(accuracyByCategory(history.categories), Hue::Violet)));
    }
    return card;
}

Card* ProgressCards::puzzle(const History& history) {
    Results results = resultsOf(history, Game::Puzzle);
    const int givenUp = countOf(results, Ending::GaveUp);
    Card* card = makeGameCard(Game::Puzzle, Hue::Teal,
                              {{tr("Solved"), std::ssize(results) - givenUp},
                               {tr("Given up"), givenUp},
                               {tr("Best score"), bestScore(results)}});
    std::erase_if(results, [](const GameResult& result) {
        return result.ending == Ending::GaveUp || result.moves <= 0 || result.par <= 0;
    });
    if (results.size() > chartedPuzzles) {
        results.erase(results.begin(), results.end() - chartedPuzzles);
    }
    if (!results.empty()) {
        card->column().addWidget(makeField(tr("Efficiency in the latest puzzles solved: 100% is the shortest way"),
                                           makeEfficiencyChart(results)));
    }
    return card;
}

} // namespace triada
