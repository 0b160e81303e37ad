#pragma once

#include "services/classroom/class_plan.h"

#include <QJsonArray>
#include <QJsonObject>

// How a class is spelt in the database. docs/dev/class-reports.md defines it.
namespace triada::classroom {

// Of the set-up and of the events together.
constexpr int classFormatVersion = 1;

// Its name, and then its fields in order: ["joined", "Ana", 0].
[[nodiscard]] QJsonArray eventToJson(quiz::Event event);
[[nodiscard]] std::optional<quiz::Event> eventFromJson(const QJsonArray& json);

// All but the questions, the tokens, and what has a column of its own.
[[nodiscard]] QJsonObject setupToJson(ClassDetails details, const quiz::Setup& setup);
[[nodiscard]] bool readSetup(const QJsonObject& json, ClassDetails& details, quiz::Setup& setup);

} // namespace triada::classroom
