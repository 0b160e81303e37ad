triada_add_qt_library(ui_trivia_classroom
    SOURCES
        class_opener.cpp class_opener.h
        display/answer_tiles.cpp display/answer_tiles.h
        display/content_panel.cpp display/content_panel.h
        display/headline.cpp display/headline.h
        display/leaderboard.cpp display/leaderboard.h
        display/look.cpp display/look.h
        display/motion.cpp display/motion.h
        display/placing.cpp display/placing.h
        display/podium.cpp display/podium.h
        display/pupil_board.cpp display/pupil_board.h
        display/qr_code.cpp display/qr_code.h
        display/slide.h
        display/slide_pictures.cpp display/slide_pictures.h
        display/slide_view.cpp display/slide_view.h
        live/class_page.cpp live/class_page.h
        live/lobby_scene.cpp live/lobby_scene.h
        live/progress_scene.cpp live/progress_scene.h
        live/projector.cpp live/projector.h
        live/pupils_panel.cpp live/pupils_panel.h
        live/question_scene.cpp live/question_scene.h
        live/slides.cpp live/slides.h
        live/teacher_bar.cpp live/teacher_bar.h
        live/typed_panel.cpp live/typed_panel.h
        manual.cpp manual.h
        setup/class_choices.cpp setup/class_choices.h
        setup/class_list_page.cpp setup/class_list_page.h
        setup/class_setup_page.cpp setup/class_setup_page.h
        setup/question_checklist.cpp setup/question_checklist.h
    LINKS ui_trivia_reports ui_trivia_screens services_web PkgConfig::QrCodeGen)
