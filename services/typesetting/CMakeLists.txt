# Paints text and formulas with Qt Gui alone, on a screen or on paper.
triada_add_service_library(services_typesetting
    SOURCES
        math_box.cpp math_box.h
        math_layout.cpp math_layout.h
        text_block.cpp text_block.h
    LINKS services_wording Qt6::Gui)
