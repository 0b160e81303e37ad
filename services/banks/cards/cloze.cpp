#include "services/banks/cards/cloze.h"

#include "services/banks/limits.h"
#include "services/banks/text/gap_marks.h"
#include "services/banks/text/html_entities.h"
#include "services/banks/text/words.h"

#include <set>

namespace triada::banks {
namespace {

const QRegularExpression& clozeOpening() {
    static const QRegularExpression opening(R"(\{\{c(\d{1,3}(?:,\d{1,3}){0,20})::)");
    return opening;
}

// Writes a field out as one card shows it. Deletions may nest, and may hold the braces of a formula.
class ClozeCard {
public:
    ClozeCard(const QString& field, int number) : field_(field), number_(number) {
        text = readUpToClosing(0);
        intact = intact && place_ == field.size();
    }

    QString text;        // With a gapStandIn for each hidden deletion.
    QStringList answers; // What those hide.
    bool intact = true;

private:
    QString readUpToClosing(int depth) {
        QString read;
        for (int braces = 0; place_ < field_.size() && intact;) {
            const QStringView rest = QStringView(field_).sliced(place_);
            if (depth > 0 && braces == 0 && (rest.startsWith(u"}}") || rest.startsWith(u"::"))) {
                break;
            }
            const auto opening = rest.startsWith(u"{{c")
                                     ? clozeOpening().match(field_, place_, QRegularExpression::NormalMatch,
                                                            QRegularExpression::AnchorAtOffsetMatchOption)
                                     : QRegularExpressionMatch();
            if (opening.hasMatch()) {
                read += readDeletion(opening, depth + 1);
                continue;
            }
            braces = std::max(0, braces + (rest.front() == u'{') - (rest.front() == u'}'));
            read += field_[place_++];
        }
        return read;
    }

    QString readDeletion(const QRegularExpressionMatch& opening, int depth) {
        const QStringList numbers = opening.captured(1).split(u',');
        const bool hidden = !insideHidden_ &&
                            std::ranges::any_of(numbers, [&](const QString& next) { return next.toInt() == number_; });
        place_ = opening.capturedEnd();
        intact = depth <= maxNesting;
        insideHidden_ |= hidden;
        QString content = readUpToClosing(depth);
        insideHidden_ &= !hidden;
        const qsizetype end = field_.indexOf(u"}}", place_);
        intact = intact && end >= 0;
        const QString hint = field_.mid(place_ + 2, std::max<qsizetype>(end - place_ - 2, 0));
        place_ = end + 2;
        if (!hidden) {
            return content;
        }
        answers += content;
        return gapStandIn.toString() + (hint.isEmpty() ? QString() : " (" + hint + u')');
    }

    const QString& field_;
    int number_;
    qsizetype place_ = 0;
    bool insideHidden_ = false;
};

} // namespace

bool hasCloze(QStringView field) {
    return field.contains(u"{{c") && matches(clozeOpening(), field.toString());
}

QString clozeOfExportedCard(const QString& front, const QString& back) {
    static const QRegularExpression span(
        R"re(<span class="?cloze"?(?: data-cloze="([^"]*+)")?(?:\s[^<>]*+)?>(.*?)</span>)re");
    if (!matches(span, front)) {
        return {};
    }
    auto shown = span.globalMatch(back);
    return withEachReplaced(front, span, [&](const QRegularExpressionMatch& hidden) -> QString {
        const QString onBack = shown.hasNext() ? shown.next().captured(2) : QString();
        const QString hint = hidden.captured(2).mid(1, hidden.capturedLength(2) - 2);
        return "{{c1::" + (hidden.hasCaptured(1) ? decodeEntities(hidden.captured(1)) : onBack) +
               (hint == u"..." ? QString() : "::" + hint) + "}}";
    });
}

std::vector<DraftResult> clozeDrafts(const QString& field, Markup markup, const FindPicture& findPicture) {
    if (isFarTooLong(field) || field.size() > 8 * trivia::maxTextLength) {
        return {unplayable(trivia::FaultKind::TextTooLong)};
    }
    if (field.contains(u"::image-occlusion:")) {
        return {tl::unexpected(
            Import::tr("The card hides a part of a picture (“image-occlusion”), and has no answer to type."))};
    }
    std::set<int> numbers;
    for (const QRegularExpressionMatch& opening : clozeOpening().globalMatch(field)) {
        for (const QString& number : opening.captured(1).split(u',')) {
            numbers.insert(number.toInt());
        }
    }
    std::vector<DraftResult> drafts;
    for (const int number : numbers) {
        ClozeCard card(field, number);
        if (!card.intact) {
            return {tl::unexpected(Import::tr("A cloze deletion is unfinished."))};
        }
        drafts.push_back(blanksDraft(ankiField(card.text, markup), tidiedTexts(card.answers, markup), findPicture));
    }
    return drafts;
}

} // namespace triada::banks
