find_package(Boost 1.81 REQUIRED CONFIG)
find_package(OpenSSL REQUIRED)
find_package(Qt6Keychain REQUIRED)
find_package(SQLite3 3.35 REQUIRED)
pkg_check_modules(Libraries REQUIRED IMPORTED_TARGET libcurl>=7.85 libsodium libssh2 libzip xlsxwriter yaml-cpp)

add_library(fleet_backends STATIC)
fleet_sources(fleet_backends core .)
# The fuzzer links a stand-in in its place.
set_source_files_properties(http/HttpClient.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(fleet_backends
    PUBLIC fleet_models
    PRIVATE fleet_core_resources Qt6::Network SQLite::SQLite3 OpenSSL::Crypto Qt6Keychain::Qt6Keychain
            Boost::headers PkgConfig::Libraries)

if(FLEET_SCALE_OUT)
    find_package(Protobuf REQUIRED)
    find_program(FLEET_GRPC_PLUGIN grpc_cpp_plugin REQUIRED)
    pkg_check_modules(Postgres REQUIRED IMPORTED_TARGET libpq>=14)
    pkg_check_modules(ScaleOut REQUIRED IMPORTED_TARGET grpc++ libnats snappy)
    target_link_libraries(fleet_backends PRIVATE PkgConfig::Postgres)
    set_source_files_properties(sql/Database.cpp PROPERTIES COMPILE_DEFINITIONS FLEET_SCALE_OUT)

    set(generated ${CMAKE_CURRENT_BINARY_DIR}/proto)
    file(MAKE_DIRECTORY ${generated})
    add_custom_command(
        OUTPUT ${generated}/temporal.pb.cc ${generated}/temporal.grpc.pb.cc ${generated}/remote_write.pb.cc
        COMMAND protobuf::protoc -I temporal -I remotewrite --cpp_out=${generated} --grpc_out=${generated}
                --plugin=protoc-gen-grpc=${FLEET_GRPC_PLUGIN} temporal.proto remote_write.proto
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        DEPENDS temporal/temporal.proto remotewrite/remote_write.proto)
    add_library(fleet_protocols STATIC
        ${generated}/temporal.pb.cc ${generated}/temporal.grpc.pb.cc ${generated}/remote_write.pb.cc)
    target_include_directories(fleet_protocols SYSTEM PUBLIC ${generated})
    target_compile_options(fleet_protocols PRIVATE -w -O1) # It is protoc's code.
    target_link_libraries(fleet_protocols PUBLIC protobuf::libprotobuf PkgConfig::ScaleOut)

    # Only the hub links these.
    add_library(fleet_scale_out STATIC)
    fleet_sources(fleet_scale_out core nats remotewrite temporal)
    target_link_libraries(fleet_scale_out PUBLIC fleet_backends PRIVATE fleet_protocols)
endif()
