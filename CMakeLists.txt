cmake_minimum_required(VERSION 3.25)
project(FleetConsole VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests and fleet-bench" ON)
option(FLEET_SCALE_OUT "Build the hub with PostgreSQL, Temporal, NATS and remote write" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Core Concurrent Gui Network Widgets Svg)
find_package(PkgConfig REQUIRED)

include(installer/cmake/Targets.cmake)

add_subdirectory(resources)
add_subdirectory(models)
add_subdirectory(backends)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(translations)
add_subdirectory(installer)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
