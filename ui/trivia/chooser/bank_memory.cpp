#include "ui/trivia/chooser/bank_memory.h"

#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::trivia {
namespace {

constexpr auto chosenKey = "trivia/bank";
constexpr auto recentKey = "trivia/recentBanks";
constexpr auto recentTitlesKey = "trivia/recentTitles"; // A path and its title, for each that has one.

// The newest last. Each is the file's digest, the layout, the sheet, the reading, the columns, and two flags.
constexpr auto instructionsKey = "trivia/instructions-1";
enum InstructionField { OfFile, OfLayout, OfPart, OfReading, OfColumns, IsHeaded, Insists, InstructionFields };
constexpr qsizetype maxInstructions = 200;

QString forgivenKey(const QString& path) {
    return "trivia/forgiven-1/" + banks::digestOf(path);
}

} // namespace

QString BankMemory::chosen() const {
    return preferences_.recall(chosenKey).toString();
}

void BankMemory::choose(const QString& path) {
    if (path != chosen()) {
        preferences_.remember(chosenKey, path);
    }
}

QStringList BankMemory::recent() const {
    QStringList paths = preferences_.recall(recentKey).toStringList();
    paths.removeAll(QString());
    return paths.mid(0, maxRecent);
}

void BankMemory::addRecent(const QString& path, const QString& title) {
    QStringList paths = recent();
    paths.removeAll(path);
    paths.prepend(path);
    paths = paths.mid(0, maxRecent);
    QStringList titles;
    for (const QString& other : std::as_const(paths)) {
        if (const QString known = other == path ? title : titleOf(other); !known.isEmpty()) {
            titles << other << known;
        }
    }
    preferences_.remember(recentKey, paths);
    preferences_.remember(recentTitlesKey, titles);
}

QString BankMemory::titleOf(const QString& recentPath) const {
    const QStringList titles = preferences_.recall(recentTitlesKey).toStringList();
    const qsizetype place = titles.indexOf(recentPath);
    return place < 0 ? QString() : titles.value(place + 1);
}

LoadOptions BankMemory::optionsFor(const QString& path) const {
    LoadOptions options;
    std::vector<Instruction> ofThisFile;
    for (const QVariant& entry : preferences_.recall(instructionsKey).toList()) {
        const QStringList fields = entry.toStringList();
        if (fields.size() < InstructionFields || fields[OfLayout].isEmpty()) {
            continue;
        }
        Instruction told{.layout = fields[OfLayout],
                         .reading = fields[OfReading],
                         .columns = parseColumns(fields[OfColumns]).value_or(std::vector<Column>()),
                         .headed = fields[IsHeaded] == u"1"};
        options.instructions.push_back(told);
        if (fields[OfFile] == banks::digestOf(path)) {
            told.part = fields[OfPart];
            told.insists = fields[Insists] == u"1";
            ofThisFile.push_back(std::move(told));
        }
    }
    options.instructions.insert(options.instructions.end(), ofThisFile.begin(), ofThisFile.end());
    const QStringList forgiven = preferences_.recall(forgivenKey(path)).toStringList();
    std::ranges::copy_if(forgivableReasons, std::back_inserter(options.forgiven), [&](BankProblem::Reason reason) {
        return forgiven.contains(QString::number(static_cast<int>(reason)));
    });
    return options;
}

void BankMemory::tell(const QString& path, const Instruction& instruction) {
    const QStringList fields{banks::digestOf(path),
                             instruction.layout,
                             instruction.part,
                             instruction.reading,
                             columnIds(instruction.columns),
                             instruction.headed ? "1" : "0",
                             instruction.insists ? "1" : "0"};
    QVariantList entries = preferences_.recall(instructionsKey).toList();
    entries.removeIf(
        [&](const QVariant& entry) { return entry.toStringList().mid(0, OfReading) == fields.first(OfReading); });
    entries.append(QVariant(fields));
    preferences_.remember(instructionsKey, entries.last(std::min(entries.size(), maxInstructions)));
}

void BankMemory::forgive(const QString& path, BankProblem::Reason reason) {
    const QStringList forgiven = preferences_.recall(forgivenKey(path)).toStringList();
    preferences_.remember(forgivenKey(path), forgiven + QStringList{QString::number(static_cast<int>(reason))});
}

void BankMemory::forgiveNothing(const QString& path) {
    preferences_.remember(forgivenKey(path), QStringList());
}

bool BankMemory::adoptRightChoice(const QString& path, const std::vector<FilePart>& parts) {
    bool adopted = false;
    for (const FilePart& part : parts) {
        QStringList identity{path};
        for (int column = 0; column < std::ssize(part.columns); ++column) {
            if (part.columns[column] == Column::Choice) {
                identity += part.rows.front().second.value(column);
            }
        }
        const int choice =
            preferences_.recallInt("trivia/rightChoice/" + banks::digestOf(identity.join('\n')), 0, maxChoices, -1);
        if (part.waits() && !part.columnsProposed && part.find(fixedChoiceId(choice)) != nullptr) {
            tell(path, {part.layoutKey(), part.name, fixedChoiceId(choice)});
            adopted = true;
        }
    }
    return adopted;
}

} // namespace triada::trivia
