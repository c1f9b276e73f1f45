bidama_command_tests(usage run outputs no_loss batches sweep schema)
set_tests_properties(cli_batches cli_sweep PROPERTIES LABELS threads)
