triada_add_service_library(services_classroom
    SOURCES class_archive.cpp class_archive.h class_json.cpp class_json.h class_plan.cpp class_plan.h
            classroom.cpp classroom.h
            journal.cpp journal.h roster.cpp roster.h
    LINKS core_trivia_quiz services_banks services_questions services_store)
