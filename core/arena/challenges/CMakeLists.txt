triada_add_core_library(core_arena_challenges
    SOURCES challenge.cpp challenge.h challenge_file.cpp challenge_file.h shortest_win.cpp shortest_win.h
    LINKS core_arena)
