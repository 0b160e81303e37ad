triada_add_tests(SOURCES marks_test.cpp own_pace_test.cpp quiz_samples.h together_test.cpp LINKS core_trivia_quiz)
