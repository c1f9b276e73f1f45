bidama_command_tests(cross new_walls)
