// What web.c calls in the page. Emscripten takes this in as a library.
/* global mergeInto, LibraryManager, Module, UTF8ToString, allocateUTF8, HEAPF32 */
mergeInto(LibraryManager.library, {
    page_today: function () {
        const date = new Date();
        return date.getFullYear() * 10000 + (date.getMonth() + 1) * 100 + date.getDate();
    },
    page_store: function (context, name, text) {
        return Module.services.store(UTF8ToString(name), UTF8ToString(text));
    },
    page_load: function (context, name) {
        const text = Module.services.load(UTF8ToString(name));
        return text === null ? 0 : allocateUTF8(text);
    },
    page_share: function (context, fragment) {
        Module.services.share(UTF8ToString(fragment));
    },
    page_set_title: function (context, title, language) {
        Module.services.setTitle(UTF8ToString(title), UTF8ToString(language));
    },
    page_announce: function (context, status) {
        Module.services.announce(UTF8ToString(status));
    },
    page_play: function (samples, frames, rate) {
        Module.services.play(HEAPF32.subarray(samples / 4, samples / 4 + 2 * frames), rate);
    },
});
