triada_add_tests(SOURCES class_stage.cpp class_stage.h lobby_test.cpp projector_test.cpp setup_test.cpp
                 LINKS ui_trivia_classroom)
