#include "core/trivia/quiz/report.h"

#include "core/trivia/questions/text_matching.h"
#include "core/trivia/text/rich_text.h"

#include <algorithm>

namespace triada::quiz {
namespace {

Cell cellOf(const Record& record, const Player& player, QuestionId question) {
    Cell cell{.counts = record.counts(player, question)};
    if (const Answer* answer = player.answerTo(question)) {
        const trivia::ShownQuestion& shown = record.dealt(question).shown();
        for (std::string& text : textsOf(answer->reply, shown)) {
            cell.given.push_back(trivia::plainOf(std::move(text)));
        }
        cell.summary = summaryOf(answer->reply, shown);
        cell.credit = answer->judgement.credit;
    }
    return cell;
}

PlayerReport reportOn(const Record& record, const Player& player) {
    PlayerReport report{.player = player.id, .name = player.name.text(), .share = shareOf(record, player.id)};
    if (record.settings().teams > 0) {
        report.team = player.team;
    }
    for (int index = 0; index < record.questionCount(); ++index) {
        const auto question = static_cast<QuestionId>(index);
        const Cell& cell = report.cells.emplace_back(cellOf(record, player, question));
        report.counted += cell.counts ? 1 : 0;
        report.answered += cell.counts && !cell.given.empty() ? 1 : 0;
        report.points += record.pointsFor(player, question);
        if (index < player.firstPlace && !record.isVoid(question)) {
            report.beforeJoin.push_back(question);
        }
    }
    for (const QuestionId question : record.askedOf(player)) {
        report.cells[indexOf(question)].asked = true;
    }
    return report;
}

QuestionReport reportOn(const Record& record, QuestionId id, const std::vector<PlayerReport>& players) {
    const trivia::Question& question = record.question(id);
    QuestionReport report{.question = id,
                          .text = question.prompt().text,
                          .solution = record.dealt(id).solution().text,
                          .points = question.prompt().points,
                          .voided = record.isVoid(id),
                          .reached = !record.endedBefore(id)};
    std::map<std::string, int> timesGiven; // By matching key.
    for (const PlayerReport& player : players) {
        const Cell& cell = player.cells[indexOf(id)];
        if (!cell.asked) {
            continue;
        }
        ++report.asked;
        report.answered += cell.given.empty() ? 0 : 1;
        report.right += cell.credit >= 1 ? 1 : 0;
        report.credit += cell.credit;
        if (!cell.given.empty() && cell.credit < 1 &&
            ++timesGiven[trivia::matchingKey(cell.summary)] > report.commonestWrongCount) {
            ++report.commonestWrongCount;
            report.commonestWrong = cell.summary;
        }
    }
    report.credit /= std::max(report.asked, 1);
    return report;
}

} // namespace

std::optional<double> Report::meanShare() const {
    double sum = 0;
    int count = 0;
    for (const PlayerReport& player : players) {
        sum += player.share.value_or(0);
        count += player.share ? 1 : 0;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

std::vector<QuestionId> Report::hardest() const {
    std::vector<QuestionId> ids;
    for (const QuestionReport& question : questions) {
        if (question.right < question.asked) {
            ids.push_back(question.question);
        }
    }
    std::ranges::sort(ids, {}, [this](QuestionId id) { return std::pair(questions[indexOf(id)].credit, id); });
    return ids;
}

std::vector<QuestionId> Report::missed() const {
    std::vector<QuestionId> ids = hardest();
    const auto missedByFew = [this](QuestionId id) {
        const QuestionReport& question = questions[indexOf(id)];
        return 4 * (question.asked - question.right) < question.asked;
    };
    if (!std::ranges::all_of(ids, missedByFew)) {
        std::erase_if(ids, missedByFew);
    }
    std::ranges::sort(ids);
    return ids;
}

Report reportOf(const Record& record) {
    Report report;
    for (const Player& player : record.members()) {
        report.players.push_back(reportOn(record, player));
    }
    for (int index = 0; index < record.questionCount(); ++index) {
        report.questions.push_back(reportOn(record, static_cast<QuestionId>(index), report.players));
    }
    return report;
}

std::optional<double> shareOf(const Record& record, PlayerId id) {
    const Player& player = record.player(id);
    double earned = 0;
    double possible = 0;
    for (int index = 0; index < record.questionCount(); ++index) {
        const auto question = static_cast<QuestionId>(index);
        if (record.counts(player, question)) {
            const double weight = record.question(question).prompt().points;
            const Answer* answer = player.answerTo(question);
            earned += answer != nullptr ? weight * answer->judgement.credit : 0;
            possible += weight;
        }
    }
    return possible > 0 ? std::optional(earned / possible) : std::nullopt;
}

} // namespace triada::quiz
