triada_add_tests(SOURCES guest_test.cpp table_test.cpp LINKS core_arena_lan)
