# Object libraries, so that the linker keeps the resources without a Q_INIT_RESOURCE in each program.
function(fleet_resources target)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    add_library(${target} OBJECT)
    qt_add_resources(${target} ${target} PREFIX / FILES ${files})
    target_link_libraries(${target} PRIVATE Qt6::Core)
    target_link_libraries(${target} INTERFACE $<TARGET_OBJECTS:${target}>)
endfunction()

fleet_resources(fleet_core_resources migrations/*.sql profiles/*.yaml plans/*.yaml rules/*.yaml burnin/*.sh
    watch/*.sh custody/*.sh firmware/*.sh api/*.yaml)
fleet_resources(fleet_ui_resources icons/*.svg themes/*.qss)
