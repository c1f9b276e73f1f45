/* Reads a scene and prints it again, as a C program that links libbidama-io would. */
#include <bidama/io.h>

int main(void) {
    bd_document document = bd_document_defaults();
    bool copied = bd_document_load("-", &document, NULL) == BD_OK &&
                  bd_document_save(&document, "-", NULL) == BD_OK;
    bd_document_free(&document);
    return copied ? 0 : 1;
}
