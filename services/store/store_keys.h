#pragma once

#include "services/store/records.h"

// The fixed names of what the store holds: in the database, in exports and on the command line.
namespace triada {

[[nodiscard]] QString keyOf(Game game);
[[nodiscard]] QString keyOf(GameResult::Ending ending);
[[nodiscard]] std::optional<Game> gameFromKey(const QString& key);
[[nodiscard]] std::optional<GameResult::Ending> endingFromKey(const QString& key);

// The same for all the spellings of a nickname that are one player.
[[nodiscard]] QString playerOf(const QString& nickname);

} // namespace triada
