triada_add_core_library(core_arena
    SOURCES blow.h cell_set.cpp cell_set.h grid.h health.h hero.cpp hero.h line_reader.cpp line_reader.h
            match.cpp match.h notation.cpp notation.h
            record.cpp record.h record_file.cpp record_file.h review.cpp review.h
            rules.cpp rules.h setup.cpp setup.h tactics.cpp tactics.h
            terrain.cpp terrain.h tournament.cpp tournament.h turn.h
            bots/bot.cpp bots/bot.h bots/easy.cpp bots/easy.h bots/greedy.cpp bots/greedy.h bots/instinct.cpp
            bots/instinct.h bots/search.cpp bots/search.h
    LINKS core_common)
