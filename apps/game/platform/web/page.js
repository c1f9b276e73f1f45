// Starts the game in the canvas, and draws a frame only when the game wants one.
/* global loadGame, listenForInput, services, element */
const canvas = /** @type {HTMLCanvasElement} */ (element('table'));

/**
 * Shows one of the page's notices over the game, or none.
 * @param {?string} id
 */
function showNotice(id, detail = '') {
    for (const notice of document.querySelectorAll('.notice')) {
        notice.toggleAttribute('hidden', notice.id !== id);
    }
    element('detail').textContent = detail;
}

/**
 * Calls into the game with copies of texts, where null stays NULL.
 * @template T
 * @param {Game} game @param {(?string)[]} texts @param {(...pointers: number[]) => T} call
 */
function withTexts(game, texts, call) {
    const pointers = texts.map((text) => (text ? game.allocateUTF8(text) : 0));
    const result = call(...pointers);
    pointers.forEach((pointer) => game._free(pointer));
    return result;
}

// What the address asks for is done once, so that a reload resumes the game and does not restart it.
function forgetRequest() {
    const url = new URL(location.href);
    url.hash = '';
    ['mode', 'seed', 'opponent'].forEach((name) => url.searchParams.delete(name));
    try {
        history.replaceState(null, '', url);
    } catch (error) {
        // A sandboxed frame may not change its address.
    }
}

/** @param {Game} game */
function startGame(game) {
    const query = new URLSearchParams(location.search);
    /** @param {string} name @param {string[]} allowed */
    const choice = (name, allowed) => allowed.find((word) => word === query.get(name)) || null;
    const texts = [
        query.get('mode'), location.hash.length > 1 ? location.hash : null,
        choice('lang', ['en', 'ja']) || navigator.language, // a choice in the menu beats both
        choice('opponent', ['human', 'easy', 'medium', 'hard']),
        query.get('seed'), String(Date.now()),
    ];
    const touch = matchMedia('(pointer: coarse)').matches;
    forgetRequest();
    return withTexts(game, texts, (...pointers) => game._web_start(touch, ...pointers));
}

/**
 * Returns a function that asks for a frame.
 * @param {Game} game @param {{awake: boolean, frames: number}} state
 */
function runFrames(game, state) {
    let size = '';
    const fitCanvas = () => {
        const density = window.devicePixelRatio;
        const width = Math.max(1, Math.round(canvas.clientWidth * density));
        const height = Math.max(1, Math.round(canvas.clientHeight * density));
        if (size !== `${width} ${height} ${density}`) {
            size = `${width} ${height} ${density}`;
            Object.assign(canvas, {width, height});
            game._web_resize(width, height, density);
        }
    };
    const wake = () => {
        if (!state.awake) {
            state.awake = true;
            requestAnimationFrame(() => {
                fitCanvas();
                game._web_frame();
                state.frames++;
                state.awake = false;
                if (game._web_needs_frame()) {
                    wake();
                }
            });
        }
    };
    const watchDensity = () => {
        matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`)
            .addEventListener('change', watchDensity, {once: true});
        wake();
    };
    fitCanvas();
    watchDensity();
    new ResizeObserver(wake).observe(canvas);
    return wake;
}

/** @param {Game} game @param {() => void} wake */
function keepGraphics(game, wake) {
    const start = () => {
        const started = game._web_start_graphics();
        showNotice(started ? null : 'failed', started ? '' : game.UTF8ToString(game._web_error()));
        wake();
    };
    canvas.addEventListener('webglcontextlost', (event) => {
        event.preventDefault(); // or the browser never restores it
        game._web_lose_graphics();
        showNotice('lost');
    });
    canvas.addEventListener('webglcontextrestored', start);
    start();
}

/** @param {Game} game @param {() => void} wake */
function listenForLinks(game, wake) {
    /** @param {string} link */
    const open = (link) => {
        withTexts(game, [link], game._web_open_link);
        wake();
    };
    window.addEventListener('hashchange', () => {
        if (location.hash.length > 1) {
            open(location.hash);
            forgetRequest();
        }
    });
    document.addEventListener('paste', (event) => {
        const text = event.clipboardData && event.clipboardData.getData('text');
        if (text) {
            open(text);
        }
    });
    services.onCopied = (copied) => {
        game._web_link_copied(copied);
        wake();
    };
}

/**
 * A hidden page may never run again, and other tabs may play on behind its back.
 * @param {Game} game @param {() => void} wake
 */
function followVisibility(game, wake) {
    /** @param {boolean} visible */
    const setVisible = (visible) => {
        game._web_set_visible(visible);
        if (game._web_needs_frame()) {
            wake();
        }
    };
    document.addEventListener('visibilitychange', () => setVisible(!document.hidden));
    window.addEventListener('focus', () => setVisible(true));
    window.addEventListener('pagehide', () => setVisible(false));
}

/** @param {Game} game */
function run(game) {
    if (!game._web_open_canvas()) {
        showNotice('no-webgl');
        return;
    }
    if (!startGame(game)) {
        showNotice('failed', game.UTF8ToString(game._web_error()));
        return;
    }
    const state = {awake: false, frames: 0};
    const wake = runFrames(game, state);
    keepGraphics(game, wake);
    listenForLinks(game, wake);
    followVisibility(game, wake);
    listenForInput(canvas, (...fields) => {
        const used = game._web_input(...fields);
        if (game._web_needs_frame()) {
            wake();
        }
        return used;
    });
    window.bidama = { // for tests
        describe: () => ({...JSON.parse(game.UTF8ToString(game._web_describe())), ...state}),
    };
}

if (window.WebAssembly) {
    loadGame({services}).then(run).catch((error) => showNotice('failed', String(error)));
} else {
    showNotice('failed', 'WebAssembly');
}
