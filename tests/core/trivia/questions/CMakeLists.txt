triada_add_tests(SOURCES choice_order_test.cpp compound_samples.h compound_test.cpp typed_judging_test.cpp
                 decimal_test.cpp judging_test.cpp validation_test.cpp
                 LINKS core_trivia_match)
