triada_add_qt_library(ui_trivia_start
    SOURCES bad_bank_page.cpp bad_bank_page.h start_options.h start_page.cpp start_page.h who_card.cpp who_card.h
    LINKS core_trivia_review ui_trivia_chooser ui_trivia_classroom ui_trivia_screens ui_trivia_table)
