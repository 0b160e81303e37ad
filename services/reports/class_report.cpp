#include "services/reports/class_report.h"

#include "core/trivia/text/rich_text.h"

#include <QCollator>

#include <algorithm>
#include <cmath>

namespace triada::classroom {

ClassReport::ClassReport(const ClassDetails& details, const quiz::Record& record)
    : id(details.id),
      title(titleOr(details.title)),
      listName(details.listName),
      created(details.created),
      ended(record.stage() == quiz::Stage::Ended),
      scale(details.scale),
      figures(reportOf(record)),
      absent(namesNotTaken(details.roster, record)) {
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::sort(figures.players, [&](const quiz::PlayerReport& one, const quiz::PlayerReport& other) {
        const int order = collator.compare(QString::fromStdString(one.name), QString::fromStdString(other.name));
        return order != 0 ? order < 0 : one.player < other.player;
    });
}

std::optional<double> ClassReport::markFor(std::optional<double> share) const {
    // The nudge keeps an exact half, such as 1.005, from being rounded down for having no exact binary form.
    return share ? std::optional(std::round(100 * scale.markFor(*share) + 1e-7) / 100) : std::nullopt;
}

QString ClassReport::markText(std::optional<double> share) const {
    return share ? QLocale().toString(*markFor(share), 'f', 2) : "–";
}

QString ClassReport::scaleText() const {
    return tr("%1 to %2").arg(QLocale().toString(scale.lowest), QLocale().toString(scale.highest));
}

QString ClassReport::averageText() const {
    return tr("Average mark: %1 (scale: %2)").arg(markText(figures.meanShare()), scaleText());
}

QString ClassReport::subtitle() const {
    return subtitleOf({id, title, listName, created, static_cast<int>(figures.questions.size()),
                       static_cast<int>(figures.players.size()), ended});
}

std::vector<quiz::QuestionId> ClassReport::hardestFew() const {
    constexpr std::size_t few = 5;
    std::vector<quiz::QuestionId> hardest = figures.hardest();
    hardest.resize(std::min(hardest.size(), few));
    return hardest;
}

std::vector<const quiz::PlayerReport*> ClassReport::needingHelp() const {
    std::vector<const quiz::PlayerReport*> pupils;
    for (const quiz::PlayerReport& pupil : figures.players) {
        if (pupil.needsHelp()) {
            pupils.push_back(&pupil);
        }
    }
    std::ranges::sort(pupils, {}, [](const quiz::PlayerReport* pupil) { return std::pair(*pupil->share, pupil); });
    return pupils;
}

const quiz::QuestionReport& ClassReport::question(quiz::QuestionId question) const {
    return figures.questions[indexOf(question)];
}

QString ClassReport::titleOr(const QString& title) {
    return title.trimmed().isEmpty() ? tr("Class") : title;
}

QString ClassReport::subtitleOf(const ClassSummary& summary) {
    QStringList parts{summary.listName, QLocale().toString(summary.created, "d MMM yyyy, HH:mm"),
                      tr("%n pupil(s)", nullptr, summary.pupils), tr("%n question(s)", nullptr, summary.questions),
                      summary.ended ? QString() : tr("not finished")};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString ClassReport::answeredText(const quiz::PlayerReport& pupil) {
    return tr("%1 of %2").arg(pupil.answered).arg(pupil.counted);
}

QString ClassReport::percentText(double share) {
    return tr("%1%").arg(std::lround(100 * share));
}

QString ClassReport::unmarkedText(const quiz::QuestionReport& question) {
    return question.voided && question.reached ? tr("Void") : tr("Not asked");
}

QString ClassReport::outcomeText(const quiz::QuestionReport& question) {
    if (question.voided) {
        return question.reached ? tr("Void: it counts for nobody.")
                                : tr("Not asked: the class ended before it, so it counts for nobody.");
    }
    if (question.asked == 0) {
        return tr("Nobody was asked it.");
    }
    return tr("Right: %1 of %2 · No answer: %3 · Average credit: %4")
        .arg(question.right)
        .arg(question.asked)
        .arg(question.asked - question.answered)
        .arg(percentText(question.credit));
}

QString ClassReport::commonestWrongText(const quiz::QuestionReport& question) {
    if (question.commonestWrongCount == 0) {
        return {};
    }
    return tr("Commonest wrong answer: %1 (%2)")
        .arg(QString::fromStdString(question.commonestWrong), tr("%n pupil(s)", nullptr, question.commonestWrongCount));
}

QString ClassReport::symbolOf(const quiz::Cell& cell) {
    if (!cell.counts) {
        return {};
    }
    if (cell.given.empty()) {
        return "–";
    }
    if (cell.credit > 0 && cell.credit < 1) {
        return QString::number(std::clamp<long>(std::lround(100 * cell.credit), 1, 99));
    }
    return cell.credit > 0 ? "✓" : "✗";
}

QString ClassReport::verdictText(const quiz::Cell& cell) {
    if (!cell.counts) {
        return tr("Does not count");
    }
    if (cell.given.empty()) {
        return tr("No answer");
    }
    if (cell.credit > 0 && cell.credit < 1) {
        return tr("Partly right: %1").arg(percentText(cell.credit));
    }
    return cell.credit > 0 ? tr("Correct") : tr("Incorrect");
}

QString ClassReport::typedText(const quiz::TypedAnswer& typed, const trivia::ShownQuestion& question) {
    constexpr int longestShown = 120;
    const QString text = QString::fromStdString(typed.text).simplified();
    QStringList parts{tr("“%1”").arg(text.size() > longestShown ? text.left(longestShown) + "…" : text),
                      tr("%n pupil(s)", nullptr, typed.count)};
    if (question.gaps.size() > 1) {
        parts << tr("gap %1").arg(typed.part + 1);
    }
    if (typed.accepted || typed.nearMiss) {
        parts << (typed.accepted ? tr("accepted") : tr("near miss"));
    }
    return parts.join(" · ");
}

QString ClassReport::legend() {
    return tr("✓ right · ✗ wrong · 50 partly right (%) · – no answer · blank: void, excused or not asked");
}

double roundedCredit(double credit) {
    return std::round(10'000 * credit) / 10'000;
}

QString plainText(const std::string& packed) {
    return QString::fromStdString(trivia::plainOf(packed));
}

} // namespace triada::classroom
