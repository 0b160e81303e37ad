triada_add_core_library(core_trivia_quiz
    SOURCES events.h quiz.cpp quiz.h record.cpp record.h report.cpp report.h setup.cpp setup.h standings.cpp standings.h
            tally.cpp tally.h view.cpp view.h
    LINKS core_trivia_questions)
