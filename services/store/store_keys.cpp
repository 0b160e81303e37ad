#include "services/store/store_keys.h"

#include "core/common/nickname.h"

#include <array>

namespace triada {
namespace {

constexpr std::array gameKeys{"arena", "trivia", "puzzle"};
constexpr std::array endingKeys{"won", "lost", "drawn", "finished", "gave up"};

template <class Enumeration>
std::optional<Enumeration> fromKey(const auto& keys, const QString& key) {
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (key == keys[index]) {
            return static_cast<Enumeration>(index);
        }
    }
    return std::nullopt;
}

} // namespace

QString keyOf(Game game) {
    return gameKeys[static_cast<std::size_t>(game)];
}

QString keyOf(GameResult::Ending ending) {
    return endingKeys[static_cast<std::size_t>(ending)];
}

std::optional<Game> gameFromKey(const QString& key) {
    return fromKey<Game>(gameKeys, key);
}

std::optional<GameResult::Ending> endingFromKey(const QString& key) {
    return fromKey<GameResult::Ending>(endingKeys, key);
}

QString playerOf(const QString& nickname) {
    return QString::fromStdString(Nickname(nickname.toStdString()).key());
}

} // namespace triada
