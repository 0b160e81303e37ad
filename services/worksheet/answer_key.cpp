#include "services/worksheet/answer_key.h"

#include "services/worksheet/versions.h"

#include <QStringList>

namespace triada::worksheet {
namespace {

QString wordsFor(const trivia::Content& content) {
    return QString::fromStdString(content.text.empty() ? content.pictureDescription : content.text);
}

QString lettered(const trivia::ShownQuestion& shown, int position) {
    return QString("%1)\u00A0%2").arg(letterOf(position), wordsFor(shown.choiceAt(position))).trimmed();
}

QString anyRightOne(const std::vector<trivia::Answer>& answers) {
    QStringList right;
    for (const trivia::Answer& answer : answers) {
        if (answer.isRight()) {
            const bool exact = answer.tolerance.find_first_of("123456789") == std::string::npos;
            right += QString::fromStdString(exact ? answer.text : answer.text + " ± " + answer.tolerance);
        }
    }
    return right.join(" / ");
}

// `describe` is given each part's index.
QString eachPart(std::size_t count, const std::function<QString(int)>& describe) {
    QStringList parts;
    for (int index = 0; std::cmp_less(index, count); ++index) {
        parts += describe(index);
    }
    return parts.join(";\u2002");
}

} // namespace

QString keyTo(const trivia::Draft& draft, const trivia::DealtQuestion& dealt) {
    using namespace trivia::kinds;
    const trivia::ShownQuestion& shown = dealt.shown();
    const trivia::Reply reply = dealt.solution().reply;
    const auto* parts = std::get_if<trivia::Picks>(&reply);
    trivia::Picks picks = parts != nullptr ? *parts : trivia::Picks();
    return visitType(
        shown, [&](SingleChoice) { return lettered(shown, std::get<int>(reply)); },
        [&](MultipleChoice) {
            std::ranges::sort(picks);
            return eachPart(picks.size(), [&](int index) { return lettered(shown, picks[index]); });
        },
        [&](trivia::AnyOf<Numeric, Textual> auto) {
            return QString("%1 %2").arg(anyRightOne(draft.answers), QString::fromStdString(draft.unit)).trimmed();
        },
        [&](Ordering) {
            return eachPart(picks.size(), [&](int index) {
                return QString("%1:\u00A0%2").arg(QString::number(index + 1), lettered(shown, picks[index]));
            });
        },
        [&](Matching) {
            return eachPart(picks.size(), [&](int index) {
                const QString left = wordsFor(shown.lefts[index]);
                return QString("%1 → %2").arg(left.isEmpty() ? QString::number(index + 1) : left,
                                              lettered(shown, picks[index]));
            });
        },
        [&](Gaps) {
            return eachPart(draft.gaps.size(), [&](int index) {
                const trivia::Gap& gap = draft.gaps[index];
                const QString label = draft.gaps.size() > 1 ? QString("(%1)\u00A0").arg(index + 1) : QString();
                return label + (gap.choices.empty() ? anyRightOne(gap.answers)
                                                    : QString::fromStdString(std::get<trivia::Fills>(reply)[index]));
            });
        });
}

} // namespace triada::worksheet
