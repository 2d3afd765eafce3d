find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(OpenSSL REQUIRED)
pkg_check_modules(SshServer REQUIRED IMPORTED_TARGET libssh>=0.10)

add_library(fleet_app STATIC)
fleet_sources(fleet_app core common)
target_link_libraries(fleet_app PUBLIC fleet_backends)
set_source_files_properties(common/Process.cpp PROPERTIES COMPILE_DEFINITIONS FLEET_VERSION="${PROJECT_VERSION}")

# fleet-hub shares fleetctl's command line and its JSON.
add_library(fleet_commands STATIC)
fleet_sources(fleet_commands core fleetctl)
target_link_libraries(fleet_commands PUBLIC fleet_app PRIVATE fleet_print CLI11::CLI11)

add_executable(fleetctl fleetctl/main.cpp)
fleet_sources(fleetctl core)
target_link_libraries(fleetctl PRIVATE fleet_commands Qt6::Gui)

add_library(fleet_hub STATIC)
fleet_sources(fleet_hub core hub)
target_link_libraries(fleet_hub PUBLIC fleet_commands)
if(FLEET_SCALE_OUT)
    target_link_libraries(fleet_hub PUBLIC fleet_scale_out)
    set_source_files_properties(hub/ScaleOut.cpp PROPERTIES COMPILE_DEFINITIONS FLEET_SCALE_OUT)
endif()

add_executable(fleet-hub hub/main.cpp)
fleet_sources(fleet-hub core)
target_link_libraries(fleet-hub PRIVATE fleet_hub)

# The simulator links no adapter, so that a mistake in one cannot be matched by the same mistake here.
add_library(fleet_simulator STATIC sim/Simulator.cpp sim/SystemFaults.cpp sim/Systems.cpp)
fleet_sources(fleet_simulator core sim/bmc sim/hall sim/host sim/plant sim/server sim/slurm sim/tools)
target_link_libraries(fleet_simulator PUBLIC fleet_models PRIVATE Boost::headers OpenSSL::SSL PkgConfig::SshServer)

add_executable(fleet-sim sim/main.cpp) # With the store, for --generate.
fleet_sources(fleet-sim core)
target_link_libraries(fleet-sim PRIVATE fleet_simulator fleet_app CLI11::CLI11)

add_library(fleet_console_host STATIC console/EngineHost.cpp console/OpenConsole.cpp)
fleet_sources(fleet_console_host widgets)
target_link_libraries(fleet_console_host PUBLIC fleet_app fleet_ui)

add_executable(fleet-console console/main.cpp console/DemoDay.cpp console/Screenshots.cpp console/Sounds.cpp)
fleet_sources(fleet-console widgets)
target_link_libraries(fleet-console PRIVATE fleet_console_host fleet_ui)
add_dependencies(fleet-console fleet-sim fleet-hub)
add_dependencies(fleetctl fleet-sim fleet-hub)
