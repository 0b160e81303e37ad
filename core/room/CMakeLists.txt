triada_add_core_library(core_room
    SOURCES door.cpp door.h heartbeat.cpp heartbeat.h limits.h messages.h rate_limit.h room.cpp room.h seat_id.h
            visit.h
    LINKS core_common)
