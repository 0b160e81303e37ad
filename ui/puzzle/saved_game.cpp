#include "ui/puzzle/saved_game.h"

#include "core/puzzle/notation.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace triada::puzzle {
namespace {

constexpr int recordVersion = 2; // 1 had no lessons.

QStringList originKeys() {
    return {"easy", "medium", "random", "daily", "typed", "practice"};
}

QStringList goalKeys() {
    return {"horizontal", "vertical"};
}

} // namespace

std::optional<Difficulty> difficultyOf(Origin origin) {
    return origin <= Origin::Random ? std::optional(static_cast<Difficulty>(origin)) : std::nullopt;
}

QString variantOf(Size size, Origin origin) {
    return QString::fromStdString(toText(size)) + ' ' + originKeys().at(static_cast<int>(origin));
}

QByteArray encode(const SavedGame& game) {
    const QJsonObject record{
        {"version", recordVersion},
        {"nickname", game.setup.nickname},
        {"origin", originKeys().at(static_cast<int>(game.setup.origin))},
        {"firstNumber", game.setup.firstNumber},
        {"picture", game.setup.picturePath},
        {"lesson", game.setup.lesson},
        {"goal", goalKeys().at(static_cast<int>(game.attempt.start().goal()))},
        {"start", QString::fromStdString(toText(game.attempt.start()))},
        {"commands", QString::fromStdString(game.attempt.commands())},
        {"milliseconds", static_cast<qint64>(game.elapsed.count())},
    };
    return QJsonDocument(record).toJson(QJsonDocument::Compact);
}

std::optional<SavedGame> decodeGame(const QByteArray& record) {
    const QJsonObject fields = QJsonDocument::fromJson(record).object();
    const auto origin = originKeys().indexOf(fields["origin"].toString());
    const auto goal = goalKeys().indexOf(fields["goal"].toString());
    const int firstNumber = fields["firstNumber"].toInt();
    const Millis elapsed(fields["milliseconds"].toInteger(-1));
    const int version = fields["version"].toInt();
    if (version < 1 || version > recordVersion || origin < 0 || goal < 0 || elapsed < Millis(0) ||
        firstNumber < -largestFirstNumber || firstNumber > largestFirstNumber) {
        return std::nullopt;
    }
    const auto start = parseBoard(fields["start"].toString().toStdString(), static_cast<Goal>(goal));
    if (!start || !start->solvable() || start->solved()) {
        return std::nullopt;
    }
    const auto attempt = Attempt::replay(*start, fields["commands"].toString().toStdString());
    const bool lesson = fields["lesson"].toBool();
    if (!attempt || (lesson && attempt->gaveUp())) {
        return std::nullopt;
    }
    return SavedGame{
        {fields["nickname"].toString(), static_cast<Origin>(origin), firstNumber, fields["picture"].toString(), lesson},
        *attempt,
        elapsed};
}

} // namespace triada::puzzle
