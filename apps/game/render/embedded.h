/* Files that the build turns into arrays; see embed.cmake. Each ends in an added zero byte. */
#ifndef BD_GAME_RENDER_EMBEDDED_H
#define BD_GAME_RENDER_EMBEDDED_H

extern const unsigned char embedded_regular[], embedded_bold[];
extern const unsigned char embedded_common[], embedded_surface[], embedded_line[],
    embedded_shadow[], embedded_ball[], embedded_sprite[], embedded_overlay[];

#endif
