/* `bidama render`, from its arguments to its files, in a folder of its own. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "support/test.h"

#include "platform/headless/command.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <stb_image.h>

/* A red ball runs right along y = 0, and at time 4 stops dead on a blue one. */
static const char scene[] =
    "{\"balls\": [{\"position\": [-5, 0], \"velocity\": [1, 0], \"color\": \"#f00\"},"
    "             {\"position\": [0, 0], \"color\": \"blue\"}],"
    " \"walls\": [{\"points\": [[-8, -4], [8, -4], [8, 4], [-8, 4]], \"closed\": true}]}";

static char folder[] = "render-test-XXXXXX";
static bool is_in_folder;
static char messages[4096];

static void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

static const char *read_text(const char *path) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    messages[fread(messages, 1, sizeof messages - 1, file)] = '\0';
    assert_int_equal(fclose(file), 0);
    return messages;
}

/* Returns the descriptor's old self. */
static int redirect(int descriptor, const char *path, int flags) {
    int old = dup(descriptor);
    int file = open(path, flags, 0600);
    assert_int_equal(dup2(file, descriptor), descriptor);
    close(file);
    return old;
}

/* Standard input is scene.json, standard output goes to "out", and errors to `messages`. */
static int run(const char *line) {
    char words[256];
    char *argv[16] = {"--render"};
    int argc = 1;
    (void)snprintf(words, sizeof words, "%s", line);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " ")) {
        argv[argc++] = word;
    }
    (void)fflush(NULL);
    const int old[] = {redirect(0, "scene.json", O_RDONLY),
                       redirect(1, "out", O_WRONLY | O_CREAT | O_TRUNC),
                       redirect(2, "err", O_WRONLY | O_CREAT | O_TRUNC)};
    int status = render_command(argc, argv);
    (void)fflush(NULL);
    for (int i = 0; i < 3; i++) {
        dup2(old[i], i);
        close(old[i]);
    }
    read_text("err");
    return status;
}

typedef struct patch {
    int pixels;
    double x; /* of its middle, from -1 at the picture's left to 1 at its right */
} patch;

/* The pixels of a 320x160 picture in which one channel stands out. */
static patch find(const char *path, int channel) {
    int width = 0;
    int height = 0;
    uint8_t *rgb = stbi_load(path, &width, &height, NULL, 3);
    assert_non_null(rgb);
    assert_int_equal(width, 320);
    assert_int_equal(height, 160);
    patch found = {0, 0};
    for (int i = 0; i < width * height; i++) {
        if (rgb[3 * i + channel] > rgb[3 * i + 2 - channel] + 70) {
            found.pixels++;
            found.x += (i % width + 0.5) / 160 - 1;
        }
    }
    stbi_image_free(rgb);
    found.x /= found.pixels;
    return found;
}

enum {
    RED = 0,
    BLUE = 2
};

TEST(balls_are_where_the_engine_has_them) {
    assert_int_equal(run("scene.json --png a.png --size 320x160"), 0);
    double unit = find("a.png", RED).x / -5;
    assert_near(unit, 0.11, 0.01);
    assert_near(find("a.png", BLUE).x, 0, 0.01);

    assert_int_equal(run("--until=7 --size=320x160 --png a.png scene.json"), 0);
    assert_near(find("a.png", RED).x, -1 * unit, 0.01);
    assert_near(find("a.png", BLUE).x, 3 * unit, 0.01);
}

TEST(paths_trail_behind_the_balls) {
    assert_int_equal(run("scene.json --png a.png --size 320x160 --until 7"), 0);
    assert_int_equal(run("scene.json --png b.png --size 320x160 --until 7 --paths"), 0);
    for (int channel = RED; channel <= BLUE; channel += BLUE) {
        assert_true(find("b.png", channel).pixels > find("a.png", channel).pixels + 40);
        assert_true(find("b.png", channel).x < find("a.png", channel).x - 0.02);
    }
}

TEST(frames_are_numbered_and_include_both_ends) {
    assert_int_equal(run("scene.json --png f.png --size 320x160 --until 4 --fps 0.5"), 0);
    assert_near(find("f-0001.png", RED).x / find("f-0000.png", RED).x, 0.6, 0.02);
    assert_near(find("f-0002.png", RED).x / find("f-0000.png", RED).x, 0.2, 0.02);
    assert_int_not_equal(access("f-0003.png", F_OK), 0);
}

TEST(it_works_in_a_pipe_and_from_each_view) {
    assert_int_equal(run("- --png - --size 320x160 --view angled"), 0);
    assert_true(find("out", RED).x < -0.3);
    assert_int_equal(run("scene.json --png - --size 320x160 --view player"), 0);
    assert_near(find("out", RED).x, 0, 0.02);
    assert_int_equal(run("--help"), 0);
    assert_contains(read_text("out"), "Usage: bidama render");
}

/* Renders a box with one ball, and gives the pixel at a share of the picture's width. */
static const uint8_t *pixel_of_scene(const char *meta, const char *color, double across) {
    static uint8_t pixel[3];
    char text[512];
    (void)snprintf(
        text, sizeof text,
        "{\"meta\": {%s}, \"balls\": [{\"position\": [1, 0.5], \"radius\": 0.1, \"color\": "
        "\"%s\"}],"
        " \"walls\": [{\"points\": [[0, 0], [2, 0], [2, 1], [0, 1]], \"closed\": true}]}",
        meta, color);
    write_text("box.json", text);
    assert_int_equal(run("box.json --png a.png --size 320x160 --view top"), 0);
    int width = 0;
    int height = 0;
    uint8_t *rgb = stbi_load("a.png", &width, &height, NULL, 3);
    assert_non_null(rgb);
    memcpy(pixel, &rgb[3 * (width * (height / 2) + (int)(across * width))], 3);
    stbi_image_free(rgb);
    return pixel;
}

TEST(the_scene_names_its_look) {
    const uint8_t *floor = pixel_of_scene("\"look\": \"pool\", \"mode\": \"ring\"", "red", 0.4);
    assert_true(floor[1] > floor[0] + 60 && floor[1] > floor[2] + 30);
    floor = pixel_of_scene("\"mode\": \"three-cushion\"", "red", 0.4);
    assert_true(floor[2] > floor[0] + 60 && floor[2] > floor[1] + 30);
    floor = pixel_of_scene("", "red", 0.4);
    assert_true(floor[0] > 220 && floor[1] > 220 && floor[2] > 220);
    pixel_of_scene("\"look\": \"marble\"", "red", 0.4);
    assert_contains(messages, "meta.look");
}

TEST(colors_are_css_and_an_unknown_one_is_warned_of) {
    const uint8_t *ball = pixel_of_scene("\"look\": \"carom\"", "rgb(255,0,0)", 0.475);
    assert_true(ball[0] > 180 && ball[1] < 80 && ball[2] < 80);
    ball = pixel_of_scene("\"look\": \"carom\"", "skyblue", 0.475);
    assert_near((double)ball[0] / ball[2], 135.0 / 235, 0.06);
    assert_near((double)ball[1] / ball[2], 206.0 / 235, 0.06);
    assert_string_equal(messages, "");
    pixel_of_scene("", "skybleu", 0.5);
    assert_contains(messages, "skybleu");
}

TEST(mistakes_are_named_and_nothing_is_lost) {
    static const struct {
        const char *line, *message;
        int status;
    } mistakes[] = {
        {"", "needs a scene", 2},
        {"scene.json", "--png FILE", 2},
        {"scene.json --png", "--png needs", 2},
        {"scene.json --png --paths", "--png needs", 2},
        {"scene.json other.json --png kept", "other.json", 2},
        {"scene.json --png kept --colour", "--colour", 2},
        {"scene.json --png kept --size 100", "not \"100\"", 2},
        {"scene.json --png kept --size 99999x10", "8192", 2},
        {"scene.json --png kept --view side", "not \"side\"", 2},
        {"scene.json --png kept --until nan", "not \"nan\"", 2},
        {"scene.json --png kept --until -1", "before", 2},
        {"scene.json --png kept --paths", "--until", 2},
        {"scene.json --png kept --fps 1000 --until 1000", "10,000 frames", 2},
        {"scene.json --png - --fps 1", "many files", 2},
        {"scene.json --png ./scene.json", "replace the scene", 2},
        {"missing.json --png kept", "missing.json", 2},
        {"kept --png a.png", "line 1", 2},
        {"scene.json --png nowhere/a.png --size 16x16", "nowhere/a.png", 1},
    };
    write_text("kept", "precious");
    for (size_t i = 0; i < sizeof mistakes / sizeof mistakes[0]; i++) {
        assert_int_equal(run(mistakes[i].line), mistakes[i].status);
        assert_contains(messages, mistakes[i].message);
    }
    assert_string_equal(read_text("kept"), "precious");
    assert_string_equal(read_text("scene.json"), scene);
}

static int enter_folder(void **unused __attribute__((unused))) {
    if (!mkdtemp(folder) || chdir(folder) != 0) {
        return -1;
    }
    is_in_folder = true;
    write_text("scene.json", scene);
    return 0;
}

static int remove_folder(void **unused __attribute__((unused))) {
    if (!is_in_folder) {
        return -1;
    }
    DIR *files = opendir(".");
    if (!files) {
        return -1;
    }
    for (struct dirent *file = readdir(files); file; file = readdir(files)) {
        unlink(file->d_name);
    }
    closedir(files);
    return chdir("..") == 0 ? rmdir(folder) : -1;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(balls_are_where_the_engine_has_them),
        cmocka_unit_test(paths_trail_behind_the_balls),
        cmocka_unit_test(frames_are_numbered_and_include_both_ends),
        cmocka_unit_test(it_works_in_a_pipe_and_from_each_view),
        cmocka_unit_test(the_scene_names_its_look),
        cmocka_unit_test(colors_are_css_and_an_unknown_one_is_warned_of),
        cmocka_unit_test(mistakes_are_named_and_nothing_is_lost),
    };
    return cmocka_run_group_tests(tests, enter_folder, remove_folder);
}
