bidama_command_tests(cross gis new_walls split svg)
