#include "services/banks/documents/marks.h"

#include "services/banks/drafting.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks::documents {
namespace {

template <class Has>
Picked someButNotAll(const ExamQuestion& question, Has has) {
    Picked picked;
    for (int place = 0; place < std::ssize(question.choices); ++place) {
        if (has(question.choices[place])) {
            picked.push_back(place);
        }
    }
    return picked.size() < question.choices.size() ? picked : Picked();
}

// A look counts if it covers a choice's whole text, or failing that its label.
template <class Has>
Picked choicesThatLook(const ExamQuestion& question, Has has) {
    for (const auto part : {&ExamChoice::text, &ExamChoice::label}) {
        Picked picked = someButNotAll(question, [&](const ExamChoice& choice) {
            const std::vector<Look> looks = (choice.*part).looks();
            return !looks.empty() && std::ranges::all_of(looks, has);
        });
        if (!picked.empty()) {
            return picked;
        }
    }
    return {};
}

// Green, where wrong choices may be red. Else any colour among black ones, or the odd one out.
Picked choicesInColour(const ExamQuestion& question) {
    const auto isGreen = [](const Look& look) {
        return qGreen(look.colour) > qRed(look.colour) && qGreen(look.colour) > qBlue(look.colour);
    };
    if (Picked green = choicesThatLook(question, isGreen); !green.empty()) {
        return green;
    }
    Picked coloured = choicesThatLook(question, [](const Look& look) { return look.colour != 0; });
    for (auto choice = question.choices.begin();
         coloured.empty() && question.choices.size() > 2 && choice != question.choices.end(); ++choice) {
        const std::vector<Look> usual = choice->text.looks();
        coloured = choicesThatLook(
            question, [&](const Look& look) { return !usual.empty() && look.colour != usual.front().colour; });
        coloured = coloured.size() == 1 ? coloured : Picked();
    }
    return coloured;
}

std::optional<int> placeOfLabel(const QString& label, const ExamQuestion& question) {
    const int numberedPlace = question.labels == ExamQuestion::Labels::Numbers ? label.toInt() - 1 : -1;
    const int place = label.front().isDigit() ? numberedPlace : label.front().toLower().unicode() - u'a';
    return place >= 0 && place < std::ssize(question.choices) ? std::optional(place) : std::nullopt;
}

// "b" or "a y c". None for "c, a, b", which is an order and not several right choices.
Picked choicesLabelled(const QString& answer, const ExamQuestion& question) {
    static const QRegularExpression labels =
        wholly(R"((?i)\(?[a-j1-9]\)?(?:(?:\s*[,;/&+]\s*|\s+)(?:(?:y|e|and)\s+)?\(?[a-j1-9]\)?)*\.?)");
    static const QRegularExpression label(R"(\b(?:e(?!\s+\w\b)|[a-df-j1-9])\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    Picked picked;
    for (const QRegularExpressionMatch& name : label.globalMatch(matches(labels, answer) ? answer : QString())) {
        picked.push_back(placeOfLabel(name.captured(), question).value_or(-1));
    }
    return std::ranges::is_sorted(picked) && std::ranges::count(picked, -1) == 0 ? picked : Picked();
}

// "B) Mitocondria", or "b. Because…", unless the text is another choice's.
std::optional<int> choiceLabelledAndQuoted(const QString& answer, const ExamQuestion& question,
                                           const QStringList& texts) {
    static const QRegularExpression labelAndText(R"(^\(?([a-j1-9])(?:([.):]-?|\s+[-–—(]|[,\t])|\s)\s*(\S.*)$)",
                                                 QRegularExpression::CaseInsensitiveOption |
                                                     QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression anotherLabel(R"((?:^|,|;|\by|\band)\s*\(?[a-j1-9](?:[),]|\.?$))",
                                                 QRegularExpression::CaseInsensitiveOption);
    const auto match = labelAndText.match(answer);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const std::optional<int> place = placeOfLabel(match.captured(1), question);
    const std::optional<int> quoted = findChoice(texts, match.captured(3));
    const bool namesOne = quoted ? quoted == place : match.hasCaptured(2) && !matches(anotherLabel, match.captured(3));
    return namesOne ? place : std::nullopt;
}

// By label, by text, or by both.
std::optional<Picked> choicesNamedBy(QString answer, const ExamQuestion& question) {
    static const QRegularExpression article(
        R"(^(?:(?:la|las|the|opci[oó]n|opciones|letra|alternativa|inciso|option|choice)\s+)+(?=\(?\w\b))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ticks(R"([✅✔✓\x{FE0F}])");
    QStringList texts;
    for (const ExamChoice& choice : question.choices) {
        texts += choice.text.plain();
    }
    answer = answer.remove(ticks).trimmed();
    if (const auto truth = parseTruthOrInitial(answer);
        truth && texts.size() == 2 && parseTruthOrInitial(texts[0]) && parseTruthOrInitial(texts[1])) {
        return Picked{parseTruthOrInitial(texts[0]) == truth ? 0 : 1};
    }
    const std::optional<int> byText = findChoice(texts, answer);
    answer.remove(article);
    if (Picked picked = choicesLabelled(answer, question); !picked.empty()) {
        // Among lettered choices a letter is a label. Otherwise it may as well be another choice's text.
        const bool contradicted =
            byText && Picked{*byText} != picked && question.labels != ExamQuestion::Labels::Letters;
        return contradicted ? std::nullopt : std::optional(std::move(picked));
    }
    const std::optional<int> named = byText ? byText : choiceLabelledAndQuoted(answer, question, texts);
    return named ? std::optional(Picked{*named}) : std::nullopt;
}

} // namespace

Picked choicesMarked(const ExamQuestion& question, Mark mark) {
    switch (mark) {
    case Mark::Asterisk: {
        Picked before = someButNotAll(question, [](const ExamChoice& choice) { return choice.starred; });
        const auto inText = [](const ExamChoice& choice) {
            return withoutAsterisk(choice.text).text() != choice.text.text();
        };
        return before.empty() ? someButNotAll(question, inText) : before;
    }
    case Mark::Bold:
        return choicesThatLook(question, [](const Look& look) { return look.style.bold; });
    case Mark::Underline:
        return choicesThatLook(question, [](const Look& look) { return look.style.underline; });
    case Mark::Colour:
        return choicesInColour(question);
    case Mark::Highlight:
        return choicesThatLook(question, [](const Look& look) { return look.highlighted; });
    case Mark::Italic:
        break;
    }
    return choicesThatLook(question, [](const Look& look) { return look.style.italic; });
}

Line withoutAsterisk(const Line& choice) {
    static const QRegularExpression starred(R"(^(?|\*{1,3}\s*+(.*[^*])|(.*[^*\s(])\s*+(?:\*{1,3}|\(\*\))\.?)$)",
                                            QRegularExpression::DotMatchesEverythingOption);
    const auto match = choice.text().contains(u'*') ? starred.match(choice.text()) : QRegularExpressionMatch();
    return match.hasMatch() ? choice.slice(match.capturedStart(1), match.capturedEnd(1)) : choice;
}

tl::expected<Picked, QString> choicesStated(const ExamQuestion& question) {
    Picked stated = someButNotAll(question, [](const ExamChoice& choice) { return choice.ticked; });
    for (const Line& answer : question.answers) {
        const std::optional<Picked> named = choicesNamedBy(answer.plain(), question);
        if (!named) {
            return tl::unexpected(Causes::noSuchChoice(excerpt(answer.plain())));
        }
        if (!stated.empty() && stated != *named) {
            return tl::unexpected(Import::tr("The exam gives two different right answers for the question."));
        }
        stated = *named;
    }
    return stated;
}

} // namespace triada::banks::documents
