#pragma once

#include "core/trivia/match/view.h"
#include "services/net/wire/fields.h"

#include <QJsonObject>

namespace triada::net {

// All of a guest's view but its pictures.
[[nodiscard]] QJsonObject viewToJson(const trivia::MatchView& view);
[[nodiscard]] trivia::MatchView readView(const Field& json);
[[nodiscard]] trivia::Reply readReply(const Field& json);

} // namespace triada::net
