triada_add_tests(SOURCES table_test.cpp LINKS core_trivia_table)
