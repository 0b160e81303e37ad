#pragma once

#include "services/reports/class_report.h"

#include <QJsonObject>
#include <QTextStream>

namespace triada::cli {

[[nodiscard]] QJsonObject reportAsJson(const classroom::ClassReport& report);
// The marks and the hardest questions, for reading.
void printReport(QTextStream& out, const classroom::ClassReport& report);

} // namespace triada::cli
