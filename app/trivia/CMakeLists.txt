triada_add_qt_library(app_trivia SOURCES trivia_game.cpp trivia_game.h
    LINKS app_cli_common ui_trivia_editor ui_trivia_start)
