#pragma once

#include "services/reports/class_report.h"

#include <tl/expected.hpp>

namespace triada::classroom {

enum class ReportFormat { Xlsx, Csv, Pdf };

// With its dot.
[[nodiscard]] QString extensionOf(ReportFormat format);
[[nodiscard]] std::optional<ReportFormat> formatOfFile(const QString& path);

// Replaces the file atomically, from any thread. The error is the cause.
[[nodiscard]] tl::expected<void, QString> saveReport(const ClassReport& report, ReportFormat format,
                                                     const QString& path);

} // namespace triada::classroom
