#pragma once

#include "services/reports/class_report.h"

namespace triada::classroom {

// The marks, pupils against questions, who needs help, and the questions from the hardest. It needs a QGuiApplication.
[[nodiscard]] QByteArray reportAsPdf(const ClassReport& report);

} // namespace triada::classroom
