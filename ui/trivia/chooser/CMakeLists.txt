triada_add_qt_library(ui_trivia_chooser
    SOURCES
        bank_chooser.cpp bank_chooser.h
        bank_memory.cpp bank_memory.h
        edit_request.h
        export_page.cpp export_page.h
        messages.cpp messages.h
        problems_page.cpp problems_page.h
        right_choice_page.cpp right_choice_page.h
    LINKS ui_common services_banks)
