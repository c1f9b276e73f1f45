/* A line of text for each pair of segments. */
#include "hits/pairs.h"

#include "common/files.h"
#include "common/messages.h"

typedef struct answers {
    bool lines, strict;
    bd_output text; /* held back, so that a bad row leaves no half result */
} answers;

static void put_spaced(bd_output *output, bd_vec2 point) {
    bd_put_number_after(output, " ", point.x);
    bd_put_number_after(output, " ", point.y);
}

static bd_status answer(void *context, bd_segment a, bd_segment b, bd_error *error) {
    answers *answers = context;
    bd_meeting meeting;
    if (answers->lines) {
        TRY(bd_lines_intersect(a, b, &meeting, error));
    } else {
        meeting = bd_segments_intersect(a, b);
    }
    bd_meet_kind kind = meeting.kind;
    if (answers->strict && kind != BD_MEET_CROSS) {
        kind = BD_MEET_NONE;
    }
    bd_put(&answers->text, bd_meet_kind_name(kind));
    if (kind == BD_MEET_CROSS || kind == BD_MEET_TOUCH || kind == BD_MEET_OVERLAP) {
        put_spaced(&answers->text, meeting.point);
    }
    if (kind == BD_MEET_OVERLAP) {
        put_spaced(&answers->text, meeting.point2);
    }
    bd_put_char(&answers->text, '\n');
    return answers->text.failure ? FAIL_NO_MEMORY(error) : BD_OK;
}

static int print_text(const bd_output *text) {
    bd_output output;
    PROCEED(start_output(&output, "-"));
    bd_put_bytes(&output, text->text, text->size);
    return finish_output(&output);
}

int print_one_pair(const double numbers[8], bool lines, bool strict) {
    answers answers = {.lines = lines, .strict = strict};
    bd_segment a = {{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    bd_segment b = {{numbers[4], numbers[5]}, {numbers[6], numbers[7]}};
    bd_error error;
    int status = answer(&answers, a, b, &error) == BD_OK ? print_text(&answers.text)
                                                         : input_failed(NULL, &error);
    bd_output_discard(&answers.text);
    return status;
}

int print_pairs(const char *path, const bd_drawing_options *options, bool lines, bool strict) {
    answers answers = {.lines = lines, .strict = strict};
    bd_error error;
    int status = bd_read_segment_pairs_with(path, options, answer, &answers, &error) == BD_OK
                     ? print_text(&answers.text)
                     : input_failed(path, &error);
    bd_output_discard(&answers.text);
    return status;
}
