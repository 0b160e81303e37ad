triada_add_qt_library(ui_trivia_worksheet
    SOURCES worksheet_page.cpp worksheet_page.h
    LINKS services_worksheet ui_common)
