triada_add_service_library(services_editing
    SOURCES
        bank_documents.h
        bank_entry.cpp bank_entry.h
        disk_bank_documents.cpp disk_bank_documents.h
        outline.cpp outline.h
        question_text.cpp question_text.h
        source_text.cpp source_text.h
        splicer.cpp splicer.h
        trivia_document.cpp trivia_document.h
    LINKS services_banks)
