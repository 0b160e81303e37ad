triada_add_service_library(services_worksheet
    SOURCES
        answer_key.cpp answer_key.h
        question_strips.cpp question_strips.h
        strips.cpp strips.h
        versions.cpp versions.h
        worksheet.cpp worksheet.h
    LINKS services_typesetting)
