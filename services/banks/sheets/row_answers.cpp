#include "services/banks/sheets/row_answers.h"

#include "services/banks/drafting.h"
#include "services/banks/sheets/answer_key.h"
#include "services/banks/sheets/cell_lists.h"
#include "services/banks/sheets/part_cells.h"
#include "services/banks/text/words.h"

#include <algorithm>
#include <numeric>

namespace triada::banks {

namespace {

enum class RowType { Unstated, Numeric, Textual, TrueFalse, SeveralRight, Ordering, Matching, Gaps, Unplayable };

RowType rowTypeNamed(const QString& name) {
    static const std::pair<QRegularExpression, RowType> names[] = {
        {wholly("num[eb].*"), RowType::Numeric},
        {wholly("text.*|short.?answer|fill.*|typ(?:e|ed|ing).*|respuesta (?:corta|breve)|completar"), RowType::Textual},
        {wholly(R"(true.*false|verdadero.*falso|[tv] ?[/o-]? ?f|bool.*)"), RowType::TrueFalse},
        {wholly("check.?box(?:es)?|casillas.*|multi(?:ple)?.?select.*"), RowType::SeveralRight},
        {wholly(".*order.*|orden(?:ar|a|acion)?"), RowType::Ordering},
        {wholly("match.*|empareja.*|relaciona.*|unir"), RowType::Matching},
        {wholly("gaps|huecos"), RowType::Gaps},
        {wholly("essay|ensayo|open.?ended|(?:pregunta )?abierta|poll|encuesta|draw|dibujo|slide"), RowType::Unplayable},
    };
    const QString word = keyword(name);
    for (const auto& [pattern, type] : names) {
        if (!word.isEmpty() && matches(pattern, word)) {
            return type;
        }
    }
    return RowType::Unstated;
}

class RowAnswers {
    Q_DECLARE_TR_FUNCTIONS(RowAnswers)

public:
    RowAnswers(const Row& row, const Interpretation& interpretation)
        : row_(row),
          interpretation_(interpretation),
          layout_(interpretation.section.layout),
          section_(interpretation.section),
          type_(rowTypeNamed(layout_.cell(row, Column::Type))),
          key_(section_.text(row, Column::Right)),
          choices_(section_.choices(row)) {}

    [[nodiscard]] DraftResult draft(bool initialsAreTruths) const {
        const QStringList wrong = section_.wrongChoices(row_);
        // Whatever its type is called, a row with only an answer is one to type.
        if (type_ >= RowType::Ordering && (key_.isEmpty() || !allEmpty(choices_))) {
            return withParts();
        }
        // Quizizz and Blooket list what they accept as options.
        if (type_ == RowType::Textual && (key_.isEmpty() || (layout_.fromTemplate && !allEmpty(choices_)))) {
            return typed(namedTexts().isEmpty() ? choices_ : namedTexts());
        }
        if (allEmpty(choices_) && allEmpty(wrong)) {
            return withoutChoices(initialsAreTruths);
        }
        if (!allEmpty(wrong) || interpretation_.rule == KeyRule::Apart) {
            return withRightApart(wrong);
        }
        // In other people's sheets, "multiple choice" mostly has one right.
        const bool several = type_ == RowType::SeveralRight ||
                             (layout_.own && trivia::questionTypeNamed(coreText(layout_.cell(row_, Column::Type))) ==
                                                 trivia::QuestionType::MultipleChoice);
        return withRightAmong().map([&](trivia::Draft read) {
            return several ? trivia::multipleChoiceDraft(std::move(read.choices)) : std::move(read);
        });
    }

private:
    // The columns of the choices hold the items, the pairs or the gaps.
    [[nodiscard]] DraftResult withParts() const {
        QStringList cells = type_ == RowType::Gaps ? layout_.cells(row_, Column::Choice) : choices_;
        cells.removeAll(QString());
        if (type_ == RowType::Gaps) {
            return gapsOfCells(section_.text(row_, Column::Question), cells,
                               parseFlag(layout_.cell(row_, Column::Exact)) == true);
        }
        if (auto matching = type_ == RowType::Matching && key_.isEmpty() ? matchingOfCells(cells) : std::nullopt) {
            return std::move(*matching);
        }
        if (type_ == RowType::Ordering && (key_.isEmpty() || namedChoices(key_).size() == cells.size())) {
            return trivia::orderingDraft(choiceDraft(key_.isEmpty() ? cells : namedTexts(), -1).choices);
        }
        return tl::unexpected(type_ == RowType::Unplayable
                                  ? Causes::unplayableType(excerpt(layout_.cell(row_, Column::Type)))
                              : type_ == RowType::Matching
                                  ? tr("Write each pair in the column of a choice, as in “Peru → Lima”, and no answer.")
                                  : tr("The answer does not list all the items in their order."));
    }

    [[nodiscard]] QStringList namedTexts() const {
        QStringList named;
        for (const int index : namedChoices(key_)) {
            named += choices_[index];
        }
        return named;
    }

    [[nodiscard]] trivia::Draft withRightApart(const QStringList& wrong) const {
        QStringList right = QStringList{key_} + section_.texts(row_, Column::Accepted);
        right.removeAll(QString());
        QList<int> places(right.size());
        std::iota(places.begin(), places.end(), 0);
        return choiceDraft(right + choices_ + wrong, places);
    }

    [[nodiscard]] DraftResult withRightAmong() const {
        if (QStringList bare = choices_; interpretation_.rule == KeyRule::Marks) {
            const QList<int> marked = takeMarks(bare);
            return choiceDraft(bare, marked);
        }
        QList<int> right = interpretation_.rule == KeyRule::Fixed ? QList{interpretation_.number} : QList<int>();
        for (const QString& key : QStringList{key_} + section_.texts(row_, Column::Accepted)) {
            const QList<int> named = namedChoices(key);
            if (named.isEmpty() && !key.isEmpty()) {
                return withUnknownKey(Causes::noSuchChoice(excerpt(key)), choices_);
            }
            right += named;
        }
        return choiceDraft(choices_, right);
    }

    // None unless all that the key lists are there.
    [[nodiscard]] QList<int> namedChoices(const QString& key) const {
        if (key.isEmpty()) {
            return {};
        }
        QList<int> named;
        for (const KeyMeanings& meanings : meaningsOfKey(key, choices_, layout_.fromTemplate)) {
            const std::optional<int> place = meanings.place(choices_, interpretation_.number);
            const bool byPlace = interpretation_.rule == KeyRule::Places;
            // In a template, the number of a blank choice is a slip, though another choice be that number.
            const bool blank =
                byPlace && layout_.fromTemplate && meanings.number > 0 && meanings.number <= choices_.size();
            std::optional<int> choice = (byPlace && place) || blank || !meanings.text ? place : meanings.text;
            if (!choice && interpretation_.rule == KeyRule::Words) {
                choice = choiceWithWords(choices_, key);
            }
            if (!choice) {
                return {};
            }
            named += *choice;
        }
        return named;
    }

    [[nodiscard]] DraftResult withoutChoices(bool initialsAreTruths) const {
        const QStringList accepted = section_.texts(row_, Column::Accepted);
        const bool unstated = type_ == RowType::Unstated && !layout_.vocabulary;
        if (!layout_.own && unstated && allEmpty(accepted)) {
            if (auto lettered = letteredDraft(section_.text(row_, Column::Question), key_)) {
                return std::move(*lettered);
            }
        }
        const auto truth = type_ == RowType::TrueFalse && !key_.isEmpty() ? parseFlag(key_)
                           : initialsAreTruths                            ? parseTruthOrInitial(key_)
                                                                          : parseTruth(key_);
        if (truth && type_ != RowType::Textual && !layout_.vocabulary) {
            return trueFalseDraft(*truth);
        }
        const bool namesAPlace = interpretation_.lettersArePlaces && meaningsOfKey(key_, {}, false).front().letter;
        if (unstated && (namesAPlace || (layout_.fromTemplate && !key_.isEmpty()))) {
            return trivia::Draft(); // Its choices are missing.
        }
        return typed(QStringList{key_} + accepted + otherSpellings());
    }

    [[nodiscard]] QStringList otherSpellings() const {
        QStringList spellings;
        for (const CellRemark& remark : row_.remarks) {
            if (remark.kind == CellRemark::Kind::Spelling && (remark.column == layout_.of(Column::Right).value(0, -1) ||
                                                              layout_.of(Column::Accepted).contains(remark.column))) {
                spellings += remark.text;
            }
        }
        spellings.removeDuplicates();
        return spellings;
    }

    [[nodiscard]] trivia::Draft typed(QStringList answers) const {
        const QStringList tolerances = layout_.cells(row_, Column::Tolerance);
        answers.removeAll(QString());
        trivia::Draft draft = typedDraft(answers);
        if (type_ == RowType::Textual) {
            draft = trivia::textualDraft(std::move(draft.answers));
        } else if (type_ == RowType::Numeric || !allEmpty(tolerances)) {
            draft = trivia::numericDraft(std::move(draft.answers));
        }
        for (qsizetype index = 0; index < answers.size(); ++index) {
            draft.answers[index].tolerance = coreText(tolerances.value(tolerances.size() == 1 ? 0 : index));
        }
        draft.card = layout_.vocabulary;
        draft.unit = coreText(layout_.cell(row_, Column::Unit));
        return draft;
    }

    const Row& row_;
    const Interpretation& interpretation_;
    const Layout& layout_;
    const Section& section_;
    RowType type_;
    QString key_;
    QStringList choices_;
};

} // namespace

DraftResult answersOfRow(const Row& row, const Interpretation& interpretation, bool initialsAreTruths) {
    return RowAnswers(row, interpretation).draft(initialsAreTruths);
}

bool initialsAreTruths(const Section& section) {
    static const QRegularExpression asksForLetter(
        R"(\b(?:simbolo|symbol|letra|letter|roman[oa]?s?|inicial|initial)\b|_{3})");
    const Layout& layout = section.layout;
    bool seenTrue = false;
    bool seenFalse = false;
    for (const Row& row : section.body()) {
        const QString key = layout.cell(row, Column::Right);
        const auto truth = key.size() <= QStringView(u"verdadera").size() ? parseTruthOrInitial(key) : std::nullopt;
        if (key.isEmpty() || (!truth && key.size() > 1) || !allEmpty(layout.cells(row, Column::Choice))) {
            continue;
        }
        if (key.size() == 1 && (truth ? matches(asksForLetter, keyword(layout.cell(row, Column::Question)))
                                      : key.front().isLetter() && !layout.hasChoices())) {
            return false;
        }
        seenFalse = seenFalse || truth == false;
        seenTrue = seenTrue || truth == true;
    }
    return !layout.own && ((seenFalse && seenTrue) || layout.hasChoices());
}

} // namespace triada::banks
