#pragma once

#include "core/trivia/questions/shown.h"

#include <QJsonObject>

#include <functional>
#include <optional>

// The one JSON spelling of what passes between a question and a player: the duel, the pupils' page and the database all
// use it. It extends that of the duel's first release, and leaves out new fields that are at their defaults.
//
//   question   {"round", "kind": "matching", "text", "category", "unit", "choices": [TEXT], "alt", "duration": MS,
//               "exact", "picture", "choicePictures": [{"picture", "alt"}], "lefts": [CONTENT], "passage": CONTENT,
//               "gaps": [{"choices": [TEXT], "numeric", "fractions", "exact"}], "otherUnits", "fractions", "points"}
//   CONTENT    {"text", "picture", "alt"}
//   (With JsonSpelling::text, a gap also has "values": what to reply for each of its choices.)
//   reply      2, "Lima", [0, 2] or ["Cantabria", ""]
//   judgement  {"verdict": "wrong", "credit": 0.5, "near": false, "parts": [true, false]}
//   solution   {"reply", "text", "explanation"}
namespace triada::trivia {

// How texts and pictures are to travel.
struct JsonSpelling {
    // If null, a text is its packed string.
    std::function<QJsonValue(const std::string& packed)> text;
    // An address or a number, by which the bytes can be had. If null, pictures are left out.
    std::function<QJsonValue(const Picture& picture)> picture;
};

[[nodiscard]] QJsonObject toJson(const ShownQuestion& question, const JsonSpelling& spelling = {});
[[nodiscard]] QJsonValue replyToJson(const Reply& reply);
[[nodiscard]] QJsonObject toJson(const Judgement& judgement);
[[nodiscard]] QJsonObject toJson(const Solution& solution, const JsonSpelling& spelling = {});

// These take JSON from anyone, with texts as packed strings, and give nothing unless it is well made and within the
// limits. Pictures come apart. Whether a reply suits a question is for isReadable() to say.
[[nodiscard]] std::optional<ShownQuestion> shownQuestionFromJson(const QJsonValue& json);
[[nodiscard]] std::optional<Reply> replyFromJson(const QJsonValue& json);
[[nodiscard]] std::optional<Judgement> judgementFromJson(const QJsonValue& json);

} // namespace triada::trivia
