/* Drawing a run's balls, labels, arrows and legend, over its table and paths. */
#include "svg/run_figure.h"

#include "common/scene_looks.h"
#include "svg/paths.h"
#include "svg/table.h"
#include "textio/escape.h"
#include "work/simulate.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#define FEW_BALLS 64      /* up to which starts, names and arrows are drawn */
#define MAX_ZOOM_OUT 4.0  /* to keep in sight a ball that has left the action */
#define ARROW_LENGTH 44.0 /* for the fastest ball, in pixels */

static bd_ball ball_at_end(const figure *figure, size_t index) {
    bd_ball_state state = {0};
    (void)bd_world_get_ball(figure->world, index, &state, NULL);
    return state.ball;
}

/* ---- What is shown ---- */

static bd_bounds starting_bounds(const bd_scene *scene, table_look look) {
    bd_bounds bounds = table_bounds(scene, look);
    for (size_t i = 0; i < scene->ball_count; i++) {
        widen(&bounds, scene->balls[i].position, scene->balls[i].radius);
    }
    return bounds;
}

double least_figure_size(const bd_scene *scene) {
    bd_vec2 period = scene->def.period;
    return period.x > 0 ? fmax(period.x, period.y)
                        : fmax(0, longer_side(starting_bounds(scene, LOOK_PLAIN)));
}

/* A parabola reaches furthest where a part of its velocity turns round. */
static void widen_to_turns(bd_bounds *bounds, const piece *piece, double duration, double radius) {
    const double turns[] = {-piece->velocity.x / piece->acceleration.x,
                            -piece->velocity.y / piece->acceleration.y};
    for (size_t i = 0; i < 2; i++) {
        if (turns[i] > 0 && turns[i] < duration) {
            widen(bounds, point_on(piece, turns[i]), radius);
        }
    }
}

static plot choose_plot(bd_output *output, const figure *figure, table_look look) {
    if (figure->period.x > 0) {
        return plot_of(output, (bd_bounds){{0, 0}, figure->period}, 0);
    }
    const bd_scene *scene = &figure->document->scene;
    const trails *trails = figure->trails;
    bd_bounds action = starting_bounds(scene, look);
    for (size_t i = 0; i < trails->piece_count; i++) {
        const piece *piece = &trails->pieces[i];
        double radius = scene->balls[piece->ball].radius;
        widen(&action, piece->position, radius);
        widen_to_turns(&action, piece, duration_of(figure, piece), radius);
    }
    bd_bounds all = action;
    for (size_t i = 0; i < scene->ball_count; i++) {
        widen(&all, ball_at_end(figure, i).position, scene->balls[i].radius);
    }
    for (size_t i = 0; i < scene->wall_count; i++) {
        bd_wall wall;
        if (is_moving_wall(&scene->walls[i]) &&
            bd_world_get_wall(figure->world, i, &wall, NULL) == BD_OK) {
            widen_to_wall(&all, &wall);
        }
    }
    if (trails->impact_count > 0 && longer_side(all) > MAX_ZOOM_OUT * longer_side(action)) {
        return plot_of(output, action, 0.25);
    }
    return plot_of(output, all, scene->wall_count == 0 ? 0.09 : is_on_cloth(look) ? 0.015 : 0.04);
}

/* ---- Balls ---- */

static void put_starts(const figure *figure) {
    const bd_ball *balls = figure->document->scene.balls;
    bd_put(figure->plot.output,
           "<g id=\"starts\" fill-opacity=\"0.15\" stroke-dasharray=\"2 3\">\n");
    for (size_t i = 0; i < figure->ball_count; i++) {
        svg_color color = color_of(figure, i);
        open_circle(&figure->plot, balls[i].position, balls[i].radius, 4);
        bd_put_format(figure->plot.output, " fill=\"%s\" stroke=\"%s\"/>\n", color.text,
                      color.text);
    }
    bd_put(figure->plot.output, "</g>\n");
}

static double far_side(double position, double radius, double period) {
    return position < radius ? period : position > period - radius ? -period : 0;
}

static void put_balls(const figure *figure) {
    bd_output *output = figure->plot.output;
    bool few = figure->ball_count <= FEW_BALLS;
    bd_put_format(output, "<g id=\"balls\"%s>\n",
                  few ? " stroke=\"#1c2128\" stroke-width=\"0.8\"" : "");
    for (size_t i = 0; i < figure->ball_count; i++) {
        bd_ball ball = ball_at_end(figure, i);
        /* A ball on the edge of a periodic box shows on the far side too. */
        bd_vec2 shift = {far_side(ball.position.x, ball.radius, figure->period.x),
                         far_side(ball.position.y, ball.radius, figure->period.y)};
        for (int x = 0; x <= (shift.x != 0); x++) {
            for (int y = 0; y <= (shift.y != 0); y++) {
                bd_vec2 center = {ball.position.x + x * shift.x, ball.position.y + y * shift.y};
                open_circle(&figure->plot, center, ball.radius, few ? 5 : 1);
                bd_put_format(output, " fill=\"%s\"%s/>\n", color_of(figure, i).text,
                              ball.pocket == BD_IN_PLAY ? "" : " opacity=\"0.55\"");
            }
        }
    }
    bd_put(output, "</g>\n");
}

static void put_label(const figure *figure, size_t index) {
    bd_output *output = figure->plot.output;
    bd_label label = bd_document_label(figure->document, index);
    bd_ball ball = ball_at_end(figure, index);
    bd_vec2 at = to_pixels(&figure->plot, ball.position);
    double radius = fmax(ball.radius * figure->plot.scale, 2.5);
    if (label.has_number && radius >= 6) {
        open_circle(&figure->plot, ball.position, 0.68 * ball.radius, 0);
        bd_put_format(output,
                      " fill=\"#fff\"/><text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\" "
                      "text-anchor=\"middle\" font-weight=\"bold\" fill=\"#1c2128\">%g</text>\n",
                      at.x, at.y + 0.33 * radius, 0.92 * radius, label.number);
    }
    if (label.name) {
        /* Above the ball, unless its arrow or the edge is there. */
        double room = radius + 20;
        bool below = at.y < room || (ball.velocity.y > 0 && at.y < figure->plot.size.y - room);
        const char *anchor = at.x < 30                         ? "start"
                             : at.x > figure->plot.size.x - 30 ? "end"
                                                               : "middle";
        bd_put_format(output, "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">", at.x,
                      at.y + (below ? radius + 14 : -radius - 5), anchor);
        bd_put_xml_text(output, label.name);
        bd_put(output, "</text>\n");
    }
}

static void put_arrow(bd_output *output, bd_vec2 from, bd_vec2 along, double length) {
    bd_put_format(output, "<path d=\"M%.1f %.1fl%.1f %.1fm%.1f %.1fl%.1f %.1f %.1f %.1f\"/>\n",
                  from.x, from.y, along.x * length, along.y * length, -6 * along.x - 3 * along.y,
                  -6 * along.y + 3 * along.x, 6 * along.x + 3 * along.y, 6 * along.y - 3 * along.x,
                  -6 * along.x + 3 * along.y, -6 * along.y - 3 * along.x);
}

static double speed_of(const bd_ball *ball) {
    return sqrt(ball->velocity.x * ball->velocity.x + ball->velocity.y * ball->velocity.y);
}

/* Returns whether there were any. */
static bool put_arrows(const figure *figure) {
    double fastest = 0;
    for (size_t i = 0; i < figure->ball_count; i++) {
        bd_ball ball = ball_at_end(figure, i);
        fastest = fmax(fastest, speed_of(&ball));
    }
    bd_put_format(figure->plot.output, "<g fill=\"none\" stroke=\"%s\" stroke-width=\"1.3\">\n",
                  figure->foreground);
    for (size_t i = 0; i < figure->ball_count; i++) {
        bd_ball ball = ball_at_end(figure, i);
        double speed = speed_of(&ball);
        if (speed > fastest / ARROW_LENGTH) {
            bd_vec2 along = {ball.velocity.x / speed, -ball.velocity.y / speed};
            bd_vec2 at = to_pixels(&figure->plot, ball.position);
            double radius = ball.radius * figure->plot.scale;
            put_arrow(figure->plot.output,
                      (bd_vec2){at.x + along.x * radius, at.y + along.y * radius}, along,
                      ARROW_LENGTH * speed / fastest);
        }
    }
    bd_put(figure->plot.output, "</g>\n");
    return fastest > 0;
}

/* ---- The page ---- */

static void put_legend(const figure *figure, bool has_arrows) {
    bool followed = figure->trails->piece_count > 0, has_bumper = false;
    const bd_scene *scene = &figure->document->scene;
    for (size_t i = 0; i < scene->wall_count; i++) {
        has_bumper |= is_bumper(&scene->walls[i]);
    }
    const struct {
        bool shown;
        const char *mark, *meaning;
    } entries[] = {
        {figure->ball_count <= FEW_BALLS,
         "<circle cx=\"8\" r=\"6\" fill=\"none\" stroke=\"#444c56\" stroke-dasharray=\"2 3\"/>",
         "start"},
        {followed, "<path d=\"M0 0h16\" stroke=\"#444c56\" stroke-width=\"1.6\"/>", "path"},
        {followed, "<circle cx=\"8\" r=\"2\"/>", "impact"},
        {true, "<circle cx=\"8\" r=\"6\"/>", "end"},
        {has_arrows, "<path d=\"M0 0h16m-6-3l6 3-6 3\" fill=\"none\" stroke=\"#444c56\"/>",
         "velocity"},
        {figure->trails->has_flight,
         "<path d=\"M0 0h16\" stroke=\"#444c56\" stroke-width=\"1.6\" " FLIGHT_STYLE "/>",
         "in flight"},
        {has_bumper, "<path d=\"M0 0h16\" " BUMPER_STYLE "/>", "bumper"},
        {scene->sensor_count > 0, "<path d=\"M0 0h16\" " SENSOR_STYLE "/>", "sensor"},
    };
    for (size_t i = 0, x = 0; i < sizeof entries / sizeof *entries; i++) {
        if (entries[i].shown) {
            bd_put_format(figure->plot.output,
                          "<g transform=\"translate(%zu %.0f)\">%s<text x=\"21\" y=\"4\">%s</text>"
                          "</g>\n",
                          x, figure->plot.size.y + LEGEND_DROP, entries[i].mark,
                          entries[i].meaning);
            x += 34 + 6 * strlen(entries[i].meaning); /* the mark, the letters and a gap */
        }
    }
}

static void open_captioned_page(const figure *figure) {
    const trails *trails = figure->trails;
    uint64_t collisions = total_collisions(figure->world);
    char caption[256];
    int size =
        snprintf(caption, sizeof caption, "%zu ball%s, %" PRIu64 " collision%s, t = %g to %g",
                 figure->ball_count, figure->ball_count == 1 ? "" : "s", collisions,
                 collisions == 1 ? "" : "s", trails->start_time, bd_world_time(figure->world));
    if (trails->piece_count > 0 && trails->stride > 1) {
        size += snprintf(caption + size, sizeof caption - (size_t)size, "; one path in %zu",
                         trails->stride);
    }
    if (trails->piece_count > 0 && trails->cut_time < INFINITY) {
        (void)snprintf(caption + size, sizeof caption - (size_t)size, "; paths up to t = %g",
                       trails->cut_time);
    }
    const char *title = bd_document_meta(figure->document, "title");
    title = title ? title : bd_document_meta(figure->document, "mode");
    open_page(&figure->plot, title ? title : "bidama scene", caption);
}

void put_run_figure(bd_output *output, const bd_document *document, const bd_world *world,
                    const trails *trails) {
    if (trails->out_of_memory) {
        output->failure = ENOMEM;
        return;
    }
    warn_of_unknown_looks(document);
    table_look look = table_look_of(document);
    figure figure = {.document = document,
                     .world = world,
                     .trails = trails,
                     .foreground = foreground_on(look),
                     .ball_count = document->scene.ball_count,
                     .period = document->scene.def.period};
    figure.plot = choose_plot(output, &figure, look);
    bool few = figure.ball_count <= FEW_BALLS;
    open_captioned_page(&figure);
    put_table(&figure.plot, &document->scene, world, look);
    if (few) {
        put_starts(&figure);
    }
    put_paths(&figure);
    put_balls(&figure);
    bool has_arrows = few && put_arrows(&figure);
    bd_put_format(output, "<g id=\"labels\" fill=\"%s\">\n", figure.foreground);
    for (size_t i = 0; few && i < figure.ball_count; i++) {
        put_label(&figure, i);
    }
    bd_put(output, "</g>\n");
    close_plot(&figure.plot);
    put_legend(&figure, has_arrows);
    close_page(&figure.plot);
}
