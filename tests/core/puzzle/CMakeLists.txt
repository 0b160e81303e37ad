triada_add_tests(
    SOURCES attempt_test.cpp board_test.cpp deal_test.cpp exact_solver_test.cpp fifteen_test.cpp lesson_test.cpp
            notation_test.cpp quick_solver_test.cpp reference.cpp reference.h route_test.cpp table_cache_test.cpp
            workers_test.cpp
    LINKS core_puzzle)
