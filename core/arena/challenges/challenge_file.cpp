#include "core/arena/challenges/challenge_file.h"

#include "core/arena/line_reader.h"
#include "core/arena/notation.h"

#include <algorithm>
#include <set>

namespace triada::arena {
namespace {

using Fault = ChallengeFault;

constexpr std::array requiredLines{"id", "topic", "title es", "title en", "lesson es", "lesson en", "par", "seed"};

std::optional<int> figureIn(std::string_view word, int least, int most) {
    const auto figure = parseInteger(word);
    return figure && *figure >= least && *figure <= most ? figure : std::nullopt;
}

// "6", "4.5" or "4,5"
std::optional<Health> parseHealth(std::string_view word) {
    const bool half = word.ends_with(".5") || word.ends_with(",5");
    const auto whole = figureIn(word.substr(0, word.size() - (half ? 2 : 0)), 0, maxChallengeHealth);
    const Health health{2 * whole.value_or(0) + (half ? 1 : 0)};
    const bool inRange = health > Health{} && health <= Health::points(maxChallengeHealth);
    return whole && inRange && !word.starts_with('-') ? std::optional(health) : std::nullopt;
}

bool isChallengeId(const std::string& text) {
    return !text.empty() && std::ssize(text) <= maxChallengeIdLength &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

class ChallengeReader {
public:
    explicit ChallengeReader(std::string_view text) : lines_(text) {
        rules() = Rules::classic();
        rules().bushDefence = Rules::siege().bushDefence;
    }

    tl::expected<Challenge, ChallengeError> read() {
        return readSignature()
            .and_then([this] { return readHead(); })
            .and_then([this] { return readMap(); })
            .map([this] { return challenge_; });
    }

private:
    using Result = tl::expected<void, ChallengeError>;

    Rules& rules() { return challenge_.setup.rules; }
    std::vector<Player>& players() { return challenge_.setup.players; }

    [[nodiscard]] Result fail(Fault fault, std::string subject = {}) const {
        return tl::unexpected(ChallengeError{fault, lines_.number(), std::move(subject)});
    }
    [[nodiscard]] Result require(bool holds, Fault fault) const { return holds ? Result() : fail(fault); }

    Result readSignature() {
        const bool isSigned = lines_.next() && lines_.keyword() == "triada-challenge";
        const int version = isSigned ? parseInteger(joined(lines_.values())).value_or(0) : 0;
        return version < 1 ? fail(Fault::NotAChallenge) : require(version <= challengeVersion, Fault::NewerVersion);
    }

    // All the lines before the map.
    Result readHead() {
        bool more = lines_.next();
        for (; more && lines_.keyword() != "map"; more = lines_.next()) {
            if (Result line = readLine(lines_.keyword(), lines_.values()); !line) {
                return line;
            }
        }
        for (const char* name : requiredLines) {
            if (!seen_.contains(name)) {
                return fail(Fault::Missing, name);
            }
        }
        if (!more) {
            return fail(Fault::Missing, "map");
        }
        if (!lines_.values().empty()) {
            return fail(Fault::UnknownKeyword, "map " + joined(lines_.values()));
        }
        fitHealthBars();
        return require(std::ssize(players()) >= minPlayers, Fault::HeroCount);
    }

    Result readLine(const std::string& keyword, Words values) {
        if (keyword == "hero") {
            return readHero(values);
        }
        const bool isText = keyword == "title" || keyword == "lesson";
        const std::string name = isText && !values.empty() ? keyword + ' ' + values.front() : keyword;
        if (!seen_.insert(name).second) {
            return fail(Fault::Repeated, name);
        }
        if (isText) {
            return readText(values, keyword == "title" ? challenge_.title : challenge_.lesson);
        }
        return keyword == "storm" ? readStorm(values) : readValue(keyword, joined(values));
    }

    Result readValue(const std::string& keyword, const std::string& value) {
        if (keyword == "id") {
            challenge_.id = value;
            return require(isChallengeId(value), Fault::BadId);
        }
        if (keyword == "topic") {
            const auto topic = std::ranges::find(topics, value, [](Topic known) { return keywordOf(known); });
            challenge_.topic = topic != topics.end() ? *topic : Topic::Reach;
            return require(topic != topics.end(), Fault::BadTopic);
        }
        if (keyword == "par") {
            challenge_.par = figureIn(value, 1, maxPar).value_or(0);
            return require(challenge_.par > 0, Fault::BadPar);
        }
        if (keyword == "seed") {
            const auto seed = figureIn(value, 0, maxChallengeSeed);
            challenge_.setup.seed = seed.value_or(0);
            return require(seed.has_value(), Fault::BadSeed);
        }
        return fail(Fault::UnknownKeyword, keyword);
    }

    Result readText(Words values, Bilingual& text) const {
        if (values.size() < 2 || (values[0] != "es" && values[0] != "en")) {
            return fail(Fault::BadText);
        }
        (values[0] == "es" ? text.spanish : text.english) = joined(values.subspan(1));
        return {};
    }

    // "RINGS ROUNDS_PER_RING": the storm began early enough to have just covered that many rings in round 1.
    Result readStorm(Words values) {
        const auto rings = values.size() == 2 ? figureIn(values[0], 1, ringCount) : std::nullopt;
        const auto roundsPerRing = rings ? figureIn(values[1], 1, maxRoundsPerRing) : std::nullopt;
        if (!roundsPerRing) {
            return fail(Fault::BadStorm);
        }
        rules().storm = Storm{.firstRound = 1 - (*rings - 1) * *roundsPerRing,
                              .roundsPerRing = *roundsPerRing,
                              .damage = Rules::siege().storm->damage};
        return {};
    }

    // "CLASS HEALTH"
    Result readHero(Words values) {
        const auto heroClass = values.size() == 2 ? parseHeroClass(values[0]) : std::nullopt;
        const auto health = heroClass ? parseHealth(values[1]) : std::nullopt;
        if (!health) {
            return fail(Fault::BadHero);
        }
        const auto bot = players().empty() ? std::nullopt : std::optional(BotLevel::Greedy);
        players().push_back(
            {.name = std::to_string(players().size()), .heroClass = *heroClass, .bot = bot, .health = health});
        return require(std::ssize(players()) <= maxChallengeHeroes, Fault::HeroCount);
    }

    // Against the usual 40, every bar would be a sliver. A full one is the health of the healthiest hero instead.
    void fitHealthBars() {
        int halves = 0;
        for (const Player& player : players()) {
            halves = std::max(halves, player.health->halves);
        }
        for (Stats& stats : rules().stats) {
            stats.health = (halves + 1) / 2;
        }
    }

    Result readMap() {
        for (int y = 0; y < boardSize; ++y) {
            if (Result row = lines_.next() ? readRow(y) : fail(Fault::RowCount); !row) {
                return row;
            }
        }
        if (const auto absent = std::ranges::find(players(), std::optional<Cell>(), &Player::start);
            absent != players().end()) {
            return fail(Fault::HeroNotOnMap, absent->name);
        }
        return require(!lines_.next(), Fault::RowCount);
    }

    Result readRow(int y) {
        if (std::ssize(lines_.values()) + 1 != boardSize) {
            return fail(Fault::BadRow);
        }
        for (int x = 0; x < boardSize; ++x) {
            if (Result cell = readMark(x == 0 ? lines_.keyword() : lines_.values()[x - 1], {x, y}); !cell) {
                return cell;
            }
        }
        return {};
    }

    // ".", "#", "*", a hero's number, or that number and "*".
    Result readMark(const std::string& mark, Cell cell) {
        Terrain& terrain = challenge_.setup.terrain;
        if (mark == "#") {
            terrain.rocks.insert(cell);
        } else if (mark.ends_with('*')) {
            terrain.bushes.insert(cell);
        }
        if (mark == "." || mark == "#" || mark == "*") {
            return {};
        }
        const auto hero =
            std::ranges::find(players(), mark.substr(0, mark.size() - (mark.ends_with('*') ? 1 : 0)), &Player::name);
        if (hero == players().end()) {
            return fail(Fault::BadMark, mark);
        }
        if (hero->start) {
            return fail(Fault::Repeated, hero->name);
        }
        hero->start = cell;
        return {};
    }

    LineReader lines_;
    Challenge challenge_;
    std::set<std::string> seen_;
};

} // namespace

std::string_view keywordOf(Topic topic) {
    constexpr std::array<std::string_view, topics.size()> keywords{"reach",  "triangle", "blocking",
                                                                   "bushes", "storm",    "mastery"};
    return keywords[static_cast<int>(topic)];
}

tl::expected<Challenge, ChallengeError> readChallenge(std::string_view text) {
    if (text.size() > maxChallengeBytes) {
        return tl::unexpected(ChallengeError{Fault::TooLarge, 1});
    }
    return ChallengeReader(text).read();
}

} // namespace triada::arena
