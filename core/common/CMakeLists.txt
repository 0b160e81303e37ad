triada_add_core_library(core_common SOURCES cancel.h nickname.cpp nickname.h overloaded.h random.cpp random.h time.h
                        LINKS tl::expected PkgConfig::Utf8proc Threads::Threads)
