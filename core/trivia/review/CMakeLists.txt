triada_add_core_library(core_trivia_review
    SOURCES daily.cpp daily.h laps.cpp laps.h mastery.cpp mastery.h schedule.cpp schedule.h
    LINKS core_trivia_match)
