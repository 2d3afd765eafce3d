find_package(Boost 1.81 REQUIRED CONFIG)
find_package(OpenSSL REQUIRED)
find_package(Qt6Keychain REQUIRED)
find_package(SQLite3 3.35 REQUIRED)
pkg_check_modules(Libraries REQUIRED IMPORTED_TARGET libcurl>=7.85 libsodium libssh2 libzip xlsxwriter yaml-cpp)

add_library(fleet_backends STATIC)
fleet_sources(fleet_backends core .)
target_link_libraries(fleet_backends
    PUBLIC fleet_models
    PRIVATE fleet_core_resources Qt6::Network SQLite::SQLite3 OpenSSL::Crypto Qt6Keychain::Qt6Keychain
            Boost::headers PkgConfig::Libraries)
