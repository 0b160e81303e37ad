#include "core/arena/record_file.h"

#include "core/arena/line_reader.h"
#include "core/arena/notation.h"

#include <algorithm>
#include <charconv>
#include <sstream>

namespace triada::arena {
namespace {

constexpr std::string_view signature = "triada-arena";
constexpr int largestFigure = 999;

// The oldest version that can hold it, so that an older Triada opens every match that it could have played.
int versionFor(const Setup& setup) {
    return std::ranges::count(setup.players, BotLevel::Careful, &Player::bot) > 0 ? 2 : 1;
}

std::string setupText(const Setup& setup) {
    std::ostringstream out;
    out.imbue(std::locale::classic());
    const auto writeCells = [&out](std::string_view keyword, const CellSet& cells) {
        out << keyword;
        for (const Cell cell : cells) {
            out << ' ' << cell.x << ',' << cell.y;
        }
        out << '\n';
    };
    const Rules& rules = setup.rules;
    out << signature << ' ' << versionFor(setup) << "\nseed " << setup.seed << "\nmove " << rules.moveRange << '\n';
    for (const HeroClass heroClass : heroClasses) {
        const auto [attack, defence, health] = rules.statsOf(heroClass);
        out << "class " << Hero::of(heroClass).letter() << ' ' << attack << ' ' << defence << ' ' << health << '\n';
    }
    out << "terrain " << rules.outcrops << ' ' << rules.bushes << ' ' << rules.bushDefence << '\n';
    if (const auto& storm = rules.storm) {
        out << "storm " << storm->firstRound << ' ' << storm->roundsPerRing << ' ' << storm->damage << '\n';
    }
    writeCells("rocks", setup.terrain.rocks);
    writeCells("bushes", setup.terrain.bushes);
    for (const Player& player : setup.players) {
        out << "player " << Hero::of(player.heroClass).letter() << ' '
            << (player.bot ? keywordOf(*player.bot) : "human") << ' ' << player.start->x << ',' << player.start->y
            << ' ' << joined(splitWords(player.name)) << '\n';
    }
    return out.str();
}

std::string commandText(const Command& command) {
    const Turn* turn = std::get_if<Turn>(&command);
    if (turn == nullptr) {
        return "resign";
    }
    const std::string step = std::to_string(turn->step.dx) + ' ' + std::to_string(turn->step.dy);
    return turn->target ? step + ' ' + std::to_string(*turn->target) : step;
}

// A running FNV-1a of what the file means, not of its bytes: an edit breaks it at the line edited, while a change of
// line ends or spacing does not. It guards against accidents and idle edits, not against forgers.
class Seal {
public:
    std::string after(std::string_view text) {
        for (const unsigned char byte : text) {
            hash_ = (hash_ ^ byte) * 0x01000193U;
        }
        std::string digits = "#";
        for (int shift = 28; shift >= 0; shift -= 4) {
            digits += "0123456789abcdef"[hash_ >> shift & 0xFU];
        }
        return digits;
    }

private:
    std::uint32_t hash_ = 0x811c9dc5U;
};

tl::unexpected<RecordError> failAt(const LineReader& lines, RecordFault fault, int turn = 0) {
    return tl::unexpected(RecordError{fault, lines.number(), turn});
}

bool readFigures(Words words, std::initializer_list<int*> figures, int least) {
    if (words.size() != figures.size()) {
        return false;
    }
    return std::ranges::equal(words, figures, [least](const std::string& word, int* figure) {
        *figure = parseInteger(word).value_or(-1);
        return *figure >= least && *figure <= largestFigure;
    });
}

bool readCells(Words words, CellSet& cells) {
    for (const std::string& word : words) {
        const auto cell = parseCell(word);
        if (!cell || !cell->onBoard()) {
            return false;
        }
        cells.insert(*cell);
    }
    return true;
}

bool readSeed(Words words, Seed& seed) {
    const std::string text = joined(words);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    return error == std::errc() && end == text.data() + text.size();
}

bool readStats(Words words, Rules& rules) {
    const auto heroClass = words.empty() ? std::nullopt : parseHeroClass(words[0]);
    if (!heroClass) {
        return false;
    }
    Stats& stats = rules.stats[static_cast<int>(*heroClass)];
    return readFigures(words.subspan(1), {&stats.attack, &stats.defence, &stats.health}, 1);
}

bool readPlayer(Words words, std::vector<Player>& players) {
    if (words.size() < 4) {
        return false;
    }
    const auto heroClass = parseHeroClass(words[0]);
    const auto bot = parseBotLevel(words[1]);
    const auto start = parseCell(words[2]);
    if (!heroClass || (!bot && words[1] != "human") || !start) {
        return false;
    }
    players.push_back({joined(words.subspan(3)), *heroClass, bot, start});
    return true;
}

bool readSetupLine(const std::string& keyword, Words values, Setup& setup) {
    Rules& rules = setup.rules;
    if (keyword == "seed") {
        return readSeed(values, setup.seed);
    }
    if (keyword == "move") {
        return readFigures(values, {&rules.moveRange}, 1) && rules.moveRange <= boardSize;
    }
    if (keyword == "class") {
        return readStats(values, rules);
    }
    if (keyword == "terrain") {
        return readFigures(values, {&rules.outcrops, &rules.bushes, &rules.bushDefence}, 0);
    }
    if (keyword == "storm") {
        Storm& storm = rules.storm.emplace();
        return readFigures(values, {&storm.firstRound, &storm.roundsPerRing, &storm.damage}, 1);
    }
    if (keyword == "rocks" || keyword == "bushes") {
        return readCells(values, keyword == "rocks" ? setup.terrain.rocks : setup.terrain.bushes);
    }
    return keyword == "player" && readPlayer(values, setup.players);
}

bool isPlayable(const Setup& setup) {
    return setup.rules.moveRange > 0 && !checkPlayers(setup.players, setup.terrain.rocks) &&
           std::ranges::all_of(setup.rules.stats, [](const Stats& stats) { return stats.health > 0; });
}

tl::expected<Setup, RecordError> readSetup(LineReader& lines, Seal& seal) {
    int version = 0;
    if (!lines.next() || lines.keyword() != signature || !readFigures(lines.values(), {&version}, 1)) {
        return failAt(lines, RecordFault::NotARecord);
    }
    if (version > recordVersion) {
        return failAt(lines, RecordFault::NewerVersion);
    }
    Setup setup;
    while (lines.next()) {
        if (lines.keyword() == "start" && isPlayable(setup) && joined(lines.values()) == seal.after(setupText(setup))) {
            // The seal does not cover the version as it was read. No Triada to date writes a higher one than needed.
            if (version != versionFor(setup)) {
                return failAt(lines, version > versionFor(setup) ? RecordFault::NewerVersion : RecordFault::BadSetup);
            }
            return setup;
        }
        if (!readSetupLine(lines.keyword(), lines.values(), setup)) {
            return failAt(lines, RecordFault::BadSetup);
        }
    }
    return failAt(lines, RecordFault::BadSetup);
}

// "NUMBER COMMAND… SEAL"
std::optional<RecordFault> readTurn(Words values, Seal& seal, Record& record) {
    if (values.size() < 3 || parseInteger(values.front()) != record.turnCount() + 1) {
        return RecordFault::BadTurn;
    }
    const auto command = parseCommand(joined(values.subspan(1, values.size() - 2)));
    if (command && !record.play(*command)) {
        return RecordFault::IllegalTurn;
    }
    if (!command || values.back() != seal.after(commandText(*command))) {
        return RecordFault::BadTurn;
    }
    return std::nullopt;
}

} // namespace

std::string writeRecord(const Record& record) {
    Seal seal;
    std::string text = setupText(record.setup());
    text += "start " + seal.after(text) + '\n';
    for (int number = 1; const Command& command : record.commands()) {
        const std::string spelled = commandText(command);
        text += "turn " + std::to_string(number++) + ' ' + spelled + ' ' + seal.after(spelled) + '\n';
    }
    return text + "end " + seal.after("end") + '\n';
}

tl::expected<Record, RecordError> readRecord(std::string_view text) {
    LineReader lines(text);
    if (text.size() > maxRecordBytes) {
        return failAt(lines, RecordFault::TooLarge);
    }
    Seal seal;
    auto setup = readSetup(lines, seal);
    if (!setup) {
        return tl::unexpected(setup.error());
    }
    Record record(std::move(*setup));
    while (lines.next()) {
        const int turn = record.turnCount() + 1;
        if (lines.keyword() == "end" && joined(lines.values()) == seal.after("end") && !lines.next()) {
            return record;
        }
        const auto fault = lines.keyword() == "turn" ? readTurn(lines.values(), seal, record) : RecordFault::BadTurn;
        if (fault) {
            return failAt(lines, *fault, turn);
        }
    }
    return failAt(lines, RecordFault::CutShort, record.turnCount() + 1);
}

} // namespace triada::arena
