triada_add_qt_library(ui_trivia_screens
    SOURCES avatar.cpp avatar.h card_art.cpp card_art.h category_picker.cpp category_picker.h
            question_source.h trivia_page.cpp trivia_page.h
            lobby/host_page.cpp lobby/host_page.h lobby/join_page.cpp lobby/join_page.h
            play/intermission.cpp play/intermission.h play/match_log.cpp play/match_log.h play/match_page.cpp
            play/match_page.h play/missed_list.cpp play/missed_list.h play/outcome_strip.cpp play/outcome_strip.h
            play/result_panel.cpp play/result_panel.h play/scoreboard.cpp play/scoreboard.h play/wording.cpp
            play/wording.h
    LINKS services_duel core_trivia_review ui_trivia_chooser ui_trivia_questions ui_lan)
