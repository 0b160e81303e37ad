triada_add_qt_library(ui_trivia_reports
    SOURCES
        class_actions.h
        marks_table.cpp marks_table.h
        pupils_tab.cpp pupils_tab.h
        questions_tab.cpp questions_tab.h
        report_page.cpp report_page.h
        report_parts.cpp report_parts.h
        reports_page.cpp reports_page.h
        summary_tab.cpp summary_tab.h
    LINKS services_reports ui_trivia_questions)
