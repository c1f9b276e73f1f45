/* Lines of any bytes: numbers agree with strtod and read back, and escaped text is valid UTF-8. */
#include "textio/escape.h"
#include "textio/input.h"
#include "textio/number.h"

#include <math.h>
#include <stdlib.h>

static bool reads_as(const char *text, double value) {
    double read = strtod(text, NULL);
    return read == value && signbit(read) == signbit(value);
}

static bool is_number_right(bd_span line) {
    double value = 0;
    const char *end = bd_parse_number(line.text, line.text + line.size, '.', &value);
    if (!end) {
        return true;
    }
    bd_output number = {0};
    bd_put_bytes(&number, line.text, (size_t)(end - line.text));
    char *text = bd_output_take(&number);
    char printed[BD_NUMBER_SIZE];
    bd_format_number(printed, value);
    bool right = reads_as(text, value) && reads_as(printed, value);
    free(text);
    return right;
}

static bool is_escaping_valid(bd_span line) {
    bd_output output = {0};
    bd_excerpt excerpt = bd_excerpt_of(line.text, line.size);
    bd_put_json_string(&output, line.text, line.size);
    bd_put_xml_text(&output, excerpt.text);
    bd_put_csv_text(&output, excerpt.text);
    bool valid = bd_is_utf8(output.text, output.size) && !memchr(output.text, '\0', output.size);
    bd_output_discard(&output);
    return valid;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bd_input *input = NULL;
    bd_span line;
    if (bd_input_from_memory((const char *)data, size, &input, NULL) != BD_OK) {
        return 0;
    }
    while (bd_input_line(input, &line, NULL) == BD_OK && line.text) {
        if (memchr(line.text, '\r', line.size) || memchr(line.text, '\n', line.size) ||
            !is_number_right(line) || !is_escaping_valid(line)) {
            abort();
        }
    }
    bd_input_close(input);
    return 0;
}
