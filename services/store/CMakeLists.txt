triada_add_service_library(services_store
    SOURCES
        answer_summary.cpp answer_summary.h
        bookmarks.cpp bookmarks.h
        database.cpp database.h
        question_rows.cpp question_rows.h
        records.h
        running_copy.cpp running_copy.h
        schema.cpp schema.h
        store.cpp store.h
        store_keys.cpp store_keys.h
    LINKS core_trivia_review services_common Qt6::Sql)
