add_library(test_support STATIC suite.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_support PRIVATE TEST_DATA_DIR="${PROJECT_SOURCE_DIR}/tests/data")
target_link_libraries(test_support PUBLIC Glowgrid::core Qt6::Test rapidcheck PRIVATE Qt6::Widgets)
