find_package(GTest REQUIRED)
include(GoogleTest)

# One program for each layer, which sees that layer, those below it and the rigs it asks for. They run in the
# project's root.
function(add_tests layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE tapwright_${layer} GTest::gmock GTest::gtest_main ${ARGN})
  set_target_properties(${layer}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  precompile(${layer}_tests)
  gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

# A rig is one file or one folder.
function(add_rig name)
  file(GLOB sources CONFIGURE_DEPENDS rigs/${name}.cpp rigs/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(rig_${name} STATIC ${sources})
  target_include_directories(rig_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(rig_${name} PUBLIC ${ARGN})
endfunction()

# Tests spend their time waiting for browsers, so building them quickly matters more than their speed.
add_compile_options(-O0)

add_rig(site httplib::httplib)
add_rig(sketch tapwright_locate)
add_rig(browser_run rig_site tapwright_jobs)
add_rig(loopback tapwright_base)
add_rig(json_server httplib::httplib)
add_rig(model_server httplib::httplib tapwright_model)
add_rig(servers rig_loopback tapwright_device)
add_rig(phone rig_json_server rig_loopback tapwright_device pugixml::pugixml ZLIB::ZLIB)
add_rig(parsers rig_phone tapwright_jobs)
add_rig(fuzz rig_parsers) # built everywhere, so that it is linted
add_rig(stage rig_browser_run rig_phone rig_servers GTest::gtest)

add_executable(test_phone rigs/phone/main.cpp)
target_link_libraries(test_phone PRIVATE rig_phone)
set_target_properties(test_phone PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_executable(hdc rigs/hdc.cpp)
target_link_libraries(hdc PRIVATE tapwright_base)
set_target_properties(hdc PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/stand-ins)
add_dependencies(rig_stage hdc)
if(TAPWRIGHT_SANITIZE MATCHES "address")
  add_executable(fuzz rigs/fuzz.cpp)
  target_link_libraries(fuzz PRIVATE rig_parsers -fsanitize=fuzzer)
endif()

add_tests(base ${ZIP})
add_tests(device rig_loopback rig_site rig_phone)
add_tests(vision)
add_tests(screen rig_sketch)
add_tests(language)
add_tests(model rig_model_server rig_loopback rig_sketch)
add_tests(locate rig_sketch)
add_tests(record rig_sketch SQLite3::SQLite3)
add_tests(engine rig_sketch)
add_tests(jobs rig_stage rig_model_server rig_parsers)
add_tests(report tapwright_device)
add_tests(app rig_model_server rig_phone rig_servers rig_site)
add_dependencies(app_tests tapwright)

add_test(NAME Layers.AWrongIncludeFailsTheBuild
         COMMAND ${CMAKE_COMMAND} -DPROJECT_ROOT=${PROJECT_SOURCE_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/layers
                 -DCOMPILER=${CMAKE_CXX_COMPILER} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers/wrong_include.cmake)
