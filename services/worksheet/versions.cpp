#include "services/worksheet/versions.h"

#include <numeric>

namespace triada::worksheet {
namespace {

using Questions = std::vector<trivia::QuestionPtr>;

constexpr int alphabetLength = 26;

Questions drawnFrom(const Questions& all, std::optional<int> count, Random& random) {
    std::vector<std::size_t> places(all.size());
    std::iota(places.begin(), places.end(), 0);
    random.shuffle(places);
    places.resize(std::min<std::size_t>(count.value_or(all.size()), all.size()));
    std::ranges::sort(places);
    Questions drawn;
    for (const std::size_t place : places) {
        drawn.push_back(all[place]);
    }
    return drawn;
}

std::vector<Questions> groupedByPassage(const Questions& questions) {
    std::vector<Questions> groups;
    for (const trivia::QuestionPtr& question : questions) {
        const trivia::Passage& passage = question->prompt().passage;
        if (groups.empty() || passage.empty() || passage != groups.back().back()->prompt().passage) {
            groups.emplace_back();
        }
        groups.back().push_back(question);
    }
    return groups;
}

Questions inOneRow(const std::vector<Questions>& groups) {
    Questions row;
    for (const Questions& group : groups) {
        row.insert(row.end(), group.begin(), group.end());
    }
    return row;
}

} // namespace

std::vector<Version> planVersions(const trivia::Bank& bank, const Options& options) {
    constexpr int mostShuffles = 20;
    Random random(options.seed);
    std::vector<Questions> groups = groupedByPassage(drawnFrom(bank.questions, options.questions, random));
    std::vector<Version> versions;
    while (std::ssize(versions) < options.versions) {
        for (int shuffles = 0; options.versions > 1 && shuffles < mostShuffles; ++shuffles) {
            random.shuffle(groups);
            if (std::ranges::count(versions, inOneRow(groups), &Version::questions) == 0) {
                break;
            }
        }
        versions.push_back({inOneRow(groups), random.next()});
    }
    return versions;
}

QString versionName(int index, int count) {
    return count <= alphabetLength ? letterOf(index).toUpper() : QString::number(index + 1);
}

QString letterOf(int position) {
    const QChar letter(static_cast<char16_t>(u'a' + position % alphabetLength));
    return position < alphabetLength ? QString(letter) : letterOf(position / alphabetLength - 1) + letter;
}

} // namespace triada::worksheet
