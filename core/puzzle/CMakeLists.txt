triada_add_core_library(core_puzzle
    SOURCES
        attempt.cpp attempt.h
        board.cpp board.h
        deal.cpp deal.h
        lesson.cpp lesson.h
        notation.cpp notation.h
        route.cpp route.h
        grid.h solver/corner.h solver/packed_board.h solver/seen_set.h
        solver/beam_search.cpp solver/beam_search.h
        solver/errand.cpp solver/errand.h
        solver/exact_search.cpp solver/exact_search.h
        solver/expander.cpp solver/expander.h
        solver/line_by_line.cpp solver/line_by_line.h
        solver/move_filter.cpp solver/move_filter.h
        solver/partitions.cpp solver/partitions.h
        solver/pattern_space.cpp solver/pattern_space.h
        solver/pattern_table.cpp solver/pattern_table.h
        solver/quick_solver.cpp solver/quick_solver.h
        solver/solver.cpp solver/solver.h
        solver/table_cache.cpp solver/table_cache.h
        solver/tables.cpp solver/tables.h
        solver/workers.cpp solver/workers.h
    LINKS core_common)
