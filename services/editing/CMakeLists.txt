triada_add_service_library(services_editing
    SOURCES
        bank_entry.cpp bank_entry.h
        dom_text.cpp dom_text.h
        draft_changes.cpp draft_changes.h
        edited_bank.cpp edited_bank.h
        editor_file.cpp editor_file.h
        opening.cpp opening.h
        question_text.cpp question_text.h
        shared_passages.cpp shared_passages.h
        source_text.cpp source_text.h
        trivia_document.cpp trivia_document.h
        work_journal.cpp work_journal.h
    LINKS services_banks Qt6::Xml)
