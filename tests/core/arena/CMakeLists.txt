# Ready-made matches, also for the tests of the screens and for the benchmarks.
triada_add_core_library(arena_examples SOURCES examples.cpp examples.h LINKS core_arena)

triada_add_tests(SOURCES bots_test.cpp match_test.cpp quick_test.cpp record_test.cpp review_test.cpp siege_test.cpp LINKS arena_examples)
