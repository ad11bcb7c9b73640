# What the training scripts read their features with, so that a model sees just what it will in the product.
add_executable(step_features step_features.cpp)
target_link_libraries(step_features PRIVATE tapwright_language)
add_executable(form_features form_features.cpp)
target_link_libraries(form_features PRIVATE tapwright_forms)
set_target_properties(step_features form_features PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/training)
