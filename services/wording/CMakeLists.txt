# What the window and the terminal both say.
triada_add_service_library(services_wording
    SOURCES
        arena.cpp arena.h
        fault_text.cpp fault_text.h
        puzzle.cpp puzzle.h
    LINKS core_arena core_puzzle core_trivia_questions)
