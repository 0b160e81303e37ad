triada_add_service_library(services_banks
    SOURCES
        archive.cpp archive.h bank_files.cpp bank_files.h
        disk.cpp disk.h drafting.cpp drafting.h export.cpp export.h formats.cpp formats.h
        import.cpp import.h limits.h picture_cache.cpp picture_cache.h pictures.cpp pictures.h readings.cpp readings.h refusal.h source.h
        cards/anki.cpp cards/anki_card.cpp cards/anki_card.h cards/anki_package.cpp cards/cards.h cards/kvtml.cpp
        cards/anki_collection.cpp cards/anki_collection.h
        cards/card.cpp cards/card.h
        cards/cloze.cpp cards/cloze.h
        documents/document.cpp documents/document.h
        documents/docx.cpp
        documents/docx_styles.cpp documents/docx_styles.h
        documents/equations.cpp documents/equations.h
        documents/exam.cpp documents/exam.h
        documents/exam_import.cpp documents/exam_import.h
        documents/key_section.cpp documents/key_section.h
        documents/line_kinds.cpp documents/line_kinds.h
        documents/marks.cpp documents/marks.h
        documents/odt.cpp
        documents/page_builder.cpp documents/page_builder.h
        documents/pasted_exam.cpp documents/pasted_exam.h
        documents/question_lines.cpp documents/question_lines.h
        documents/question_starts.cpp documents/question_starts.h
        documents/text_exam.cpp documents/exams.h
        h5p/h5p.cpp h5p/h5p.h
        h5p/h5p_questions.cpp h5p/h5p_questions.h
        moodle/aiken.cpp moodle/aiken.h moodle/aiken_syntax.cpp moodle/aiken_syntax.h moodle/gift.h
        moodle/gift_question.cpp moodle/gift_question.h moodle/gift_reader.cpp moodle/gift_syntax.cpp
        moodle/gift_syntax.h moodle/gift_writer.cpp
        moodle/cloze.cpp moodle/cloze.h moodle/moodle_export.cpp moodle/moodle_export.h moodle/moodle_import.cpp
        moodle/moodle_import.h moodle/moodle_settings.cpp moodle/moodle_settings.h
        moodle/moodle_question.cpp moodle/moodle_question.h moodle/moodle_xml.h moodle/moodle_xml_reader.cpp
        moodle/moodle_xml_writer.cpp
        open_trivia/json_entries.cpp open_trivia/json_entries.h open_trivia/open_trivia_db.cpp
        open_trivia/open_trivia_db.h open_trivia/open_trivia_qa.cpp open_trivia/open_trivia_qa.h
        sheets/answer_key.cpp sheets/answer_key.h sheets/cell_lists.cpp sheets/cell_lists.h
        sheets/cell_text.cpp sheets/cell_text.h sheets/sheets.h
        sheets/csv_reader.cpp sheets/csv_rows.cpp sheets/csv_rows.h sheets/csv_writer.cpp sheets/layout.cpp
        sheets/layout.h sheets/package.cpp sheets/package.h sheets/sections.cpp sheets/sections.h
        sheets/header_words.cpp sheets/header_words.h sheets/interpretations.cpp sheets/interpretations.h
        sheets/key_signs.cpp sheets/key_signs.h sheets/row_answers.cpp sheets/row_answers.h
        sheets/row_questions.cpp sheets/row_questions.h sheets/row_texts.cpp
        sheets/table.cpp sheets/table.h sheets/table_import.cpp sheets/table_import.h sheets/xlsx.cpp
        sheets/date_text.cpp sheets/date_text.h sheets/empty_rows.cpp sheets/empty_rows.h sheets/ods.cpp
        sheets/part_cells.cpp sheets/part_cells.h sheets/workbook.cpp sheets/workbook.h
        text/code_pages.cpp text/code_pages.h
        text/decoding.cpp text/decoding.h text/html.cpp text/html.h text/html_entities.cpp text/html_entities.h
        text/html_entities.inc text/html_tags.cpp text/html_tags.h text/markup.cpp text/markup.h
        text/html_styles.cpp text/html_styles.h text/markdown.cpp text/markdown.h text/styled_text.cpp text/styled_text.h
        text/gap_marks.cpp text/gap_marks.h text/multilang.cpp text/multilang.h text/words.cpp text/words.h
        trivia/content.cpp trivia/content.h trivia/passages.cpp trivia/passages.h trivia/question_element.h
        trivia/question_reader.cpp trivia/question_writer.cpp trivia/trivia_xml.cpp trivia/trivia_xml.h
        xml/element.cpp xml/element.h xml/prolog.cpp xml/prolog.h xml/xml_reader.cpp xml/xml_reader.h
    LINKS services_common services_wording Qt6::Gui Qt6::Sql PkgConfig::Zip PkgConfig::Zstd)
triada_open_late(services_banks Zip)

# A unit for each family of formats: all in one would be the slowest step of every build.
set_target_properties(services_banks PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources services_banks SOURCES)
foreach(source IN LISTS sources)
    string(REGEX MATCH "^(documents|moodle|sheets)" family ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP banks${family})
endforeach()
