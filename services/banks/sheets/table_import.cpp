#include "services/banks/sheets/table_import.h"

#include "services/banks/sheets/row_questions.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

// Where a section is among a file's tables.
struct TablePlace {
    QString name;     // Empty if there is one table.
    QString category; // Empty unless there are several with questions: "Sheet1" is no category.
    bool alone = false;
    const FindPicture& findPicture;
};

Section withColumns(Section section, const trivia::Instruction& instruction) {
    if (!instruction.columns.empty()) {
        section.layout.assign(instruction.columns);
        section.headed = instruction.headed;
        section.unsure.clear();
        section.told = true;
    }
    return section;
}

std::vector<trivia::PreviewQuestion> previewOf(Interpretation interpretation) {
    std::span<const Row>& rows = interpretation.section.rows;
    rows = rows.first(std::min(rows.size(), maxRowsBeforeHeader));
    RowQuestions questions(interpretation, {});
    std::vector<trivia::PreviewQuestion> preview;
    for (const Row& row : interpretation.section.body()) {
        if (auto question = preview.size() < trivia::Reading::previewLength ? questions.read(row) : std::nullopt) {
            preview.push_back(previewQuestion(row.line, std::move(question->draft)));
        }
    }
    return preview;
}

trivia::FilePart describe(const Section& section, const Interpretations& interpretations, trivia::FilePart part) {
    part.doubt = interpretations.doubt;
    part.columns = section.layout.meanings(section.width());
    part.headed = section.headed;
    part.columnsProposed = !section.unsure.isEmpty();
    part.columnsTold = section.told;
    for (const Interpretation& each : interpretations.all) {
        part.readings.push_back({each.id, each.name, each.objection, previewOf(each)});
    }
    return part;
}

// All that does not depend on what the columns mean.
trivia::FilePart partOf(const Section& section, const QString& name) {
    constexpr std::size_t rowsToKeep = 200;
    const Row& top = section.rows.front();
    trivia::FilePart part{.layout = "table ", .name = name, .line = top.line};
    for (const QString& cell : top.cells) {
        part.layout += keyword(cell) + u'\t';
    }
    for (const Row& row : section.rows.first(std::min(section.rows.size(), trivia::Reading::previewLength + 1))) {
        part.rows.push_back({row.line, row.cells});
    }
    const auto kept = section.rows.first(std::min(section.rows.size(), rowsToKeep));
    part.withColumns = [part, layout = section.layout,
                        rows = std::make_shared<const std::vector<Row>>(kept.begin(), kept.end())](
                           const trivia::Instruction& instruction) {
        const Section told = withColumns({layout, *rows}, instruction);
        return describe(told, interpretationsOf(told), part);
    };
    return part;
}

bool meansNone(const QString& cell) {
    static const QRegularExpression none = wholly("[-–—]*|no|n/?a|none|null|ningun[ao]|sin imagen");
    return cell.isEmpty() || matches(none, keyword(cell));
}

DraftResult withRowPicture(trivia::Draft draft, const Row& row, const Layout& layout, const FindPicture& findPicture,
                           Import& import) {
    const QString named = layout.cell(row, Column::Picture);
    if (row.pictures.empty() && meansNone(named)) {
        return draft;
    }
    const bool beside = row.pictures.empty();
    const Fragment prompt{qtText(draft.prompt.text), beside ? std::vector<ImageLink>{{named}} : row.pictures};
    return withPrompt(std::move(draft), prompt, beside ? picturesBeside(import) : findPicture);
}

void noteUnusedColumns(const Section& section, Import& import) {
    if (!section.headed || section.told) {
        return;
    }
    QStringList names;
    for (const int column : section.unusedColumns(section.body())) {
        if (const QString heading = section.heading(column); !heading.isEmpty() && !headsRowNumbers(heading)) {
            names += u'“' + excerpt(heading) + u'”';
        }
    }
    if (!names.isEmpty()) {
        import.note(section.rows.front().line, Import::tr("Columns not used: %1.").arg(names.join(", ")));
    }
}

void importRows(const Interpretation& interpretation, const TablePlace& place, Import& import) {
    RowQuestions questions(interpretation, place.category);
    const Layout& layout = interpretation.section.layout;
    const std::span<const Row> rows = interpretation.section.body();
    for (std::size_t index = 0; index < rows.size() && import.proceed(index, rows.size()); ++index) {
        const Row& row = rows[index];
        if (auto question = questions.read(row)) {
            for (const QString& note : std::as_const(question->notes)) {
                import.note(row.line, note);
            }
            DraftResult& draft = question->draft;
            import.add(row.line, draft ? withRowPicture(std::move(*draft), row, layout, place.findPicture, import)
                                       : std::move(draft));
        }
    }
}

QString noSuchColumn(int choice, qsizetype count) {
    return Import::tr("There is no choice %1: the sheet has %2 columns of choices.").arg(choice + 1).arg(count);
}

// What is said of no table in particular is meant for the only one, or for those in doubt.
trivia::Instruction instructionFor(const trivia::FilePart& part, const Section& section, bool alone, Import& import) {
    trivia::Instruction told = import.instructionFor(part);
    if (!alone && told.layout.isEmpty() && told.part.isEmpty() && told != trivia::Instruction()) {
        const trivia::FilePart untold = describe(section, interpretationsOf(section), part);
        told = untold.columnsProposed || untold.onlyFit() == nullptr ? told : trivia::Instruction();
    }
    if (const auto choice = import.options().rightChoice;
        choice && !withColumns(section, told).layout.has(Column::Right)) {
        const qsizetype count = withColumns(section, told).layout.of(Column::Choice).size();
        if (section.unsure.isEmpty() && count > 0 && (*choice < 0 || *choice >= count)) {
            import.refuse(Refusal{part.line, noSuchColumn(*choice, count)});
        } else if (section.unsure.isEmpty() || !told.columns.empty()) {
            told.reading = trivia::fixedChoiceId(*choice);
            told.insists = true;
        }
    }
    return told;
}

void importSection(const Section& found, const TablePlace& place, Import& import) {
    trivia::FilePart part = partOf(found, place.name);
    const trivia::Instruction told = instructionFor(part, found, place.alone, import);
    const Section section = withColumns(found, told);
    const Interpretations interpretations = interpretationsOf(section);
    part = describe(section, interpretations, std::move(part));
    // Beside sheets of questions, one that has no header of theirs is likelier a list of marks or of pupils.
    const bool aside = !place.alone && !layoutAtTop(found.rows).isComplete();
    const QString id = import.choose(std::move(part), told, aside);
    const auto used = std::ranges::find(interpretations.all, id, &Interpretation::id);
    if (used == interpretations.all.end()) {
        return;
    }
    if (!used->remark.isEmpty() && told.reading != id) {
        import.note(found.rows.front().line, used->remark);
    }
    noteUnusedColumns(used->section, import);
    importRows(*used, place, import);
}

bool refusesColumnPastLimit(const Table& table, Import& import) {
    const auto layout = findLayout(table.rows);
    const bool hasKey = layout && layout->has(Column::Right);
    const auto top = std::span(table.rows)
                         .first(layout ? layout->headerIndex + 1 : std::min(table.rows.size(), maxRowsBeforeHeader));
    for (const Row& row : top) {
        for (const QString& text : row.pastLimit) {
            const Column role = readHeader(text, 0).value_or(Header()).role;
            if (role == Column::Choice || role == Column::Wrong || (!hasKey && role != Column::Unused)) {
                import.leaveOut(row.line, Import::tr("The column “%1” is past the limit of 256 columns. Move it to "
                                                     "the left.")
                                              .arg(excerpt(text)));
                return true;
            }
        }
    }
    return false;
}

} // namespace

void importTables(const std::vector<Table>& tables, const FindPicture& findPicture, Import& import) {
    const bool named = std::ranges::count_if(tables, hasQuestionHeader) > 1;
    const bool single = std::ranges::count_if(tables, [](const Table& table) { return !table.rows.empty(); }) == 1;
    bool anyTable = false;
    for (std::size_t index = 0; index < tables.size() && !import.stopped(); ++index) {
        const Table& table = tables[index];
        import.enterPart(single ? QString() : table.name);
        if (refusesColumnPastLimit(table, import)) {
            anyTable = true;
            continue;
        }
        const std::vector<Section> sections = sectionsOf(table);
        if (sections.empty() && !table.rows.empty() && !single) {
            import.note(
                0, Import::tr("The sheet “%1” has no header of questions, and is skipped.").arg(excerpt(table.name)));
        }
        anyTable = anyTable || !sections.empty();
        const TablePlace place{single ? QString() : table.name, named ? table.name : QString(),
                               single && sections.size() == 1, findPicture};
        for (auto section = sections.begin(); section != sections.end() && !import.stopped(); ++section) {
            import.beginStep(1.0 / static_cast<double>((tables.size() - index) * (sections.end() - section)));
            importSection(*section, place, import);
        }
    }
    import.enterPart({});
    if (!anyTable) {
        import.refuse(Refusal{0, Import::tr("No sheet has a header such as “Question” and “Correct answer”.")});
    }
}

bool hasQuestionHeader(const Table& table) {
    return findLayout(table.rows).has_value();
}

} // namespace triada::banks
