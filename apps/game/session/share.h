/* Handing out what is on the screen as a link. */
#ifndef GAME_SHARE_H
#define GAME_SHARE_H

#include "session.h"

/* The shot that is shown, or that left the table as it lies. If there is none, or with
 * `table_only`, the table. */
void share_link(session *s, bool table_only);

/* The host's answer. */
void share_report(session *s, bool copied);

#endif
