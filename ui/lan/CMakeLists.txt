triada_add_qt_library(ui_lan
    SOURCES game_tile.cpp game_tile.h hosting.cpp hosting.h joining_page.cpp joining_page.h
    LINKS services_net ui_common)
