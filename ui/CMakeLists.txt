pkg_check_modules(QrCodes REQUIRED IMPORTED_TARGET libqrencode)
pkg_check_modules(Terminal REQUIRED IMPORTED_TARGET vterm)

# What is drawn on paper needs no widgets, so that fleetctl can make it too.
add_library(fleet_print STATIC)
fleet_sources(fleet_print core print)
target_link_libraries(fleet_print PUBLIC fleet_models Qt6::Gui PRIVATE PkgConfig::QrCodes)

add_library(fleet_ui STATIC)
fleet_sources(fleet_ui widgets .)
get_target_property(ui_sources fleet_ui SOURCES)
list(FILTER ui_sources EXCLUDE REGEX "/ui/(\\./)?print/")
set_target_properties(fleet_ui PROPERTIES SOURCES "${ui_sources}")
target_link_libraries(fleet_ui PUBLIC fleet_models fleet_print Qt6::Widgets PRIVATE fleet_ui_resources Qt6::Charts Qt6::Svg
    PkgConfig::Terminal)
