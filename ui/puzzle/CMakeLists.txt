triada_add_qt_library(ui_puzzle
    SOURCES
        board_display.cpp board_display.h
        board_page.cpp board_page.h
        board_view.cpp board_view.h
        coach.cpp coach.h
        deal_form.cpp deal_form.h
        entry.cpp entry.h
        figure.cpp figure.h
        lesson_card.cpp lesson_card.h
        lesson_page.cpp lesson_page.h
        lesson_session.cpp lesson_session.h
        options_form.cpp options_form.h
        personal_bests.cpp personal_bests.h
        picture.cpp picture.h
        play_page.cpp play_page.h
        result_panel.cpp result_panel.h
        review.cpp review.h
        route_finder.cpp route_finder.h
        saved_game.cpp saved_game.h
        scored_session.cpp scored_session.h
        session.cpp session.h
        setup_page.cpp setup_page.h
        steering.cpp steering.h
        stopwatch.cpp stopwatch.h
        tile_painter.cpp tile_painter.h
        trick_diagram.cpp trick_diagram.h
        equipment.h hint.h options.h
    LINKS core_puzzle services_wording ui_common)
