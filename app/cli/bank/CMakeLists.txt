triada_add_service_library(app_cli_bank SOURCES commands.cpp commands.h listing.cpp listing.h opening.cpp opening.h
                              print_command.cpp print_command.h question_listing.cpp question_listing.h
                      LINKS services_banks services_questions services_worksheet app_cli_common)
