/* Connects a source of bytes to RapidJSON's Unicode streams, which tell the encoding and convert
 * it. They are header-only, so libbidama-io links nothing for them. */
#include "textio/unicode.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

#include <rapidjson/encodedstream.h>

// NOLINTBEGIN(misc-non-private-member-variables-in-classes): no other file sees these.

/* The source, as a RapidJSON byte stream. */
struct bd_byte_stream {
    using Ch = char;
    bd_byte_source *source;
    void *context;
    ptrdiff_t last_read = 1;
    size_t at = 0, size = 0;
    size_t missing = 0; /* how many bytes were taken beyond the end */
    char buffer[1024] = "    ";

    void fill(size_t wanted) {
        for (at = size = 0; size < wanted && last_read > 0;) {
            last_read = source(context, buffer + size, sizeof buffer - size);
            size += last_read > 0 ? static_cast<size_t>(last_read) : 0;
        }
    }
    const char *Peek4() {
        fill(4);
        return buffer;
    }
    char Take() {
        return at < size ? buffer[at++] : take_after_fill();
    }
    [[gnu::noinline]] char take_after_fill() {
        if (last_read > 0) {
            fill(1);
        }
        missing += at == size ? 1 : 0;
        return at < size ? buffer[at++] : '\0';
    }
};

struct bd_decoder {
    bd_byte_stream bytes;
    rapidjson::AutoUTFInputStream<unsigned, bd_byte_stream> units{bytes};
};

/* One character. A second code unit is only looked at, so that half a pair cannot swallow it. */
struct character_stream {
    using Ch = unsigned;
    bd_decoder *decoder;
    char *text;
    int taken = 0;

    rapidjson::UTFType GetType() const {
        return decoder->units.GetType();
    }
    unsigned Take() {
        return taken++ > 0 ? decoder->units.Peek() : decoder->units.Take();
    }
    void Put(char byte) {
        *text++ = byte;
    }
};

// NOLINTEND(misc-non-private-member-variables-in-classes)

bd_decoder *bd_decoder_create(bd_byte_source *source, void *context) {
    void *memory = malloc(sizeof(bd_decoder));
    bd_decoder *decoder = memory ? new (memory) bd_decoder{{source, context}} : nullptr;
    if (decoder && decoder->units.GetType() == rapidjson::kUTF8) {
        decoder->bytes.at = decoder->units.HasBOM() ? 3 : 0; /* it has read ahead */
    }
    return decoder;
}

bool bd_decoder_converts(const bd_decoder *decoder) {
    return decoder->units.GetType() != rapidjson::kUTF8;
}

static ptrdiff_t pass_through(bd_byte_stream *bytes, char *text, size_t room) {
    size_t size = std::min(room, bytes->size - bytes->at);
    memcpy(text, bytes->buffer + bytes->at, size);
    bytes->at += size;
    return size > 0               ? static_cast<ptrdiff_t>(size)
           : bytes->last_read > 0 ? bytes->source(bytes->context, text, room)
                                  : bytes->last_read;
}

ptrdiff_t bd_decode(bd_decoder *decoder, char *text, size_t room) {
    using transcoder = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>;
    bd_byte_stream *bytes = &decoder->bytes;
    if (!bd_decoder_converts(decoder)) {
        return pass_through(bytes, text, room);
    }
    size_t unit_size = decoder->units.GetType() >= rapidjson::kUTF32LE ? 4 : 2;
    char *end = text;
    /* With text in hand, do not wait for a pipe. */
    while (end + 4 <= text + room && bytes->missing < unit_size &&
           (end == text || bytes->at < bytes->size)) {
        character_stream character{decoder, end};
        bool valid = bytes->missing == 0 && transcoder::Transcode(character, character);
        if (valid ? character.taken == 2 : character.taken == 0) {
            decoder->units.Take();
        }
        end = valid ? character.text : std::copy_n(BD_REPLACEMENT, 3, end);
    }
    return bytes->last_read < 0 ? -1 : end - text;
}

size_t bd_character_size(const char *text, size_t size) {
    if ((*text & 0x80) == 0) {
        return 1;
    }
    char padded[5] = "";
    memcpy(padded, text, std::min<size_t>(size, 4));
    rapidjson::StringStream bytes(padded);
    unsigned code_point = 0;
    return rapidjson::UTF8<>::Decode(bytes, &code_point) ? bytes.Tell() : 0;
}
