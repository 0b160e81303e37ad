triada_add_qt_library(ui_trivia_editor
    SOURCES
        answer_rows.cpp answer_rows.h
        editor_page.cpp editor_page.h
        editor_texts.cpp editor_texts.h
        fields.cpp fields.h
        picture_field.cpp picture_field.h
        question_delegate.cpp question_delegate.h
        question_form.cpp question_form.h
        question_list.cpp question_list.h
        question_list_model.cpp question_list_model.h
        question_pane.cpp question_pane.h
        question_preview.cpp question_preview.h
        recovery_offer.cpp recovery_offer.h
        shortcuts.cpp shortcuts.h
    LINKS services_editing ui_trivia_chooser ui_trivia_questions)
