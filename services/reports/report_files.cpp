#include "services/reports/report_files.h"

#include "services/common/atomic_file.h"
#include "services/reports/report_pdf.h"
#include "services/reports/xlsx_writer.h"

namespace triada::classroom {

QString extensionOf(ReportFormat format) {
    switch (format) {
    case ReportFormat::Xlsx:
        return ".xlsx";
    case ReportFormat::Csv:
        return ".csv";
    case ReportFormat::Pdf:
        break;
    }
    return ".pdf";
}

std::optional<ReportFormat> formatOfFile(const QString& path) {
    for (const ReportFormat format : {ReportFormat::Xlsx, ReportFormat::Csv, ReportFormat::Pdf}) {
        if (path.endsWith(extensionOf(format), Qt::CaseInsensitive)) {
            return format;
        }
    }
    return std::nullopt;
}

tl::expected<void, QString> saveReport(const ClassReport& report, ReportFormat format, const QString& path) {
    const auto write = [&](const QByteArray& bytes) { return writeFileAtomically(path, bytes); };
    switch (format) {
    case ReportFormat::Xlsx:
        return tablesAsXlsx(reportTables(report)).and_then(write);
    case ReportFormat::Csv:
        return write(reportAsCsv(report));
    case ReportFormat::Pdf:
        break;
    }
    return write(reportAsPdf(report));
}

} // namespace triada::classroom
