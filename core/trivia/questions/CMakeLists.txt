triada_add_core_library(core_trivia_questions
    SOURCES bank.h choice_order.cpp choice_order.h decimal.cpp decimal.h draft.h numbers.cpp numbers.h picture.h
            question.cpp question.h text_matching.cpp text_matching.h unicode.cpp unicode.h
            dealt.cpp dealt.h question_factory.cpp question_factory.h question_type.cpp question_type.h shown.cpp shown.h
            validation.cpp validation.h
    LINKS core_common core_trivia_text PkgConfig::Utf8proc)
