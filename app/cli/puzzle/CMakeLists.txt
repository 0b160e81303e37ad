triada_add_service_library(app_cli_puzzle SOURCES commands.cpp commands.h solving_queue.cpp solving_queue.h
                      LINKS app_cli_common services_wording)
