/* `bidama new`: prints a preset. */
#include "commands/commands.h"
#include "common/options.h"
#include "textio/escape.h"

#include <bidama/io.h>

static const char about[] =
    "Usage: bidama new KIND [OPTIONS]\n\n"
    "Prints a complete scene. The kinds:\n"
    "  marble          one marble sent at another\n"
    "  cradle          Newton's cradle\n"
    "  gas             equal discs in a periodic box, at kT = 1\n"
    "  eight-ball      a pool table, a legal rack and the break\n"
    "  nine-ball       likewise\n"
    "  snooker         a 12 ft table and the break-off\n"
    "  three-cushion   a carom table and the opening shot\n"
    "  ring            glass marbles in a ring on packed earth\n"
    "  galton          marbles that pour through pegs into bins\n"
    "  walls FILE      a drawing or a map as walls; see `bidama new walls --help`\n";

static const char examples[] = "  bidama new eight-ball --seed 7 --table 7ft > break.json\n"
                               "  bidama new gas --balls 4096 --area-fraction 0.5 > gas.json\n"
                               "  bidama new cradle | bidama run - --events\n";

/* In the order of bd_preset_kind. */
static const char *const kinds[] = {"marble",        "cradle", "gas",    "eight-ball", "nine-ball",
                                    "three-cushion", "ring",   "galton", "snooker"};

#define KIND_COUNT (sizeof kinds / sizeof *kinds)

typedef struct request {
    bd_preset preset;
    uint64_t ball_count;
    const char *table;
    int table_size;
    bool has_ball_count, has_area_fraction, one_line;
} request;

static int choose_kind(const char *name, bd_preset_kind *kind) {
    for (size_t i = 0; i < KIND_COUNT; i++) {
        if (strcmp(name, kinds[i]) == 0) {
            *kind = (bd_preset_kind)i;
            return STATUS_DONE;
        }
    }
    return REFUSE("unknown kind \"%s\"; there are marble, cradle, gas, eight-ball, nine-ball, "
                  "three-cushion, snooker, ring, galton and walls",
                  EXCERPT(name));
}

static int check_options(request *request) {
    bd_preset *preset = &request->preset;
    bool is_pool = preset->kind == BD_PRESET_EIGHT_BALL || preset->kind == BD_PRESET_NINE_BALL;
    bool has_cue = is_pool || preset->kind == BD_PRESET_SNOOKER ||
                   preset->kind == BD_PRESET_THREE_CUSHION || preset->kind == BD_PRESET_RING;
    if (request->has_ball_count && preset->kind != BD_PRESET_GAS &&
        preset->kind != BD_PRESET_GALTON) {
        return REFUSE("--balls is for gas and galton, not for %s", kinds[preset->kind]);
    }
    if (request->has_area_fraction && preset->kind != BD_PRESET_GAS) {
        return REFUSE("--area-fraction is for gas, not for %s", kinds[preset->kind]);
    }
    if (preset->scatter && !has_cue) {
        return REFUSE("--scatter is for the billiard kinds and ring, not for %s",
                      kinds[preset->kind]);
    }
    if (preset->frozen && (!is_pool || preset->scatter)) {
        return REFUSE("--frozen is for a rack of eight-ball or nine-ball, not for %s",
                      preset->scatter ? "--scatter" : kinds[preset->kind]);
    }
    if (request->table && !is_pool) {
        return REFUSE("--table is for eight-ball and nine-ball, not for %s", kinds[preset->kind]);
    }
    preset->table = (bd_table)request->table_size;
    if (!request->has_ball_count) {
        request->ball_count = bd_preset_defaults(preset->kind).ball_count;
    }
    preset->ball_count = request->ball_count < SIZE_MAX ? (size_t)request->ball_count : SIZE_MAX;
    return STATUS_DONE;
}

static int print_preset(const request *request) {
    bd_document document;
    bd_error error;
    if (bd_document_from_preset(&request->preset, &document, &error) != BD_OK) {
        return input_failed(NULL, &error);
    }
    bd_status status = request->one_line ? bd_document_append(&document, "-", &error)
                                         : bd_document_save(&document, "-", &error);
    bd_document_free(&document);
    return status == BD_OK ? STATUS_DONE : failed(&error);
}

/* Where "walls" stands as the kind, or 0. It may follow options, all of which have a value. */
static int find_walls(int argc, char **argv) {
    int at = 1;
    while (at < argc && strncmp(argv[at], "--", 2) == 0) {
        at += strchr(argv[at], '=') ? 1 : 2;
    }
    return at < argc && strcmp(argv[at], "walls") == 0 ? at : 0;
}

int new_main(int argc, char **argv) {
    int walls = find_walls(argc, argv);
    if (walls > 0) {
        memmove(argv + 2, argv + 1, (size_t)(walls - 1) * sizeof *argv);
        return new_walls_main(argc - 1, argv + 1);
    }
    request request = {.preset = bd_preset_defaults(BD_PRESET_MARBLE)};
    const option options[] = {
        {"--seed", "N", "picks the rack, the target or the velocities; 0",
         .count = &request.preset.seed},
        {"--table", "SIZE", "for pool: 9ft, the default, 8ft or 7ft", .text = &request.table,
         .choice = &request.table_size,
         .words = (const char *[]){"9ft", "7ft", "8ft", NULL} /* by bd_table */},
        {"--scatter", NULL, "put the balls at random instead of racking them",
         .given = &request.preset.scatter},
        {"--frozen", NULL, "for pool: the front rows touch, as in the game",
         .given = &request.preset.frozen},
        {"--balls", "N", "how many: for gas 1024, for galton 400", &request.has_ball_count,
         .count = &request.ball_count},
        {"--area-fraction", "F", "for gas: the share that they cover, up to 0.85; 0.3",
         &request.has_area_fraction, .number = &request.preset.area_fraction},
        {"--jsonl", NULL, "print the scene as one line, for a batch", .given = &request.one_line},
        {0},
    };
    const usage usage = {"new", about, options, .examples = examples};
    operands operands;
    int status = STATUS_DONE;
    if (!parse_options(&usage, argc, argv, &operands, &status)) {
        return status;
    }
    PROCEED(expect_one_operand(&usage, operands, "a kind, such as marble or eight-ball"));
    PROCEED(choose_kind(operands.items[0], &request.preset.kind));
    PROCEED(check_options(&request));
    return print_preset(&request);
}
