triada_add_qt_library(ui_arena
    SOURCES entry.cpp entry.h text/rules_text.cpp text/rules_text.h
            art/card_art.cpp art/card_art.h art/figures.cpp art/figures.h art/scenery.cpp art/scenery.h
            art/sketch.cpp art/sketch.h
            board/animation.cpp board/animation.h board/backdrop.cpp board/backdrop.h board/board_painter.cpp
            board/board_painter.h board/board_view.cpp board/board_view.h board/description.cpp board/description.h
            board/effects.cpp board/effects.h board/portrait.cpp board/portrait.h board/scene.h
            board/sums.cpp board/sums.h board/tiles.cpp board/tiles.h
            play/review_panel.cpp play/review_panel.h play/turn_slider.cpp play/turn_slider.h
            text/review_text.cpp text/review_text.h
            lan/hero_button.cpp lan/hero_button.h lan/lan_match_page.cpp lan/lan_match_page.h lan/lan_wording.cpp
            lan/lan_wording.h lan/lobby_page.cpp lan/lobby_page.h lan/options_card.cpp lan/options_card.h lan/party.cpp
            lan/party.h lan/seat_editor.cpp lan/seat_editor.h lan/shared_session.cpp lan/shared_session.h
            lan/ways_in.cpp lan/ways_in.h
            play/match_display.cpp play/match_display.h play/match_log.cpp play/match_log.h play/match_page.cpp
            play/match_page.h play/replay_page.cpp play/replay_page.h play/roster.cpp play/roster.h
            play/saved_match.cpp play/saved_match.h play/session.h
            play/kept_session.cpp play/kept_session.h play/local_session.cpp play/local_session.h
            play/play_page.cpp play/play_page.h play/turn_controls.cpp play/turn_controls.h
            play/turn_controller.cpp play/turn_controller.h play/turn_draft.cpp play/turn_draft.h
            setup/class_card.cpp setup/class_card.h setup/lineup.cpp setup/lineup.h setup/opening.cpp setup/opening.h
            setup/frontispiece.cpp setup/frontispiece.h setup/pickers.cpp setup/pickers.h
            setup/player_row.cpp setup/player_row.h setup/secret_choice_page.cpp setup/secret_choice_page.h
            setup/setup_page.cpp setup/setup_page.h
    LINKS services_arena services_arena_lan ui_arena_challenges ui_lan)
