#pragma once

#include "services/reports/report_tables.h"

#include <tl/expected.hpp>

namespace triada::classroom {

// A sheet for each table. Texts are written as strings, so none can become a formula, a number or a date.
[[nodiscard]] tl::expected<QByteArray, QString> tablesAsXlsx(const std::vector<Table>& tables);

} // namespace triada::classroom
