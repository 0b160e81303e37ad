triada_add_core_library(core_arena_lan
    SOURCES guest.cpp guest.h host.cpp host.h messages.h requests.h seating.cpp seating.h table.cpp table.h view.cpp
            view.h
    LINKS core_arena core_room)
