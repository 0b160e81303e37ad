#include "ui/arena/play/saved_match.h"

#include "core/arena/record_file.h"
#include "services/arena/match_files.h"
#include "services/wording/arena.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <iterator>

namespace triada::arena {
namespace {

constexpr int savedMatchVersion = 1;

} // namespace

QByteArray encode(const SavedMatch& match) {
    QJsonArray hints;
    std::ranges::copy(match.hints, std::back_inserter(hints));
    const QJsonObject fields{
        {"version", savedMatchVersion},
        {"record", QString::fromUtf8(MatchFiles::encode(match.record))},
        {"milliseconds", static_cast<qint64>(match.elapsed.count())},
        {"hints", hints},
    };
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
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

bool hasUnfinishedMatchOfPeople(Store& store) {
    const auto match = decodeMatch(store.unfinished(Game::Arena).value_or(QByteArray()));
    return match && match->record.setup().hasPeople();
}

} // namespace triada::arena
