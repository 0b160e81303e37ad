triada_add_core_library(core_trivia_questions
    SOURCES
        bank.h draft.cpp draft.h picture.h question_type.cpp question_type.h validation.cpp validation.h
        picture.cpp question.cpp question.h compound_questions.cpp compound_questions.h question_factory.cpp question_factory.h
        choice_order.cpp choice_order.h choices.cpp choices.h dealt.cpp dealt.h reply_texts.cpp shown.cpp shown.h
        decimal.cpp decimal.h fraction.cpp fraction.h number_words.cpp number_words.h numbers.cpp numbers.h
        number_judging.cpp text_judging.cpp typed_judging.h typed_number.cpp typed_number.h
        text_matching.cpp text_matching.h unicode.cpp unicode.h
    LINKS core_common core_trivia_text PkgConfig::Utf8proc)
