# How every target of the project is compiled.

option(FLEET_WERROR "Treat warnings as errors" OFF)
option(FLEET_UNITY "Compile a folder's files in batches, so that their headers and templates are compiled once" ON)

find_program(FLEET_CCACHE ccache)
if(FLEET_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness ccache misses on every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${FLEET_CCACHE})
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()

find_program(FLEET_MOLD mold)
if(FLEET_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${FLEET_WERROR}>:-Werror> -fPIC)
# g++ takes each file of a batch for a header, where a private type in a class would be a fault.
add_compile_options($<$<AND:$<BOOL:${FLEET_UNITY}>,$<CXX_COMPILER_ID:GNU>>:-Wno-subobject-linkage>)
# The same flags for libraries and programs, so that all can share the two precompiled headers.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE -fPIC)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400) # What replaces the rest is not in 6.4.
endif()
include_directories(${PROJECT_SOURCE_DIR})

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
set(standard_headers <algorithm> <chrono> <functional> <memory> <mutex> <optional> <span> <thread> <variant>)
set(core_headers <QCoreApplication> <QDateTime> <QDir> <QFuture> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject>
    <QRegularExpression> <QSet> <QThreadPool> <QTimer> <QUrl>)

add_library(fleet_pch_core OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(fleet_pch_core PRIVATE Qt6::Core)
target_precompile_headers(fleet_pch_core PRIVATE ${standard_headers} ${core_headers})

add_library(fleet_pch_widgets OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(fleet_pch_widgets PRIVATE Qt6::Widgets)
target_precompile_headers(fleet_pch_widgets PRIVATE ${standard_headers} ${core_headers}
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFormLayout> <QHeaderView> <QLabel> <QLineEdit> <QMenu>
    <QPainter> <QPushButton> <QStyledItemDelegate> <QTableView>)

# A batch never spans folders, so only the files of one folder must keep their private names apart.
function(fleet_batch)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(NORMAL_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} name)
        if(file MATCHES "\\.cpp$")
            list(APPEND seen_${name} ${file})
            list(LENGTH seen_${name} count)
            math(EXPR batch "(${count} - 1) / 16")
            set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${name}_${batch})
        endif()
    endforeach()
endfunction()

# fleet_sources(<target> core|widgets <folder>...)
# Gives the target every source file under the folders but main.cpp, and one of the two precompiled headers.
function(fleet_sources target flavour)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
        if(NOT FLEET_SCALE_OUT)
            list(FILTER files EXCLUDE REGEX "/(hub/scale|postgres)/[^/]+$")
        endif()
        if(NOT target STREQUAL "fleet_scale_out")
            list(FILTER files EXCLUDE REGEX "/(nats|remotewrite|temporal)/[^/]+$")
        endif()
        target_sources(${target} PRIVATE ${files})
        fleet_batch(${files})
    endforeach()
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
        UNITY_BUILD ${FLEET_UNITY} UNITY_BUILD_MODE GROUP)
    target_precompile_headers(${target} REUSE_FROM fleet_pch_${flavour})
endfunction()
