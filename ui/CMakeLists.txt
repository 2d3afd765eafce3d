add_library(fleet_ui STATIC)
fleet_sources(fleet_ui widgets .)
target_link_libraries(fleet_ui PUBLIC fleet_models Qt6::Widgets PRIVATE fleet_ui_resources Qt6::Svg)
