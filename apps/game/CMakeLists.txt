bidama_add_folders(render sound)
