triada_add_service_library(app_cli_bank
    SOURCES commands.cpp commands.h listing.cpp listing.h opening.cpp opening.h question_listing.cpp
    LINKS services_banks services_questions services_worksheet app_cli_common)
