#pragma once

#include "core/trivia/questions/question.h"
#include "services/store/database.h"

#include <QJsonArray>

#include <span>

namespace triada::store {

// Many values go to SQLite as one JSON array, which costs far less than a statement for each.
[[nodiscard]] QString asParameter(const QJsonArray& values);

// Reads a table that has a row for each player and question. The query takes the player and the questions' keys.
[[nodiscard]] Database::Rows rowsAbout(Database& database, const QString& table, const QString& query,
                                       const QString& nickname, std::span<const trivia::QuestionPtr> questions);

} // namespace triada::store
