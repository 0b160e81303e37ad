triada_add_service_library(app_cli_bank SOURCES commands.cpp commands.h listing.cpp listing.h opening.cpp opening.h
                      LINKS services_banks app_cli_common)
