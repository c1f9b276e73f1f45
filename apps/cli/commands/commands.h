/* The commands' entry points. */
#ifndef BD_CLI_COMMANDS_COMMANDS_H
#define BD_CLI_COMMANDS_COMMANDS_H

#include "common/files.h"
#include "common/messages.h"

/* The program's own argv[0]. */
extern const char *started_as;

/* `argv[0]` is the command's own name. Each returns the exit status. */
int run_main(int argc, char **argv);
int new_main(int argc, char **argv);
int new_walls_main(int argc, char **argv);
int sweep_main(int argc, char **argv);
int cross_main(int argc, char **argv);
int split_main(int argc, char **argv);
int play_main(int argc, char **argv);
int render_main(int argc, char **argv);

#endif
