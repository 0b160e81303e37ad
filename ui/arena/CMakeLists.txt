triada_add_qt_library(ui_arena
    SOURCES entry.cpp entry.h
            art/card_art.cpp art/card_art.h art/figures.cpp art/figures.h art/scenery.cpp art/scenery.h art/sketch.cpp
            art/sketch.h
            board/animation.cpp board/animation.h board/backdrop.cpp board/backdrop.h board/board_painter.cpp
            board/board_painter.h board/board_view.cpp board/board_view.h board/description.cpp board/description.h
            board/effects.cpp board/effects.h board/portrait.cpp board/portrait.h board/scene.h board/sums.cpp
            board/sums.h board/tiles.cpp board/tiles.h
            challenges/challenge_page.cpp challenges/challenge_page.h challenges/challenge_session.cpp
            challenges/challenge_session.h challenges/challenge_tile.cpp challenges/challenge_tile.h
            challenges/look.cpp challenges/look.h challenges/map_page.cpp
            challenges/map_page.h challenges/progress.cpp challenges/progress.h challenges/thumbnail.cpp
            challenges/thumbnail.h
            lan/hero_button.cpp lan/hero_button.h lan/lan_match_page.cpp lan/lan_match_page.h lan/lan_wording.cpp
            lan/lan_wording.h lan/lobby_page.cpp lan/lobby_page.h lan/options_card.cpp lan/options_card.h lan/party.cpp
            lan/party.h lan/seat_editor.cpp lan/seat_editor.h lan/shared_session.cpp lan/shared_session.h
            lan/ways_in.cpp lan/ways_in.h
            play/kept_session.cpp play/kept_session.h play/local_session.cpp play/local_session.h play/match_display.cpp
            play/match_display.h play/match_log.cpp play/match_log.h play/match_page.cpp play/match_page.h play/pace.cpp
            play/pace.h play/play_page.cpp play/play_page.h play/replay_page.cpp play/replay_page.h
            play/review_panel.cpp play/review_panel.h play/roster.cpp play/roster.h play/saved_match.cpp
            play/saved_match.h play/session.h play/turn_controls.cpp play/turn_controls.h play/turn_draft.cpp
            play/turn_draft.h play/turn_slider.cpp play/turn_slider.h
            setup/class_card.cpp setup/class_card.h setup/frontispiece.cpp setup/frontispiece.h setup/lineup.cpp
            setup/lineup.h setup/opening.cpp setup/opening.h setup/pickers.cpp setup/pickers.h setup/player_row.cpp
            setup/player_row.h setup/secret_choice_page.cpp setup/secret_choice_page.h setup/setup_page.cpp
            setup/setup_page.h
            text/review_text.cpp text/review_text.h text/rules_text.cpp text/rules_text.h
    LINKS services_arena_lan services_challenges ui_lan)
