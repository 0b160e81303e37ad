triada_add_qt_library(ui_trivia_editor
    SOURCES
        answer_forms.cpp answer_forms.h
        answer_rows.cpp answer_rows.h
        binding.h
        content_field.cpp content_field.h
        editor_page.cpp editor_page.h
        editor_texts.cpp editor_texts.h
        fields.cpp fields.h
        filing_fields.cpp filing_fields.h
        formula_panel.cpp formula_panel.h
        palette.cpp palette.h
        passage_field.cpp passage_field.h
        question_delegate.cpp question_delegate.h
        question_form.cpp question_form.h
        question_list.cpp question_list.h
        question_list_model.cpp question_list_model.h
        question_pane.cpp question_pane.h
        question_paste.cpp question_paste.h
        question_preview.cpp question_preview.h
        recovery_offer.cpp recovery_offer.h
        rich_field.cpp rich_field.h
        row_list.cpp row_list.h
        shortcuts.cpp shortcuts.h
        text_document.cpp text_document.h
        text_tools.cpp text_tools.h
    LINKS services_editing ui_trivia_chooser ui_trivia_questions ui_trivia_worksheet)
