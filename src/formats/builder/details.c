/* Collecting the properties of features, and handing a drawing's details over. */
#include "formats/builder/details.h"

#include <stdlib.h>

#define NO_NAME SIZE_MAX

typedef struct attribute {
    uint32_t feature;
    bool is_revoked;
    size_t name, json, text; /* offsets, since the text moves as it grows; an id has NO_NAME */
} attribute;

/* The public part comes first, so that a pointer to it is one to the whole. */
typedef struct owned_details {
    bd_drawing_details shown;
    bd_property *properties;
    char *text;
} owned_details;

static size_t keep(details_builder *details, bd_span text) {
    size_t offset = details->text.size;
    bd_put_bytes(&details->text, text.text, text.size);
    bd_put_char(&details->text, '\0');
    return offset;
}

void bd_details_add(details_builder *details, uint32_t feature, bd_span name, bd_span json,
                    bd_span text) {
    attribute added = {.feature = feature, .name = name.text ? keep(details, name) : NO_NAME};
    added.json = details->text.size;
    if (text.text) {
        bd_put_json_string(&details->text, text.text, text.size);
    }
    (void)keep(details, text.text ? (bd_span){"", 0} : json);
    added.text = text.text ? keep(details, text) : added.json;
    bd_put_bytes(&details->attributes, (const char *)&added, sizeof added);
}

void bd_details_add_text(details_builder *details, uint32_t feature, const char *name,
                         bd_span text) {
    bd_details_add(details, feature, (bd_span){name, strlen(name)}, (bd_span){0}, text);
}

size_t bd_details_attribute_count(const details_builder *details) {
    return details->attributes.size / sizeof(attribute);
}

static attribute *attributes_of(const details_builder *details) {
    return (attribute *)(void *)details->attributes.text;
}

void bd_details_revoke(details_builder *details, size_t first, size_t end) {
    for (size_t i = first; i < end && i < bd_details_attribute_count(details); i++) {
        attributes_of(details)[i].is_revoked = true;
    }
}

static void list_properties(const details_builder *details, owned_details *made) {
    bd_property *next = made->properties;
    for (size_t i = 0; i < bd_details_attribute_count(details); i++) {
        attribute kept = attributes_of(details)[i];
        if (kept.is_revoked || kept.feature >= made->shown.feature_count) {
            continue;
        }
        bd_feature *feature = &made->shown.features[kept.feature];
        bd_property property = {"id", made->text + kept.json, made->text + kept.text};
        property.text = strcmp(property.json, "null") == 0 ? "" : property.text;
        if (kept.name == NO_NAME) {
            feature->id = property;
        } else {
            property.name = made->text + kept.name;
            feature->properties = feature->property_count++ == 0 ? next : feature->properties;
            *next++ = property;
        }
    }
}

static void *take(bd_output *array) {
    void *items = array->text;
    *array = (bd_output){0};
    return items;
}

bd_drawing_details *bd_details_finish(details_builder *details, size_t feature_count) {
    owned_details *made = calloc(1, sizeof *made);
    if (!made) {
        return NULL;
    }
    bd_drawing_details *shown = &made->shown;
    shown->features = calloc(feature_count + 1, sizeof *shown->features);
    made->properties = calloc(bd_details_attribute_count(details) + 1, sizeof *made->properties);
    if (!shown->features || !made->properties || details->segments.failure ||
        details->attributes.failure || details->text.failure || details->round_walls.failure) {
        bd_details_free(shown);
        return NULL;
    }
    shown->feature_count = feature_count;
    shown->round_wall_count = details->round_walls.size / sizeof(bd_round_wall);
    shown->round_walls = take(&details->round_walls);
    shown->segments = take(&details->segments);
    shown->page = details->page;
    made->text = take(&details->text);
    list_properties(details, made);
    return shown;
}

void bd_details_discard(details_builder *details) {
    bd_output_discard(&details->segments);
    bd_output_discard(&details->attributes);
    bd_output_discard(&details->text);
    bd_output_discard(&details->round_walls);
}

void bd_details_free(bd_drawing_details *details) {
    owned_details *whole = (owned_details *)details;
    if (whole) {
        free(details->segments);
        free(details->features);
        free(details->round_walls);
        free(whole->properties);
        free(whole->text);
        free(whole);
    }
}

const bd_property *bd_feature_property(const bd_feature *feature, const char *name) {
    for (size_t i = 0; feature && name && i < feature->property_count; i++) {
        if (strcmp(feature->properties[i].name, name) == 0) {
            return &feature->properties[i];
        }
    }
    return feature && name && feature->id.json && strcmp(name, "id") == 0 ? &feature->id : NULL;
}
