# Paints text and formulas with Qt Gui alone, on a screen or on paper.
triada_add_service_library(services_typesetting
    SOURCES
        headless_fonts.cpp headless_fonts.h
        math_box.cpp math_box.h
        math_layout.cpp math_layout.h
        pdf_pages.cpp pdf_pages.h
        text_block.cpp text_block.h
    LINKS services_wording Qt6::Gui)
