triada_add_service_library(services_net
    SOURCES failure.h game_kind.h game_lobby.cpp game_lobby.h
            links/framed_link.cpp links/framed_link.h links/link.h links/switchboard.cpp links/switchboard.h
            sessions/driver.cpp sessions/driver.h sessions/failures.cpp sessions/failures.h sessions/guest_driver.h
            sessions/host_driver.h sessions/session.h
            sockets/discovery.cpp sockets/discovery.h sockets/endpoint.cpp sockets/endpoint.h
            sockets/local_addresses.cpp sockets/local_addresses.h sockets/network.cpp sockets/network.h
            sockets/tcp_link.cpp sockets/tcp_link.h sockets/tcp_listener.cpp sockets/tcp_listener.h
            wire/fields.cpp wire/fields.h wire/labels.cpp wire/labels.h wire/offer.cpp wire/offer.h wire/room_json.cpp
            wire/room_json.h wire/spellings.h
    LINKS core_room services_common Qt6::Network)
