/* `bidama render`: a picture of a scene, with no display. */
#ifndef BD_GAME_PLATFORM_HEADLESS_COMMAND_H
#define BD_GAME_PLATFORM_HEADLESS_COMMAND_H

/* argv[0] is the word that chose this command, and is passed over. Returns the exit status. */
int render_command(int argc, char **argv);

#endif
