triada_add_service_library(services_net
    SOURCES failure.h lobby.cpp lobby.h session.h
            links/framed_link.cpp links/framed_link.h links/link.h links/switchboard.cpp links/switchboard.h
            sessions/clocked_session.cpp sessions/clocked_session.h sessions/failures.cpp sessions/failures.h
            sessions/guest_session.cpp sessions/guest_session.h sessions/host_session.cpp sessions/host_session.h
            sockets/discovery.cpp sockets/discovery.h sockets/endpoint.cpp sockets/endpoint.h
            sockets/local_addresses.cpp sockets/local_addresses.h sockets/network.cpp sockets/network.h
            sockets/tcp_link.cpp sockets/tcp_link.h sockets/tcp_listener.cpp sockets/tcp_listener.h
            wire/codec.cpp wire/codec.h wire/fields.cpp wire/fields.h wire/labels.cpp wire/labels.h wire/offer.cpp
            wire/offer.h wire/spellings.h wire/view_json.cpp wire/view_json.h
    LINKS core_trivia_match services_common services_questions Qt6::Network)
