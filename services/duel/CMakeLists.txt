triada_add_service_library(services_duel
    SOURCES codec.cpp codec.h lobby.cpp lobby.h session.cpp session.h view_json.cpp view_json.h
    LINKS core_trivia_match services_net services_questions)
