find_package(GTest REQUIRED)
find_package(httplib REQUIRED)
include(GoogleTest)

# One program for each layer, which sees that layer, those below it and the rigs it asks for. They run in the
# project's root.
function(add_tests layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE tapwright_${layer} GTest::gmock GTest::gtest_main ${ARGN})
  set_target_properties(${layer}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

function(add_rig name)
  add_library(rig_${name} STATIC rigs/${name}.cpp)
  target_include_directories(rig_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(rig_${name} PUBLIC ${ARGN})
endfunction()

# Tests spend their time waiting for browsers, so building them quickly matters more than their speed.
add_compile_options(-O0)

add_rig(site httplib::httplib)
add_rig(sketch tapwright_locate)
add_rig(browser_run rig_site tapwright_jobs)

add_tests(base)
add_tests(device rig_site)
add_tests(vision)
add_tests(screen rig_sketch)
add_tests(language)
add_tests(locate rig_sketch)
add_tests(record)
add_tests(engine rig_sketch)
add_tests(jobs rig_browser_run)
add_tests(report tapwright_device)
add_tests(app rig_site)
add_dependencies(app_tests tapwright)

add_test(NAME Layers.AWrongIncludeFailsTheBuild
         COMMAND ${CMAKE_COMMAND} -DPROJECT_ROOT=${PROJECT_SOURCE_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/layers
                 -DCOMPILER=${CMAKE_CXX_COMPILER} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers/wrong_include.cmake)
