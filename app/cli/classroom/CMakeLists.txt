triada_add_service_library(app_cli_classroom
    SOURCES
        commands.cpp commands.h
        report_output.cpp report_output.h
        stored_class.cpp stored_class.h
    LINKS app_cli_common services_reports)
