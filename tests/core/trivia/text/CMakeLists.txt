triada_add_tests(SOURCES formula_test.cpp rich_text_test.cpp LINKS core_trivia_text)
