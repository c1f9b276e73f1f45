/* Users' text, written so that it stays text. Bytes that are not UTF-8 become U+FFFD. */
#ifndef TEXTIO_ESCAPE_H
#define TEXTIO_ESCAPE_H

#include "textio/output.h"

/* With its quotes. */
void bd_put_json_string(bd_output *output, const char *text, size_t size);

/* For an element's content or a quoted attribute. */
void bd_put_xml_text(bd_output *output, const char *text);

/* One field. An apostrophe goes before text that a spreadsheet would take for a formula. */
void bd_put_csv_text(bd_output *output, const char *text);

/* A short excerpt for a message, without the controls that a terminal would obey. Use it in place:
 * printf("%s", bd_excerpt_of(text, size).text). */
typedef struct bd_excerpt {
    char text[72];
} bd_excerpt;

bd_excerpt bd_excerpt_of(const char *text, size_t size);
#define EXCERPT(string) bd_excerpt_of(string, strlen(string)).text

bool bd_is_utf8(const char *text, size_t size);

#endif
