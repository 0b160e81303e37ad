triada_add_core_library(core_trivia_text
    SOURCES delimiters.cpp delimiters.h rich_text.cpp rich_text.h scripts.cpp scripts.h utf8.h
    LINKS core_common)
