find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(fleet_test_support STATIC)
fleet_sources(fleet_test_support core support)
target_link_libraries(fleet_test_support PUBLIC fleet_app fleet_simulator Qt6::Network Qt6::Test)
target_compile_definitions(fleet_test_support PUBLIC FLEET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_source_files_properties(support/Programs.cpp PROPERTIES
    COMPILE_DEFINITIONS FLEET_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# Each tst_*.cpp is a program, and its folder is its CTest label.
file(GLOB test_files CONFIGURE_DEPENDS */tst_*.cpp)
if(NOT FLEET_SCALE_OUT)
    list(FILTER test_files EXCLUDE REGEX "/tests/scale-out/")
endif()
foreach(file IN LISTS test_files)
    cmake_path(GET file STEM name)
    cmake_path(GET file PARENT_PATH folder)
    cmake_path(GET folder FILENAME label)
    add_executable(${name} ${file})
    target_link_libraries(${name} PRIVATE fleet_test_support)
    if(label STREQUAL "ui" OR label STREQUAL "working-days")
        fleet_sources(${name} widgets)
        target_link_libraries(${name} PRIVATE fleet_ui fleet_console_host fleet_translations)
        add_dependencies(${name} fleet-console)
    else()
        fleet_sources(${name} core)
    endif()
    if(label STREQUAL "hub" OR label STREQUAL "scale-out")
        target_link_libraries(${name} PRIVATE fleet_hub yaml-cpp)
    endif()
    target_compile_options(${name} PRIVATE -Og) # Tests spend their time in the product, and this compiles faster.
    add_dependencies(${name} fleetctl)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 900
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8" SKIP_REGULAR_EXPRESSION "SKIP   : [A-Za-z]+::initTestCase")
endforeach()

add_executable(fleet-bench bench/main.cpp)
fleet_sources(fleet-bench widgets bench)
target_link_libraries(fleet-bench PRIVATE fleet_test_support fleet_console_host fleet_ui Qt6::Charts)
add_dependencies(fleet-bench fleetctl fleet-sim)

add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed ${PROJECT_BINARY_DIR})
set_tests_properties(installed PROPERTIES LABELS e2e TIMEOUT 900 SKIP_RETURN_CODE 77
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
