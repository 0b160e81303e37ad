#include "ui/trivia/chooser/problem_groups.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace triada::trivia {
namespace {

struct ProblemGroups {
    Q_DECLARE_TR_FUNCTIONS(ProblemGroups)
};

// "Choice 2 is empty" and "Choice 3 is empty" are one cause, as are those that differ only in what they quote.
QString withoutParticulars(QString cause) {
    static const QRegularExpression quoted(R"((?<=“).*(?=”)|(?<=«).*(?=»)|(?<=\p{L} )\d\d?(?= \p{L}))");
    return cause.replace(quoted, "…");
}

ProblemGroup groupFor(const BankProblem& problem) {
    using Reason = BankProblem::Reason;
    if (problem.kind == BankProblem::Kind::Note && problem.reason != Reason::UnreadPart) {
        return {ProblemGroups::tr("Notes"),
                ProblemGroups::tr("Nothing was left out for these, but they are worth a look."),
                BankProblem::Kind::Note};
    }
    const auto group = [&](const QString& heading, const QString& advice) {
        return ProblemGroup{heading, advice, problem.kind, problem.reason};
    };
    switch (problem.reason) {
    case Reason::NoRightAnswer:
        return group(ProblemGroups::tr("It is not clear which answer is right"),
                     ProblemGroups::tr("Mark the right one in the editor."));
    case Reason::OnlinePicture:
        return group(ProblemGroups::tr("The picture is on the internet"),
                     ProblemGroups::tr("Triada downloads nothing. Keep the questions if they make sense without it."));
    case Reason::BadPicture:
        return group(ProblemGroups::tr("The picture is missing or cannot be opened"),
                     ProblemGroups::tr("Put the pictures in the file's folder, or keep the questions without them."));
    case Reason::SeveralPictures:
        return group(ProblemGroups::tr("There is more than one picture"), ProblemGroups::tr("A question shows one."));
    case Reason::Media:
        return group(ProblemGroups::tr("It needs a sound or a video"),
                     ProblemGroups::tr("Keep the questions if they make sense without it."));
    case Reason::UnreadPart:
        return group(ProblemGroups::tr("A table was not read"), ProblemGroups::tr("Say how to read it."));
    case Reason::Other:
        break;
    }
    return group(withoutParticulars(problem.cause), {});
}

} // namespace

std::vector<ProblemGroup> groupedByCause(std::vector<BankProblem> problems) {
    std::vector<ProblemGroup> groups;
    QHash<QString, std::size_t> places;
    for (BankProblem& problem : problems) {
        ProblemGroup group = groupFor(problem);
        if (!places.contains(group.heading)) {
            places.insert(group.heading, groups.size());
            groups.push_back(group);
        }
        groups[places.value(group.heading)].problems.push_back(std::move(problem));
    }
    for (ProblemGroup& group : groups) {
        const auto differ = std::ranges::adjacent_find(group.problems, std::not_equal_to(), &BankProblem::cause);
        if (group.advice.isEmpty() && differ == group.problems.end()) {
            group.heading = group.problems.front().cause;
        }
    }
    std::ranges::sort(groups, {}, [](const ProblemGroup& group) {
        return std::tuple(group.kind, -std::ssize(group.problems), group.heading);
    });
    return groups;
}

} // namespace triada::trivia
