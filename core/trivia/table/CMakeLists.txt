triada_add_core_library(core_trivia_table SOURCES deal.cpp deal.h table.cpp table.h LINKS core_trivia_quiz)
