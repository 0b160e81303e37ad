triada_add_core_library(core_trivia_text
    SOURCES chemistry.cpp chemistry.h delimiters.cpp delimiters.h formula.cpp formula.h rich_text.cpp rich_text.h
            scripts.cpp scripts.h style_tags.h tex_tokens.h tex_vocabulary.cpp tex_vocabulary.h utf8.h
    LINKS core_common)
