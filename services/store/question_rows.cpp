#include "services/store/question_rows.h"

#include "core/trivia/match/question_key.h"
#include "services/common/json.h"
#include "services/store/store_keys.h"

namespace triada::store {

QString asParameter(const QJsonArray& values) {
    return QString::fromUtf8(compactJson(values));
}

Database::Rows rowsAbout(Database& database, const QString& table, const QString& query, const QString& nickname,
                         std::span<const trivia::QuestionPtr> questions) {
    const QString player = playerOf(nickname);
    if (database.read("SELECT 1 FROM " + table + " WHERE player = ? LIMIT 1", {player}).empty()) {
        return {}; // Spares hashing a large bank.
    }
    QJsonArray keys;
    for (const trivia::QuestionPtr& question : questions) {
        keys.append(QString::fromStdString(trivia::keyOf(*question)));
    }
    return database.read(query, {player, asParameter(keys)});
}

} // namespace triada::store
