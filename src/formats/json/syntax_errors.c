/* Plain words for yajl's complaints. */
#include "formats/json/syntax_errors.h"

#include <string.h>

typedef struct explanation {
    const char *clue, *words;
} explanation;

static const explanation by_first_byte[] = {
    {"/#", "JSON has no comments"},
    {"'", "text must stand in double quotes (\")"},
    {"`", "backticks are not JSON; remove a Markdown fence (```)"},
    {"\xe2\xef\xc2\xe3", "a typographic quote, dash or space stands where JSON needs a plain one"},
    {"+.", "a number must start with a digit or a minus sign"},
};

static const explanation by_complaint[] = {
    {"premature EOF", "the text ends too soon: a closing bracket, brace or quote is missing"},
    {"trailing garbage", "more follows the end of the JSON"},
    {"inside map", "a comma or a closing brace is missing"},
    {"after array element", "a comma or a closing bracket is missing"},
    {"colon", "a colon must follow the key"},
    {"invalid object key", "a key in double quotes must come here"},
    {"malformed number", "this is not a number"},
    {"\\", "a backslash in text must be doubled, or start an escape such as \\n"},
    {"inside string", "this text lacks its closing quote, or holds a raw tab or line break"},
    {"in json text", "this is not JSON: keys and text need double quotes, NaN and Infinity are not "
                     "numbers, and true and false are in lower case"},
};

const char *bd_explain_syntax(const char *complaint, char first, char separator) {
    if (separator == ',' && (first == ']' || first == '}')) {
        return "a comma must not follow the last item";
    }
    for (size_t i = 0; first != '\0' && i < sizeof by_first_byte / sizeof *by_first_byte; i++) {
        if (strchr(by_first_byte[i].clue, first)) {
            return by_first_byte[i].words;
        }
    }
    for (size_t i = 0; i < sizeof by_complaint / sizeof *by_complaint; i++) {
        if (strstr(complaint, by_complaint[i].clue)) {
            return by_complaint[i].words;
        }
    }
    return "a value is missing, or a bracket does not match";
}
