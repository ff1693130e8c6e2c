add_executable(embed-example embed.c)
target_link_libraries(embed-example PRIVATE feint::feint)
