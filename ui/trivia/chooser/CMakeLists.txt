triada_add_qt_library(ui_trivia_chooser
    SOURCES
        bank_chooser.cpp bank_chooser.h
        bank_memory.cpp bank_memory.h
        edit_request.h
        export_page.cpp export_page.h
        messages.cpp messages.h
        problem_groups.cpp problem_groups.h
        problems_page.cpp problems_page.h
        reading_page.cpp reading_page.h
        sheet_template.cpp sheet_template.h
        wrapping_list.h
    LINKS ui_common ui_trivia_worksheet services_banks services_reports)
