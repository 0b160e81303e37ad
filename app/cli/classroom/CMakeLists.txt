triada_add_service_library(app_cli_classroom
    SOURCES
        commands.cpp commands.h
        report_output.cpp report_output.h
        seat_prompt.cpp seat_prompt.h
        serve_command.cpp serve_command.h
        stored_class.cpp stored_class.h
    LINKS app_cli_bank app_cli_common services_reports services_web)
