triada_add_service_library(services_arena_lan
    SOURCES codec.cpp codec.h lobby.cpp lobby.h session.cpp session.h
    LINKS core_arena_lan services_net)
