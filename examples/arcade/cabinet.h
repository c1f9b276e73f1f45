/* The window and the loop that the games here share. The mouse plays, and Esc quits. Given a frame
 * rate, a game instead plays a minute from a script, with no window, and prints how that ends. */
#include <SDL.h>
#include <bidama/world.h>
#include <stdio.h>

#define ZOOM 18 /* pixels to a unit; the window shows 32 by 42 units around the origin */
static bd_world *world;
static bd_error error;
static char title[80];

static void set_up(void);
static void steer(bd_vec2 pointer);       /* at each tick */
static void react(const bd_event *event); /* at its very instant, if layer 1 takes part */

static void check(bd_status status) {
    if (status != BD_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static bd_ball the_ball(void) {
    bd_ball_state state;
    check(bd_world_get_ball(world, 0, &state, &error));
    return state.ball;
}

static void advance(double time) {
    bd_budget budget = bd_budget_defaults();
    budget.until = time;
    budget.stop_on = 1 << BD_EVENT_WALL | 1 << BD_EVENT_SENSOR;
    budget.stop_layers = 1 << 1;
    for (bd_stop stop = BD_STOP_WANTED; stop != BD_STOP_TIME;) {
        check(bd_world_advance(world, &budget, &stop, &error));
        for (size_t i = 0; i < bd_world_events(world).count; i++) {
            react(&bd_world_events(world).items[i]);
        }
    }
}

/* Input comes at ticks of its own, so the frames cannot alter the game. With no pointer, the
 * script sways about under the ball. */
static void play_until(double time, const bd_vec2 *pointer) {
    static int tick;
    for (; tick / 125.0 <= time; tick++) {
        advance(tick / 125.0);
        bd_vec2 sway = bd_direction(tick);
        steer(pointer ? *pointer : (bd_vec2){the_ball().position.x + sway.x, 4 * sway.y - 12});
    }
    advance(time);
}

/* A ball is drawn as a post is. A wall's user value is its color. */
static void draw(SDL_Renderer *screen, bd_wall wall) {
    bd_wall_extras extras = wall.extras ? *wall.extras : (bd_wall_extras){.tags.user = 0xe8e8e8};
    uint64_t rgb = extras.tags.user;
    SDL_Color color = {(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255};
    bool is_arc = extras.arc_to > extras.arc_from,
         is_solid = wall.closed || (wall.radius > 0 && !is_arc);
    double step = (is_arc ? extras.arc_to - extras.arc_from : 360) / 48;
    SDL_Vertex fan[3];
    for (size_t i = 0; i < (wall.radius > 0 ? 49 : wall.point_count); i++) {
        bd_vec2 at = wall.radius > 0 ? wall.center : wall.points[i];
        bd_vec2 way = bd_direction(extras.arc_from + step * (double)i);
        SDL_FPoint pixel = {(float)(ZOOM * (16 + at.x + wall.radius * way.x)),
                            (float)(ZOOM * (21 - at.y - wall.radius * way.y))};
        fan[2] = (SDL_Vertex){pixel, color, {0, 0}};
        if (i == 0) {
            fan[0] = fan[1] = fan[2];
        }
        SDL_SetRenderDrawColor(screen, color.r, color.g, color.b, color.a);
        SDL_RenderDrawLineF(screen, fan[1].position.x, fan[1].position.y, pixel.x, pixel.y);
        SDL_RenderGeometry(screen, NULL, fan, is_solid ? 3 : 0, NULL, 0);
        fan[1] = fan[2];
    }
}

int main(int count, char **words) {
    set_up();
    check(bd_world_record(world, BD_RECORD_CONTACTS, 64, &error));
    if (count > 1) {
        for (int rate = SDL_max(1, SDL_atoi(words[1])), frame = 1; frame <= 60 * rate; frame++) {
            play_until((double)frame / rate, NULL);
        }
        return printf("%s, hash %016" SDL_PRIx64 "\n", title, bd_world_hash(world)) < 0;
    }
    SDL_Window *window;
    SDL_Renderer *screen;
    if (SDL_CreateWindowAndRenderer(32 * ZOOM, 42 * ZOOM, 0, &window, &screen) != 0) {
        fprintf(stderr, "%s\n", SDL_GetError());
        return 1;
    }
    SDL_RenderSetVSync(screen, 1);
    Uint64 start = SDL_GetTicks64();
    for (;;) {
        for (SDL_Event input; SDL_PollEvent(&input);) {
            if (input.type == SDL_QUIT ||
                (input.type == SDL_KEYDOWN && input.key.keysym.sym == SDLK_ESCAPE)) {
                SDL_Quit();
                return 0;
            }
        }
        int x, y;
        SDL_GetMouseState(&x, &y);
        bd_vec2 pointer = {(double)x / ZOOM - 16, 21 - (double)y / ZOOM};
        play_until((double)(SDL_GetTicks64() - start) / 1000, &pointer);
        SDL_SetWindowTitle(window, title);
        SDL_SetRenderDrawColor(screen, 16, 20, 32, 255);
        SDL_RenderClear(screen);
        bd_wall wall;
        for (size_t i = 0; i < bd_world_wall_count(world); i++) {
            if (bd_world_get_wall(world, i, &wall, NULL) == BD_OK) {
                draw(screen, wall);
            }
        }
        draw(screen, (bd_wall){.center = the_ball().position, .radius = the_ball().radius});
        SDL_RenderPresent(screen);
    }
}
