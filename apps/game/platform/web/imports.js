// What web.c calls in the page.
/* global mergeInto, LibraryManager, Module, UTF8ToString, HEAPF32 */
mergeInto(LibraryManager.library, {
    page_store: function (context, slot, text) {
        return Module.services.store(slot, UTF8ToString(text));
    },
    page_share: function (context, fragment) {
        Module.services.share(UTF8ToString(fragment));
        return true; // the page shows the link if it cannot copy it
    },
    page_set_title: function (context, title) {
        document.title = UTF8ToString(title);
    },
    page_play: function (samples, frames, rate) {
        Module.services.play(HEAPF32.subarray(samples / 4, samples / 4 + 2 * frames), rate);
    },
});
