triada_add_qt_library(ui_trivia_table
    SOURCES round_result.cpp round_result.h saved_rules.cpp saved_rules.h seat_strip.cpp seat_strip.h
            table_game.cpp table_game.h table_page.cpp table_page.h table_setup_page.cpp table_setup_page.h
    LINKS core_trivia_table ui_trivia_classroom)
