add_executable(feint-fingerprint fingerprint.c)
target_link_libraries(feint-fingerprint PRIVATE feint::feint)
