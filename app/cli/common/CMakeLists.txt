triada_add_service_library(app_cli_common
    SOURCES command.cpp command.h invocation.cpp invocation.h standard_streams.cpp standard_streams.h
    LINKS services_common)
