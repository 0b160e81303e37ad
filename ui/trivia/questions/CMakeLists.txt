triada_add_qt_library(ui_trivia_questions
    SOURCES answer_button.cpp answer_button.h answer_grid.cpp answer_grid.h answer_panel.cpp answer_panel.h
            choice_panel.cpp choice_panel.h gaps_panel.cpp gaps_panel.h matching_panel.cpp matching_panel.h
            ordering_panel.cpp ordering_panel.h picture_button.cpp picture_button.h picture_painter.cpp
            picture_painter.h question_view.cpp question_view.h shown_question.cpp shown_question.h slot_panel.cpp
            slot_panel.h text_card.cpp text_card.h typing_panel.cpp typing_panel.h wrapped_text.cpp wrapped_text.h
    LINKS core_trivia_match services_typesetting ui_common)
