add_executable(feint-node-reference node_reference.c)
target_include_directories(feint-node-reference PRIVATE ../src/runtime)
target_link_libraries(feint-node-reference PRIVATE feint)
