/* Parsing command-line options, and printing their help. */
#include "common/options.h"

#include "common/files.h"
#include "common/messages.h"
#include "textio/escape.h"
#include "textio/number.h"
#include "textio/span.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <strings.h>

#define MAX_OPTIONS 32
#define HELP_COLUMN 24

bool parse_number(const char *text, size_t size, double *number) {
    return bd_parse_number(text, text + size, '.', number) == text + size && isfinite(*number);
}

bool parse_count(const char *text, size_t size, uint64_t *count) {
    uint64_t sum = 0;
    size_t at = 0;
    for (; at < size && text[at] >= '0' && text[at] <= '9'; at++) {
        uint64_t digit = (uint64_t)(text[at] - '0');
        if (sum > (UINT64_MAX - digit) / 10) {
            return false;
        }
        sum = 10 * sum + digit;
    }
    if (at == size) {
        *count = sum;
        return size > 0;
    }
    double number = 0;
    if (!parse_number(text, size, &number) || number < 0 || number >= 0x1p64 ||
        number != floor(number)) {
        return false;
    }
    *count = (uint64_t)number;
    return true;
}

static void put_option_help(bd_output *output, const option *option) {
    const char *value = option->value ? option->value : "";
    int width = 3 + (int)(strlen(option->name) + strlen(value));
    bd_put_format(output, "  %s %s", option->name, value);
    if (width >= HELP_COLUMN - 1) {
        bd_put_char(output, '\n');
        width = 0;
    }
    for (const char *line = option->help; *line; width = 0) {
        int size = (int)strcspn(line, "\n");
        bd_put_format(output, "%*s%.*s\n", HELP_COLUMN - width, "", size, line);
        line += size + (line[size] == '\n');
    }
}

static void put_paragraph(bd_output *output, const char *text) {
    bd_put(output, text);
    bd_put(output, has_suffix(text, "\n") ? "" : "\n");
}

static const option help_option = {.name = "--help", .help = "show this help; -h does too"};

static int print_help(const usage *usage) {
    bd_output output;
    PROCEED(start_output(&output, "-"));
    put_paragraph(&output, usage->about);
    bd_put(&output, "\nOptions:\n");
    for (const option *option = usage->options; option->name; option++) {
        if (option->help) {
            put_option_help(&output, option);
        }
    }
    put_option_help(&output, &help_option);
    bd_put(&output, "\nExamples:\n");
    put_paragraph(&output, usage->examples);
    return finish_output(&output);
}

static int refuse_unknown(const usage *usage, const char *name, size_t size) {
    const char *names[MAX_OPTIONS] = {"--help"};
    size_t count = 1;
    for (const option *option = usage->options; option->name && count < MAX_OPTIONS; option++) {
        names[count++] = option->name;
    }
    return REFUSE("unknown option %s; did you mean %s? See `bidama %s --help`",
                  bd_excerpt_of(name, size).text, names[bd_nearest_word(name, size, names, count)],
                  usage->command);
}

static bool is_in_range(const option *option, uint64_t count) {
    return count >= option->least && (count <= option->most || option->most == 0);
}

static bool parse_size(const option *option, const char *text) {
    size_t x = strcspn(text, "xX");
    uint64_t width = 0, height = 0;
    bool valid = text[x] && parse_count(text, x, &width) && is_in_range(option, width) &&
                 parse_count(text + x + 1, strlen(text + x + 1), &height) &&
                 is_in_range(option, height);
    *option->size = (pixel_size){(int)width, (int)height};
    return valid;
}

static bool set_value(const option *option, const char *value) {
    size_t size = strlen(value);
    int choice = 0;
    while (option->words && option->words[choice] &&
           strcasecmp(option->words[choice], value) != 0) {
        choice++;
    }
    if (option->choice) {
        *option->choice = choice;
    }
    if (option->text) {
        *option->text = option->words ? option->words[choice] : value;
    }
    if (option->number) {
        return parse_number(value, size, option->number) &&
               (*option->number > 0 || !option->positive);
    }
    if (option->count) {
        return parse_count(value, size, option->count) && is_in_range(option, *option->count);
    }
    if (option->size) {
        return parse_size(option, value);
    }
    return option->words ? option->words[choice] != NULL : size > 0 || !option->nonempty;
}

/* Says what the option takes. `value` is what it got instead, or NULL. */
static int refuse_value(const option *option, const char *value) {
    char wanted[256] = "";
    if (option->number) {
        (void)snprintf(wanted, sizeof wanted,
                       option->positive ? "a number above 0" : "a finite number such as 2.5");
    } else if (option->most > 0) {
        (void)snprintf(wanted, sizeof wanted, "%s from %" PRIu64 " to %" PRIu64,
                       option->size ? "a size such as 1280x720, each side" : "a whole number",
                       option->least, option->most);
    } else if (option->count) {
        (void)snprintf(wanted, sizeof wanted, "a whole number, 0 or more and below 2^64");
    }
    for (size_t i = 0; option->words && option->words[i]; i++) {
        size_t size = strlen(wanted);
        (void)snprintf(wanted + size, sizeof wanted - size, "%s%s",
                       i == 0                 ? ""
                       : option->words[i + 1] ? ", "
                                              : " or ",
                       option->words[i]);
    }
    if (!value || !wanted[0]) {
        return REFUSE("%s needs a value: %s %s%s%s", option->name, option->name, option->value,
                      wanted[0] ? ", which is " : "", wanted);
    }
    return REFUSE("%s takes %s, not \"%s\"", option->name, wanted, EXCERPT(value));
}

/* NULL if no option has this name, or if it abbreviates several. */
static const option *find_option(const usage *usage, const char *name, size_t size) {
    const option *found = NULL;
    size_t count = 0;
    for (const option *next = usage->options;; next++) {
        const option *option = next->name ? next : &help_option;
        if (strncmp(option->name, name, size) == 0) {
            if (option->name[size] == '\0') {
                return option;
            }
            found = option;
            count++;
        }
        if (!next->name) {
            return usage->like_getopt && count == 1 ? found : NULL;
        }
    }
}

/* Takes the option at `argv[*at]`, and moves `*at` to its value if that is the next argument. */
static int take_option(const usage *usage, const option *option, int argc, char **argv, int *at) {
    const char *value = strchr(argv[*at], '=');
    if (!option) {
        return refuse_unknown(usage, argv[*at], strcspn(argv[*at], "="));
    }
    if (option->given) {
        *option->given = true;
    }
    if (!option->value) {
        return value ? REFUSE("%s takes no value", option->name) : STATUS_DONE;
    }
    if (value) {
        value++;
    } else if (*at + 1 < argc && (usage->like_getopt || strncmp(argv[*at + 1], "--", 2) != 0)) {
        value = argv[++*at];
    }
    return value && set_value(option, value) ? STATUS_DONE : refuse_value(option, value);
}

static bool is_option(const char *argument) {
    return argument[0] == '-' && argument[1] != '\0' && !strchr("0123456789.", argument[1]);
}

bool parse_options(const usage *usage, int argc, char **argv, operands *operands, int *status) {
    *operands = (struct operands){.items = argv + 1};
    *status = STATUS_DONE;
    bool only_operands = false;
    for (int at = 1; at < argc && *status == STATUS_DONE; at++) {
        const option *option = find_option(usage, argv[at], strcspn(argv[at], "="));
        if (only_operands || !is_option(argv[at])) {
            operands->items[operands->count++] = argv[at];
        } else if (strcmp(argv[at], "--") == 0) {
            only_operands = true;
        } else if (option == &help_option || strcmp(argv[at], "-h") == 0) {
            *status = print_help(usage);
            return false;
        } else {
            *status = take_option(usage, option, argc, argv, &at);
        }
    }
    return *status == STATUS_DONE;
}

int expect_one_operand(const usage *usage, operands operands, const char *what) {
    if (operands.count == 0) {
        return REFUSE("%s needs %s. See `bidama %s --help`", usage->command, what, usage->command);
    }
    if (operands.count > 1) {
        return REFUSE("\"%s\" is one argument too many. See `bidama %s --help`",
                      EXCERPT(operands.items[1]), usage->command);
    }
    return STATUS_DONE;
}
