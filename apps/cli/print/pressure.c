/* Turning the engine's sums into pressures. */
#include "print/pressure.h"

#include "work/bounds.h"

bd_status check_pressure(const bd_scene *scene, bd_error *error) {
    if (scene->def.period.x == 0 && scene->wall_count == 0) {
        return FAIL(error, BD_INVALID, "--pressure needs a periodic box or walls");
    }
    return BD_OK;
}

static double total_length(const bd_scene *scene) {
    double length = 0;
    for (size_t i = 0; i < scene->wall_count; i++) {
        length += length_of(&scene->walls[i]);
    }
    return length;
}

/* One that the scene does not have comes out as no finite number, and is left out. */
void put_pressure(bd_output *output, const bd_scene *scene, const bd_world *world, bool as_json) {
    bd_pressure_sums sums = bd_world_pressure_sums(world);
    double area = scene->def.period.x * scene->def.period.y;
    double bulk = (2 * sums.kinetic_integral + sums.virial) / (2 * area * sums.duration);
    const struct {
        const char *key, *words;
        double value;
    } figures[] = {
        {"bulk", " in the box, ", bulk},
        {"compressibility", " times an ideal gas's, ",
         bulk * area * sums.duration / sums.kinetic_integral},
        {"walls", " on the walls, ", sums.wall_impulse / (total_length(scene) * sums.duration)},
    };
    bd_put(output, as_json ? "\"pressure\": {" : "pressure    ");
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++) {
        if (isfinite(figures[i].value)) {
            bd_put_format(output, as_json ? "\"%s\": " : "%.0s", figures[i].key);
            bd_put_number(output, figures[i].value);
            bd_put(output, as_json ? ", " : figures[i].words);
        }
    }
    bd_put_number_after(output, as_json ? "\"duration\": " : "over a time of ", sums.duration);
    bd_put_char(output, as_json ? '}' : '\n');
}
