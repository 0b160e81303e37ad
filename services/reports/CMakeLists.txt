# A class's report in words, and as files.
triada_add_service_library(services_reports
    SOURCES
        class_report.cpp class_report.h
        report_files.cpp report_files.h
        report_pdf.cpp report_pdf.h
        report_tables.cpp report_tables.h
        xlsx_writer.cpp xlsx_writer.h
    LINKS services_classroom services_typesetting PkgConfig::XlsxWriter)
triada_open_late(services_reports XlsxWriter)
