#include "tests/services/classroom/simulation/class_referee.h"

#include <cmath>

namespace triada::testing {
namespace {

std::int64_t gamePoints(int halves, int halfPoints, const ClassReferee::Given& given, bool speedBonus) {
    const std::int64_t unhurried = std::int64_t{250} * halves * halfPoints;
    const std::int64_t limit = given.limit.count();
    if (!speedBonus || limit == 0) {
        return unhurried;
    }
    return (unhurried * (2 * limit - std::min<std::int64_t>(given.took.count(), limit)) + limit) / (2 * limit);
}

// Also counts the pupil's answers into `answeredBy`.
std::string complaintAboutPupil(const ClassReferee& referee, const ClassReferee::Pupil& pupil,
                                const quiz::PlayerReport& reported, std::vector<int>& answeredBy) {
    int earned = 0;
    int possible = 0;
    int answered = 0;
    std::int64_t points = 0;
    for (int index = 0; index < std::ssize(referee.questions); ++index) {
        const ClassReferee::Question& question = referee.questions[index];
        const bool counts = !question.voided && !pupil.excused.contains(index);
        const auto given = pupil.answers.find(index);
        const KnownAnswer none;
        const KnownAnswer* answer = given != pupil.answers.end() ? given->second.answer : &none;
        const int halves = question.accepted.contains(answer) ? 2 : answer->halves;
        const quiz::Cell& cell = reported.cells[index];
        if (cell.counts != counts || cell.given != answer->texts || 2 * cell.credit != halves) {
            return "the answer to question " + std::to_string(index);
        }
        possible += counts ? 2 * question.halfPoints : 0;
        if (counts && answer != &none) {
            earned += halves * question.halfPoints;
            points += gamePoints(halves, question.halfPoints, given->second, referee.speedBonus);
            ++answered;
            ++answeredBy[index];
        }
    }
    if (reported.share.has_value() != (possible > 0) ||
        std::abs(reported.share.value_or(0) * possible - earned) > 1e-9) {
        return "the mark";
    }
    return reported.name == pupil.name && reported.answered == answered && reported.points == points
               ? ""
               : "the name, the count or the points";
}

} // namespace

const std::vector<KnownAnswer>& knownAnswers(int sample) {
    using Texts = std::vector<std::string>;
    static const std::vector<std::vector<KnownAnswer>> answers{
        {{{"Nilo"}, 2}, {{"Tigris"}}, {{"Níger"}}},
        {{{"Cervantes"}, 2}, {{"cervantes."}, 2}, {{"Servantes"}, 0, true}, {{"Lope"}, 0, true}},
        {{{"8"}, 2}, {{"ocho"}, 2}, {{"6"}, 0, true}},
        {{Texts{"2", "3"}, 2}, {{"2"}, 1}, {{"2", "3", "4"}, 1}, {Texts{"4", "6"}}},
        {{{"Mercurio", "Venus", "Tierra"}, 2}, {{"Venus", "Tierra", "Mercurio"}, 1}, {{"Tierra", "Venus", "Mercurio"}}},
        {{Texts{"Lima", "Santiago"}, 2}, {Texts{"Lima", "Quito"}, 1}, {Texts{"Santiago", "Lima"}}},
        {{Texts{"hidrógeno", "oxígeno"}, 2}, {Texts{"hidrógeno", ""}, 1}, {Texts{"helio", "oxígeno"}, 1, true}},
    };
    return answers[sample];
}

std::string ClassReferee::complaintAbout(const quiz::Report& report) const {
    std::vector<int> answeredBy(questions.size());
    auto reported = report.players.begin();
    for (const Pupil& pupil : pupils) {
        if (pupil.removed) {
            continue;
        }
        if (reported == report.players.end()) {
            return pupil.name + " is missing";
        }
        if (const std::string wrong = complaintAboutPupil(*this, pupil, *reported++, answeredBy); !wrong.empty()) {
            return pupil.name + ": " + wrong;
        }
    }
    for (std::size_t index = 0; index < questions.size(); ++index) {
        if (report.questions[index].answered != answeredBy[index]) {
            return "how many answered question " + std::to_string(index);
        }
    }
    return reported == report.players.end() ? "" : "there is a pupil too many";
}

} // namespace triada::testing
