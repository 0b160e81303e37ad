triada_add_qt_library(ui_trivia_questions
    SOURCES answer_button.cpp answer_button.h answer_grid.cpp answer_grid.h picture_button.cpp picture_button.h
            question_view.cpp question_view.h shown_question.cpp shown_question.h typed_answer.cpp typed_answer.h
            wrapped_text.cpp wrapped_text.h
    LINKS core_trivia_match services_typesetting ui_common)
