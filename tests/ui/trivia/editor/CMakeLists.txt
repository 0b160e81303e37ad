triada_add_tests(SOURCES editing_test.cpp editor_scene.cpp editor_scene.h saving_test.cpp several_test.cpp
                         writing_test.cpp
                 LINKS ui_trivia_editor)
