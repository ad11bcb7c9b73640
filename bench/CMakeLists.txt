add_executable(time_ocr time_ocr.cpp)
target_link_libraries(time_ocr PRIVATE tapwright_vision)
set_target_properties(time_ocr PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
