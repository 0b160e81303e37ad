#include "services/banks/sheets/row_questions.h"

#include "services/banks/drafting.h"
#include "services/banks/sheets/row_answers.h"
#include "services/banks/text/html_entities.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

// The first row has a topic, and no row repeats that of the row above.
bool topicsHeadBlocks(const Section& section) {
    std::optional<QString> above;
    for (const Row& row : section.layout.has(Column::Category) ? section.body() : section.rows.first(0)) {
        const QString topic = section.layout.cell(row, Column::Category);
        if (above ? !topic.isEmpty() && topic == above : topic.isEmpty() && !section.isFiller(row)) {
            return false;
        }
        above = above || !topic.isEmpty() ? std::optional(topic) : std::nullopt;
    }
    return !section.layout.own;
}

std::optional<bool> flagOf(const QString& cell) {
    return cell.isEmpty() ? std::nullopt : parseFlag(cell);
}

} // namespace

RowQuestions::RowQuestions(const Interpretation& interpretation, QString category)
    : interpretation_(interpretation),
      layout_(interpretation.section.layout),
      section_(interpretation.section),
      defaultCategory_(std::move(category)),
      initialsAreTruths_(initialsAreTruths(interpretation.section)),
      topicsHeadBlocks_(topicsHeadBlocks(interpretation.section)) {}

std::optional<RowQuestion> RowQuestions::read(const Row& row) {
    if (const QString topic = topicsHeadBlocks_ ? section_.text(row, Column::Category) : QString(); !topic.isEmpty()) {
        blockTopic_ = topic;
    }
    if (section_.isFiller(row)) {
        return std::nullopt;
    }
    if (std::ranges::any_of(row.cells, isFarTooLong)) {
        return RowQuestion{unplayable(trivia::FaultKind::TextTooLong)};
    }
    RowQuestion question{answersOfRow(row, interpretation_, initialsAreTruths_)};
    trivia::Draft& draft = draftIn(question.draft);
    std::string stem = std::move(draft.prompt.text);
    draft.prompt = promptOf(row, question.notes);
    draft.prompt.text = stem.empty() ? coreText(section_.text(row, Column::Question)) : std::move(stem);
    draft.shuffle = flagOf(layout_.cell(row, Column::Shuffle)).value_or(draft.shuffle);
    draft.exact = flagOf(layout_.cell(row, Column::Exact)).value_or(false);
    noteFirstEntity(row, question.notes);

    QString fault = faultOf(row);
    fault = fault.isEmpty() ? doubtAboutDates(row, question.notes) : fault;
    if (!fault.isEmpty()) {
        // What was read of its answers cannot be trusted, so the editor must ask for them.
        draft.answers.clear();
        std::ranges::for_each(draft.choices, [](trivia::Choice& choice) { choice.correct = false; });
        return RowQuestion{tl::unexpected(Omission(fault, Omission::Reason::Other, std::move(draft)))};
    }
    return question;
}

QString RowQuestions::faultOf(const Row& row) const {
    if (const int width = section_.headed ? section_.rows.front().width : 0; width > 0 && row.cells.size() > width) {
        return tr("The row has more cells than the header. Put a text that holds the separator in quotes.");
    }
    if (layout_.own && layout_.cell(row, Column::Format) > ownFormatWithFormulas) {
        return tr("The row was written by a newer version of Triada.");
    }
    for (const auto& [role, columns] : layout_.columns) {
        if (std::ranges::any_of(columns, [&](int column) { return row.has(column, CellRemark::Kind::Error); })) {
            return tr("A cell holds an error, or a formula that was never calculated.");
        }
    }
    return row.fault;
}

// Typed into a spreadsheet, 3/4 becomes the 3rd of April or the 4th of March, and which it was is lost.
QString RowQuestions::doubtAboutDates(const Row& row, QStringList& notes) const {
    static const QRegularExpression ofFractions(
        R"((?<![\d/])\d+ ?/ ?\d+(?![\d/])|fraccion|fraction|probabili|simplif)");
    static const QRegularExpression number = wholly(R"(-?\d{1,3}(?:[.,/]\d+)?)");
    for (const CellRemark& remark : row.remarks) {
        if (remark.kind != CellRemark::Kind::DayAndMonth ||
            !(layout_.of(Column::Right) + layout_.of(Column::Choice) + layout_.of(Column::Wrong))
                 .contains(remark.column)) {
            continue;
        }
        const QString shown = excerpt(row.cells.value(remark.column));
        const QStringList options = layout_.cells(row, Column::Choice) + layout_.cells(row, Column::Wrong);
        if (matches(ofFractions, keyword(layout_.cell(row, Column::Question))) ||
            std::ranges::any_of(options, [](const QString& option) { return matches(number, option); })) {
            return tr("The spreadsheet seems to have turned a fraction into the date “%1”. Type it again with an "
                      "apostrophe before it.")
                .arg(shown);
        }
        notes +=
            tr("“%1” is read as a date. If it was a fraction, type it again with an apostrophe before it.").arg(shown);
        break;
    }
    return {};
}

trivia::Prompt RowQuestions::promptOf(const Row& row, QStringList& notes) {
    trivia::Prompt prompt;
    prompt.category = coreText(plainText(categoryOf(row, notes)));
    prompt.explanation = coreText(section_.text(row, Column::Explanation));
    prompt.duration = durationOf(row, notes);
    if (const QString points = layout_.cell(row, Column::Points); !points.isEmpty()) {
        prompt.points = parsePoints(points).value_or(prompt.points);
        if (!parsePoints(points)) {
            notes += Causes::pointsIgnored(excerpt(points));
        }
    }
    if (const QString level = layout_.cell(row, Column::Level); !level.isEmpty()) {
        prompt.level = parseLevel(level).value_or(0);
    }
    return prompt;
}

QString RowQuestions::categoryOf(const Row& row, QStringList& notes) {
    if (QString category = section_.text(row, Column::Category); !category.isEmpty()) {
        return category;
    }
    if (!blockTopic_.isEmpty() && !std::exchange(blocksNoted_, true)) {
        notes += tr("From here on, a row with no topic takes the one above it.");
    }
    return blockTopic_.isEmpty() ? defaultCategory_ : blockTopic_;
}

std::chrono::seconds RowQuestions::durationOf(const Row& row, QStringList& notes) const {
    const QString cell = layout_.cell(row, Column::Duration);
    if (cell.isEmpty()) {
        return trivia::defaultDuration;
    }
    const bool bareMinutes = layout_.timeInMinutes && cell.back().isDigit();
    const std::chrono::seconds stated(parseSeconds(bareMinutes ? cell + " min" : cell).value_or(0));
    const auto duration =
        stated < trivia::minDuration ? trivia::defaultDuration : std::min(stated, trivia::maxDuration);
    if (duration != stated) {
        notes += tr("The time “%1” is not from 1 to 600 seconds, so the question gets %2.")
                     .arg(excerpt(cell), QString::number(duration.count()));
    }
    return duration;
}

void RowQuestions::noteFirstEntity(const Row& row, QStringList& notes) {
    for (const QString& cell : row.cells) {
        if (const QString entity = layout_.own || entityNoted_ ? QString() : firstWholeEntity(cell);
            !entity.isEmpty()) {
            entityNoted_ = true;
            notes += tr("From here on, an HTML entity such as “%1” is read as its character, unless it is alone in its "
                        "cell.")
                         .arg(entity);
        }
    }
}

} // namespace triada::banks
