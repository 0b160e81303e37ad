#include "services/banks/sheets/sheet_questions.h"

#include "services/banks/drafting.h"
#include "services/banks/sheets/answer_key.h"
#include "services/banks/sheets/cell_lists.h"
#include "services/banks/sheets/sections.h"
#include "services/banks/text/html_entities.h"
#include "services/banks/text/markup.h"
#include "services/banks/text/words.h"

#include <algorithm>
#include <span>

namespace triada::banks {

namespace {

using Seconds = std::chrono::seconds;

enum class RowType { Unstated, Numeric, Textual, TrueFalse, Unplayable };

RowType rowTypeNamed(const QString& name) {
    static const std::pair<QRegularExpression, RowType> names[] = {
        {wholly("num[eb].*"), RowType::Numeric},
        {wholly("text.*|short.?answer|fill.*|typ(?:e|ed|ing).*|respuesta (?:corta|breve)|completar"), RowType::Textual},
        {wholly(R"(true.*false|verdadero.*falso|[tv] ?[/o-]? ?f|bool.*)"), RowType::TrueFalse},
        {wholly("essay|ensayo|open.?ended|(?:pregunta )?abierta|poll|encuesta|draw|dibujo|slide|match.*|.*order.*"),
         RowType::Unplayable},
    };
    const QString word = keyword(name);
    for (const auto& [pattern, type] : names) {
        if (!word.isEmpty() && matches(pattern, word)) {
            return type;
        }
    }
    return RowType::Unstated;
}

bool allEmpty(const QStringList& texts) {
    return std::ranges::all_of(texts, &QString::isEmpty);
}

bool meansNone(const QString& cell) {
    static const QRegularExpression none = wholly("[-–—]*|no|n/?a|none|null|ningun[ao]|sin imagen");
    return matches(none, keyword(cell));
}

class SheetQuestions {
    Q_DECLARE_TR_FUNCTIONS(SheetQuestions)

public:
    SheetQuestions(QString sheetName, const Section& section, Import& import)
        : sheetName_(std::move(sheetName)),
          layout_(section.layout),
          header_(section.rows.front()),
          body_(section.rows.subspan(1)),
          own_(!body_.empty() && layout_.cell(body_.front(), Column::Format) == ownCsvFormat),
          allTrueFalse_(keysAreTruths()),
          key_(own_ || layout_.fromTemplate, layout_.firstChoiceNumber),
          import_(import) {}

    void importRows(ProgressRange progress) {
        if (!checkColumns()) {
            return;
        }
        for (const Row& row : body_) {
            if (const QStringList choices = choicesOf(row);
                !allEmpty(choices) && !isFiller(row) && !import_.stopped()) {
                key_.study(textOf(row, Column::Right), choices);
            }
        }
        if (key_.takesZeroOnTrust()) {
            import_.note(header_.line,
                         tr("The choices are headed from 0, so the right answer 1 is the second choice."));
        }
        if (key_.standsApart()) {
            import_.note(header_.line, tr("The right answers are not among the options, so the options are taken for "
                                          "the wrong choices."));
        }
        for (std::size_t index = 0; index < body_.size(); ++index) {
            if (!import_.proceed(progress.at(static_cast<double>(index) / static_cast<double>(body_.size())))) {
                return;
            }
            if (const Row& row = body_[index]; !isFiller(row)) {
                import_.add(row.line, rowDraft(row));
                noteFirstEntity(row);
            }
        }
    }

private:
    void noteFirstEntity(const Row& row) {
        for (const QString& cell : row.cells) {
            if (const QString entity = own_ || entityNoted_ ? QString() : firstWholeEntity(cell); !entity.isEmpty()) {
                entityNoted_ = true;
                import_.note(row.line, tr("From here on, an HTML entity such as “%1” is read as its character, unless "
                                          "it is alone in its cell.")
                                           .arg(entity));
            }
        }
    }

    // Whether the sheet, with the options, says enough for no answer to be guessed.
    bool checkColumns() {
        const qsizetype choiceColumns = layout_.of(Column::Choice).size();
        const std::optional<int> told = import_.options().rightChoice;
        if (!layout_.has(Column::Right) && !told) {
            import_.ask(rightChoiceQuestion());
        } else if (!layout_.has(Column::Right) && (*told < 0 || *told >= choiceColumns)) {
            import_.refuse(Refusal{
                header_.line,
                tr("There is no choice %1: the sheet has %2 columns of choices.").arg(*told + 1).arg(choiceColumns)});
        } else if (keyPointsAtUnknownColumns()) {
            import_.refuse(Refusal{header_.line, tr("The answers name choices, but no column is headed as one. Head "
                                                    "them “Option 1”, “Option 2” and so on.")});
        } else if (hasARowForEachChoice()) {
            import_.refuse(Refusal{header_.line, tr("The sheet has a row for each choice. Put each question in one "
                                                    "row, with columns “Option 1”, “Option 2” and so on.")});
        }
        return !import_.stopped();
    }

    // "Question, Option, Correct", with the question repeated or left blank beside its other choices.
    [[nodiscard]] bool hasARowForEachChoice() const {
        const auto isFlagged = [&](const Row& row) { return parseFlag(layout_.cell(row, Column::Right)).has_value(); };
        const auto continues = [&](const Row& above, const Row& row) {
            const QString question = layout_.cell(row, Column::Question);
            return !isFiller(row) && (question.isEmpty() || question == layout_.cell(above, Column::Question));
        };
        return layout_.of(Column::Choice).size() + layout_.of(Column::Right).size() == 2 &&
               layout_.has(Column::Right) && std::ranges::all_of(body_, isFlagged) &&
               std::ranges::adjacent_find(body_, continues) != body_.end();
    }

    // A column of nothing but V and F. A lone V is likelier the answer to type.
    [[nodiscard]] bool keysAreTruths() const {
        const auto truthOf = [&](const Row& row) { return parseTruthOrInitial(layout_.cell(row, Column::Right)); };
        const auto fits = [&](const Row& row) { return truthOf(row) || layout_.cell(row, Column::Right).isEmpty(); };
        const auto occurs = [&](bool truth) {
            return std::ranges::find(body_, std::optional(truth), truthOf) != body_.end();
        };
        return std::ranges::all_of(body_, fits) && occurs(true) && occurs(false);
    }

    [[nodiscard]] bool keyPointsAtUnknownColumns() const {
        static const QRegularExpression place = wholly("[A-Fa-f1-6]?");
        const auto isPlace = [&](const Row& row) { return matches(place, layout_.cell(row, Column::Right)); };
        return layout_.unknownColumns >= trivia::minChoices && !layout_.has(Column::Choice) &&
               !layout_.has(Column::ChoiceList) && !layout_.has(Column::Wrong) && !layout_.has(Column::WrongList) &&
               std::ranges::all_of(body_, isPlace);
    }

    [[nodiscard]] trivia::RightChoiceNeeded rightChoiceQuestion() const {
        constexpr std::size_t previewRows = 5;
        trivia::RightChoiceNeeded question{.columns = layout_.cells(header_, Column::Choice)};
        for (auto row = body_.begin(); row != body_.end() && question.preview.size() < previewRows; ++row) {
            if (!isFiller(*row)) {
                question.preview.push_back({textOf(*row, Column::Question), choicesOf(*row)});
            }
        }
        return question;
    }

    // A row that a template numbers but nobody filled in, Quizizz's row of instructions, the header again, or a total.
    [[nodiscard]] bool isFiller(const Row& row) const {
        static const QRegularExpression letter(R"(\p{L})");
        const QString question = layout_.cell(row, Column::Question);
        if (question.isEmpty()) {
            return allEmpty(layout_.cells(row, Column::Choice)) && allEmpty(wrongChoicesOf(row)) &&
                   (layout_.cell(row, Column::Right).isEmpty() || layout_.has(Column::Choice));
        }
        return !own_ && (question.startsWith(u"Text of the question") || row.cells == header_.cells ||
                         (&row == &body_.back() && keyword(question) == u"total" &&
                          !layout_.cell(row, Column::Right).contains(letter)));
    }

    [[nodiscard]] QString textOf(const Row& row, Column role) const {
        const QString cell = layout_.cell(row, role);
        return own_ ? cell : readMarkup(cell, Markup::Cell).text;
    }

    [[nodiscard]] QStringList textsOf(const Row& row, Column role) const {
        return own_ ? layout_.cells(row, role) : tidiedTexts(layout_.cells(row, role), Markup::Cell);
    }

    [[nodiscard]] QStringList choicesOf(const Row& row) const {
        return layout_.has(Column::Choice) ? textsOf(row, Column::Choice)
                                           : choicesInCell(textOf(row, Column::ChoiceList));
    }

    [[nodiscard]] QStringList wrongChoicesOf(const Row& row) const {
        QStringList wrong = textsOf(row, Column::Wrong);
        for (const QString& list : textsOf(row, Column::WrongList)) {
            wrong += wrongChoicesInCell(list);
        }
        return wrong;
    }

    [[nodiscard]] QString faultOf(const Row& row) const {
        if (header_.width > 0 && row.cells.size() > header_.width) {
            return tr("The row has more cells than the header. Put a text that holds the separator in quotes.");
        }
        for (const auto& [role, columns] : layout_.columns) {
            if (std::ranges::find_first_of(columns, row.errorCells) != columns.end()) {
                return tr("A cell holds an error, or a formula that was never calculated.");
            }
            if (std::ranges::any_of(columns, [&](int column) { return isFarTooLong(row.cells.value(column)); })) {
                return unplayable(trivia::FaultKind::TextTooLong).value();
            }
        }
        return row.fault;
    }

    DraftResult rowDraft(const Row& row) {
        if (const QString fault = faultOf(row); !fault.isEmpty()) {
            return tl::unexpected(fault);
        }
        DraftResult draft = answerDraft(row);
        if (!draft) {
            return draft;
        }
        const QString category = textOf(row, Column::Category);
        draft->prompt.category = coreText(category.isEmpty() ? sheetName_ : category);
        draft->prompt.explanation = coreText(textOf(row, Column::Explanation));
        draft->prompt.duration = durationOf(row);
        draft->shuffle = flagOf(row, Column::Shuffle).value_or(draft->shuffle);
        draft->exact = flagOf(row, Column::Exact).value_or(false);

        Fragment prompt{draft->prompt.text.empty() ? textOf(row, Column::Question) : qtText(draft->prompt.text)};
        if (!row.pictures.isEmpty()) {
            prompt.images.resize(row.pictures.size());
            return withPrompt(std::move(*draft), prompt,
                              [&](const QString&) { return preparePicture(row.pictures[0]); });
        }
        if (const QString picture = layout_.cell(row, Column::Picture); !meansNone(picture)) {
            prompt.images.push_back({picture});
        }
        return withPrompt(std::move(*draft), prompt, picturesBeside(import_));
    }

    [[nodiscard]] std::optional<bool> flagOf(const Row& row, Column role) const {
        const QString cell = layout_.cell(row, role);
        return cell.isEmpty() ? std::nullopt : parseFlag(cell);
    }

    Seconds durationOf(const Row& row) {
        const QString cell = layout_.cell(row, Column::Duration);
        if (cell.isEmpty()) {
            return trivia::defaultDuration;
        }
        const bool bareMinutes = layout_.timeInMinutes && cell.back().isDigit();
        const auto stated = Seconds(parseSeconds(bareMinutes ? cell + " min" : cell).value_or(0));
        const Seconds duration =
            stated < trivia::minDuration ? trivia::defaultDuration : std::min(stated, trivia::maxDuration);
        if (duration != stated) {
            import_.note(row.line, tr("The time “%1” is not from 1 to 600 seconds, so the question gets %2.")
                                       .arg(excerpt(cell), QString::number(duration.count())));
        }
        return duration;
    }

    [[nodiscard]] DraftResult answerDraft(const Row& row) const {
        const QString typeName = layout_.cell(row, Column::Type);
        const RowType type = rowTypeNamed(typeName);
        const QString right = textOf(row, Column::Right);
        const QStringList choices = choicesOf(row);
        const QStringList wrong = wrongChoicesOf(row);
        if (type == RowType::Unplayable && (right.isEmpty() || !allEmpty(choices))) {
            return tl::unexpected(Causes::unplayableType(excerpt(typeName)));
        }
        if (type == RowType::Textual && right.isEmpty()) {
            return typedAnswers(row, choices, type); // Quizizz lists what it accepts as options.
        }
        if (allEmpty(choices) && allEmpty(wrong)) {
            return answerWithoutChoices(row, right, type);
        }
        if (!allEmpty(layout_.cells(row, Column::Accepted))) {
            return unplayable(trivia::FaultKind::SeveralRightChoices);
        }
        if (!layout_.has(Column::Right)) {
            return choiceDraft(choices, *import_.options().rightChoice);
        }
        if (!allEmpty(wrong) || key_.standsApart()) {
            return right.isEmpty() ? DraftResult(unplayable(trivia::FaultKind::NoRightChoice))
                                   : choiceDraft(QStringList{right} + choices + wrong, 0);
        }
        return key_.rightChoice(right, choices).map([&](int index) { return choiceDraft(choices, index); });
    }

    [[nodiscard]] DraftResult answerWithoutChoices(const Row& row, const QString& right, RowType type) const {
        if (!own_ && type == RowType::Unstated && allEmpty(layout_.cells(row, Column::Accepted))) {
            if (auto lettered = letteredDraft(textOf(row, Column::Question), right)) {
                return std::move(*lettered);
            }
        }
        const auto truth =
            (type == RowType::TrueFalse || allTrueFalse_) && !right.isEmpty() ? parseFlag(right) : parseTruth(right);
        if (truth && type != RowType::Textual) {
            return trueFalseDraft(*truth);
        }
        if (type == RowType::Unstated && (key_.namesAPlace(right) || (layout_.fromTemplate && !right.isEmpty()))) {
            return unplayable(trivia::FaultKind::TooFewChoices);
        }
        return typedAnswers(row, QStringList{right} + textsOf(row, Column::Accepted), type);
    }

    [[nodiscard]] trivia::Draft typedAnswers(const Row& row, QStringList answers, RowType type) const {
        const QStringList tolerances = layout_.cells(row, Column::Tolerance);
        answers.removeAll(QString());
        trivia::Draft draft = typedDraft(answers);
        if (type == RowType::Textual) {
            draft.type = trivia::QuestionType::Textual;
        } else if (type == RowType::Numeric || !allEmpty(tolerances)) {
            draft.type = trivia::QuestionType::Numeric;
        }
        for (qsizetype index = 0; index < answers.size(); ++index) {
            draft.answers[index].tolerance = coreText(tolerances.value(tolerances.size() == 1 ? 0 : index));
        }
        // "Unit" also heads the unit of a course.
        if (const QString unit = layout_.cell(row, Column::Unit); own_ || (!unit.isEmpty() && !unit.back().isDigit())) {
            draft.unit = coreText(unit);
        }
        return draft;
    }

    QString sheetName_;
    const Layout& layout_;
    const Row& header_;
    std::span<const Row> body_;
    bool own_;
    bool allTrueFalse_;
    bool entityNoted_ = false;
    AnswerKey key_;
    Import& import_;
};

} // namespace

void importSheet(const Sheet& sheet, const Layout& layout, ProgressRange progress, Import& import) {
    const auto progressAt = [&](const Row& row) {
        return progress.at(static_cast<double>(&row - sheet.rows.data()) / static_cast<double>(sheet.rows.size()));
    };
    for (const Section& section : sectionsOf(sheet, layout)) {
        if (!import.stopped()) {
            SheetQuestions(sheet.name, section, import)
                .importRows({progressAt(section.rows.front()), progressAt(section.rows.back())});
        }
    }
}

} // namespace triada::banks
