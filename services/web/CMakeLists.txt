# A target of its own, so that Boost.Beast is compiled once and seldom.
triada_add_service_library(services_http SOURCES http_server.cpp http_server.h limits.h LINKS services_net)
target_link_libraries(services_http PRIVATE Boost::headers Threads::Threads "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock>")

triada_add_service_library(services_web
    SOURCES class_host.cpp class_host.h class_server.cpp class_server.h json_writer.cpp json_writer.h messages.cpp
            messages.h picture_shelf.cpp picture_shelf.h views.cpp views.h
    LINKS services_classroom services_http services_questions services_wording)
