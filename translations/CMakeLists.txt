find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# Every fleet_LANGUAGE.ts is built into the console and fleetctl. The hub writes its journal in English.
file(GLOB languages CONFIGURE_DEPENDS fleet_*.ts)
if(languages)
    qt_add_translation(catalogues ${languages})
    add_library(fleet_translations OBJECT)
    qt_add_resources(fleet_translations translations
        PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
    target_link_libraries(fleet_translations PRIVATE Qt6::Core)
    foreach(program IN ITEMS fleet-console fleetctl)
        target_link_libraries(${program} PRIVATE fleet_translations)
    endforeach()
endif()

add_custom_target(update-translations
    COMMAND ${CMAKE_COMMAND} -E env LUPDATE=$<TARGET_FILE:Qt6::lupdate>
            ${CMAKE_CURRENT_SOURCE_DIR}/update ${CMAKE_CURRENT_SOURCE_DIR}/template.ts ${languages}
    VERBATIM)
