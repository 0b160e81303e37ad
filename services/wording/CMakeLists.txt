# What the window and the terminal both say.
triada_add_service_library(services_wording
    SOURCES
        arena.cpp arena.h
        fault_text.cpp fault_text.h
        formula_fault_text.cpp formula_fault_text.h
        math_alphabets.cpp math_alphabets.h
        puzzle.cpp puzzle.h
        spoken_symbols.cpp spoken_symbols.h
        spoken_text.cpp spoken_text.h
        text_json.cpp text_json.h
    LINKS core_arena core_puzzle core_trivia_questions services_common)
