find_package(simdjson REQUIRED)
pkg_check_modules(Snappy REQUIRED IMPORTED_TARGET snappy)

add_library(fleet_models STATIC)
fleet_sources(fleet_models core .)
target_link_libraries(fleet_models PUBLIC Qt6::Core Qt6::Concurrent PRIVATE simdjson::simdjson PkgConfig::Snappy)
