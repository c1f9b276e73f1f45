#include "options.h"

#include "command.h"
#include "formats/text/escape.h"
#include "formats/text/number.h"
#include "formats/text/spelling.h"

#include <math.h>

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

static int print_help(const usage *usage) {
    bd_output output;
    PROCEED(start_output(&output, "-"));
    put_paragraph(&output, usage->about);
    bd_put(&output, "\nOptions:\n");
    for (const option *option = usage->options; option->name; option++) {
        put_option_help(&output, option);
    }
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

static int set_value(const option *option, const char *value) {
    size_t size = strlen(value);
    if (option->number && !parse_number(value, size, option->number)) {
        return REFUSE("%s takes a finite number such as 2.5, not \"%s\"", option->name,
                      bd_excerpt_of(value, size).text);
    }
    if (option->count && !parse_count(value, size, option->count)) {
        return REFUSE("%s takes a whole number, 0 or more and below 2^64, not \"%s\"", option->name,
                      bd_excerpt_of(value, size).text);
    }
    if (option->text) {
        *option->text = value;
    }
    return STATUS_DONE;
}

/* Takes the option at `argv[*at]`, and moves `*at` to its value if that is the next argument. */
static int take_option(const usage *usage, int argc, char **argv, int *at) {
    const char *argument = argv[*at];
    size_t size = strcspn(argument, "=");
    const option *option = usage->options;
    while (option->name && (strncmp(option->name, argument, size) != 0 || option->name[size])) {
        option++;
    }
    if (!option->name) {
        return refuse_unknown(usage, argument, size);
    }
    if (option->given) {
        *option->given = true;
    }
    if (argument[size] == '=') {
        return option->value ? set_value(option, argument + size + 1)
                             : REFUSE("%s takes no value", option->name);
    }
    if (!option->value) {
        return STATUS_DONE;
    }
    if (*at + 1 == argc || strncmp(argv[*at + 1], "--", 2) == 0) {
        return REFUSE("%s needs a value: %s %s", option->name, option->name, option->value);
    }
    return set_value(option, argv[++*at]);
}

static bool is_option(const char *argument) {
    return argument[0] == '-' && argument[1] != '\0' && !strchr("0123456789.", argument[1]);
}

bool parse_options(const usage *usage, int argc, char **argv, operands *operands, int *status) {
    *operands = (struct operands){.items = argv + 1};
    *status = STATUS_DONE;
    bool only_operands = false;
    for (int at = 1; at < argc && *status == STATUS_DONE; at++) {
        if (only_operands || !is_option(argv[at])) {
            operands->items[operands->count++] = argv[at];
        } else if (strcmp(argv[at], "--") == 0) {
            only_operands = true;
        } else if (strcmp(argv[at], "--help") == 0 || strcmp(argv[at], "-h") == 0) {
            *status = print_help(usage);
            return false;
        } else {
            *status = take_option(usage, argc, argv, &at);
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
                      bd_excerpt_of(operands.items[1], strlen(operands.items[1])).text,
                      usage->command);
    }
    return STATUS_DONE;
}
