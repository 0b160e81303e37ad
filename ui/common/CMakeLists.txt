triada_add_qt_library(ui_common
    SOURCES
        accessibility.cpp accessibility.h
        context.h
        controls.cpp controls.h
        countdown_ring.cpp countdown_ring.h
        emblem.cpp emblem.h
        file_dialogs.cpp file_dialogs.h
        game_entry.h
        help_overlay.cpp help_overlay.h
        help_topic.h
        icons.cpp icons.h
        keys.cpp keys.h
        line_chart.cpp line_chart.h
        magnifier.cpp magnifier.h
        manual.cpp manual.h
        markdown_view.cpp markdown_view.h
        navigator.h
        notice.cpp notice.h
        overlay.cpp overlay.h
        page.cpp page.h
        painted_label.h
        painting.cpp painting.h
        path_data.cpp path_data.h
        preferences.cpp preferences.h
        scrolling_column.cpp scrolling_column.h
        segmented.cpp segmented.h
        sounds.h
        style.cpp style.h
        style_painting.cpp style_painting.h
        theme.cpp theme.h
        window.cpp window.h
    LINKS services_common services_store)
