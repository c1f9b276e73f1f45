/* Syntax errors in plain words. */
#ifndef BD_FORMATS_JSON_SYNTAX_ERRORS_H
#define BD_FORMATS_JSON_SYNTAX_ERRORS_H

/* `complaint` is yajl's message, `first` the first byte of what it stumbled on, and `separator` the
 * comma or colon before that, if any. */
const char *bd_explain_syntax(const char *complaint, char first, char separator);

#endif
