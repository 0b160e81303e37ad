#include "ui/arena/play/saved_match.h"

#include "core/arena/record_file.h"
#include "services/arena/match_files.h"
#include "services/common/json.h"
#include "services/wording/arena.h"

#include <functional>

namespace triada::arena {
namespace {

constexpr int savedMatchVersion = 1;

} // namespace

QByteArray encode(const SavedMatch& match) {
    const QJsonObject fields{
        {"version", savedMatchVersion},
        {"record", QString::fromUtf8(MatchFiles::encode(match.record))},
        {"milliseconds", static_cast<qint64>(match.elapsed.count())},
        {"hints", jsonArrayOf(match.hints, std::identity())},
    };
    return compactJson(fields);
}

tl::expected<SavedMatch, QString> decodeMatch(const QByteArray& stored) {
    const QJsonObject fields = QJsonDocument::fromJson(stored).object();
    if (fields["version"].toInt() > savedMatchVersion) {
        return tl::unexpected(Wording::of(RecordError{RecordFault::NewerVersion}));
    }
    return MatchFiles::decode(fields["record"].toString().toUtf8()).map([&fields](Record record) {
        SavedMatch match{std::move(record), Millis(fields["milliseconds"].toInteger())};
        for (int player = 0; player < maxPlayers; ++player) {
            match.hints[player] = fields["hints"][player].toInt();
        }
        return match;
    });
}

bool isDecided(const Record& record) {
    return record.match().over() || (record.setup().hasPeople() && !record.hasPeopleStanding());
}

GameResult resultOf(const SavedMatch& match, PlayerId person, const QDateTime& time) {
    using Ending = GameResult::Ending;
    const Match& position = match.record.match();
    const Tally tally = tallies(match.record)[person];
    const Ending otherwise = tally.resigned || position.fighter(person).standing() ? Ending::GaveUp : Ending::Lost;
    return {.game = Game::Arena,
            .nickname = Wording::nameOf(match.record.player(person)),
            .variant = keywordText(position.rules().ruleSet()),
            .ending = position.winner() == person ? Ending::Won : otherwise,
            .time = time,
            .duration = match.elapsed,
            .score = tally.dealt.halves / 2,
            .moves = position.round(),
            .hints = match.hints[person]};
}

bool hasUnfinishedMatchOfPeople(Store& store) {
    const auto match = decodeMatch(store.unfinished(Game::Arena).value_or(QByteArray()));
    return match && match->record.setup().hasPeople();
}

} // namespace triada::arena
