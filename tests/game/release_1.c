/* Links and saved games of release 1 open as they did then, and their shots end on the same bits.
 * Those of the second version open as they were made. Nothing here comes from today's presets: what
 * is expected is the text of the fixture. */
#include "player.h"

#include "session/turn.h"

#include <inttypes.h>
#include <stdio.h>

static char found[1024];

#define NOTE(...) (void)snprintf(found + strlen(found), sizeof found - strlen(found), __VA_ARGS__)
#define MIX(print, ...)                                                                            \
    mix(print, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

static void mix(uint64_t *print, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        *print = (*print ^ bits) * 0x100000001b3U;
        *print ^= *print >> 29;
    }
}

/* Covers every bit of the physics, the walls, the pockets and where the balls lie. */
static uint64_t fingerprint(const bd_scene *scene) {
    const bd_physics *p = &scene->def.physics;
    uint64_t print = 0;
    MIX(&print, p->ball_restitution, p->wall_restitution, p->ball_friction.base,
        p->ball_friction.extra, p->ball_friction.decay, p->wall_friction, p->cushion_height,
        p->has_cloth, p->cloth.slide, p->cloth.roll, p->cloth.spin_decay, p->cloth.gravity,
        scene->def.period.x, scene->def.period.y);
    for (size_t i = 0; i < scene->wall_count; i++) {
        const bd_wall *w = &scene->walls[i];
        MIX(&print, w->center.x, w->center.y, w->radius, w->restitution, w->friction, w->closed);
        for (size_t k = 0; k < w->point_count; k++) {
            MIX(&print, w->points[k].x, w->points[k].y);
        }
    }
    for (size_t i = 0; i < scene->pocket_count; i++) {
        const bd_pocket *pocket = &scene->pockets[i];
        MIX(&print, pocket->center.x, pocket->center.y, pocket->radius);
    }
    for (size_t i = 0; i < scene->ball_count; i++) {
        const bd_ball *b = &scene->balls[i];
        MIX(&print, b->position.x, b->position.y, b->radius, b->mass, b->pocket);
    }
    return print;
}

static void note_colors(const table *t) {
    uint64_t print = 0;
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        render_look look = t->looks[i];
        MIX(&print, look.number, look.color.r, look.color.g, look.color.b,
            look.finish == FINISH_STRIPED);
    }
    NOTE(", colors %016" PRIx64, print);
}

static void note_match(const game *g, const bd_match *m) {
    NOTE(", breaker %d, player %d, shots %d, hand %d, question %d, push out %d %d, groups %d %d",
         m->breaker, m->player, m->shots, m->hand, m->question, m->may_push_out, m->push_out,
         m->group[0], m->group[1]);
    NOTE(", fouls %d %d, score %d %d of %d, winner %d by %d, computer %d at %d", m->fouls[0],
         m->fouls[1], m->score[0], m->score[1], m->goal, m->winner, m->ending,
         g->session.game.computer, g->session.game.level);
}

static double still_clock(void *context) {
    (void)context;
    return 0;
}

/* Describes the open game in the fixture's words. */
static void note_game(game *g, bool is_link, const char *wanted) {
    const table *t = game_shown_table(&g->session.game);
    bool marbles_at_rest = !is_link && g->session.game.mode->style == PLAY_FLICK;
    found[0] = '\0';
    NOTE("mode %s, look %s, floor %.6g %.6g %.6g %.6g", g->session.game.mode->name,
         table_look_name(t->stage), t->bounds.min.x, t->bounds.min.y, t->bounds.max.x,
         t->bounds.max.y);
    if (marbles_at_rest) {
        NOTE(", shots %d, hits %d, best %d", t->tally.shots, t->tally.hits, t->tally.best);
        turn_deal(&g->session, PHASE_AIM);
        NOTE(", next deal %016" PRIx64, fingerprint(&t->scene));
    } else {
        NOTE(", %zu balls, %zu walls, %zu pockets, scene %016" PRIx64, t->scene.ball_count,
             t->scene.wall_count, t->scene.pocket_count, fingerprint(&t->scene));
    }
    if (g->session.game.mode->style != PLAY_MATCH && g->session.game.mode->style != PLAY_FLICK) {
        note_colors(t);
    }
    if (strstr(wanted, "stroke")) {
        NOTE(", stroke %d %.17g %.17g %g %g %g", (int)t->aim.ball, t->aim.cue_speed,
             t->aim.direction, t->aim.side, t->aim.top, t->aim.elevation);
    }
    if (g->session.game.mode->style == PLAY_MATCH) {
        note_match(g, &t->match);
    }
    if (strstr(wanted, "ends at")) {
        playback_scout(&g->session.game.shot, (deadline){still_clock, NULL, 1});
        NOTE(", ends at %.17g on %016" PRIx64, g->session.game.shot.end, g->session.game.shot.hash);
    }
    NOTE("\n");
}

/* The game is found the same at once, and after it has been stored again in today's format. */
static void check_opening(const char *text, bool is_link, const char *wanted) {
    for (int reloads = 0; reloads < 2; reloads++) {
        player p;
        text_store store = {0};
        if (!is_link) {
            store_put(&store, "progress", text);
        }
        player_sit_at(&p, &store, (game_options){.link = is_link ? text : NULL, .resume = true});
        if (reloads) {
            player_reload(&p);
        }
        note_game(p.game, is_link, wanted);
        assert_string_equal(found, wanted);
        player_leave(&p);
        store_free(&store);
    }
}

static int check_fixture(const char *path) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char stored[8192];
    char wanted[sizeof found];
    int count = 0;
    while (fgets(stored, sizeof stored, file)) {
        if (stored[0] != '#') {
            assert_non_null(fgets(wanted, sizeof wanted, file));
            check_opening(stored + strlen("link "), stored[0] == 'l', wanted);
            count++;
        }
    }
    assert_int_equal(fclose(file), 0);
    return count;
}

TEST(every_link_and_saved_game_opens_as_in_release_1) {
    assert_int_equal(check_fixture(FIXTURES "/games-1.txt"), 46);
}

TEST(links_of_version_2_open_as_they_were_made) {
    assert_int_equal(check_fixture(FIXTURES "/games-2.txt"), 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_link_and_saved_game_opens_as_in_release_1),
        cmocka_unit_test(links_of_version_2_open_as_they_were_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
