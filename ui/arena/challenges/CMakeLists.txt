triada_add_qt_library(ui_arena_challenges
    SOURCES challenge_page.cpp challenge_page.h challenge_session.cpp challenge_session.h challenge_tile.cpp
            challenge_tile.h entry.cpp entry.h look.cpp look.h map_page.cpp map_page.h progress.cpp progress.h
            thumbnail.cpp thumbnail.h
    LINKS services_challenges ui_arena)
