// Turns the browser's events into the input_event of input/event.h, whose numbers these are.
/* exported listenForInput */
const INPUT = {press: 0, move: 1, release: 2, cancel: 3, wheel: 4, keyDown: 5, keyUp: 6};
const FIRST_FINGER = 2;
/** @type {Record<string, number>} */
const KEYS = {
    Backspace: 8, Tab: 9, Enter: 13, Escape: 27, Delete: 127,
    ArrowLeft: 256, ArrowRight: 257, ArrowUp: 258, ArrowDown: 259,
    PageUp: 260, PageDown: 261, Home: 262, End: 263, F1: 264,
};

/**
 * @typedef {{pointer?: number, x?: number, y?: number, amount?: number, key?: number}} Details
 * @typedef {{repeat?: boolean, shiftKey?: boolean, ctrlKey?: boolean, metaKey?: boolean}} Modifiers
 * @typedef {(type: number, event: Event & Modifiers, details: Details) => boolean} Send
 */

/**
 * On a layout with no Latin letters, a key counts as the letter of its place.
 * @param {KeyboardEvent} event
 */
function keyOf(event) {
    if (/^[ -~]$/.test(event.key)) {
        return event.key.toLowerCase().charCodeAt(0);
    }
    const letter = /^Key([A-Z])$/.exec(event.code);
    return KEYS[event.key] || (letter ? letter[1].toLowerCase().charCodeAt(0) : 0);
}

/** @param {HTMLCanvasElement} canvas @param {Send} send */
function listenToPointers(canvas, send) {
    /** @type {(?number)[]} */
    const fingers = []; // the pointerId of each finger that is down
    let buttons = 0;

    /** @param {number} type @param {number} pointer @param {PointerEvent} event */
    const sendAt = (type, pointer, event) => {
        const box = canvas.getBoundingClientRect();
        send(type, event, {pointer, x: event.clientX - box.left, y: event.clientY - box.top});
    };
    /**
     * A second button of a mouse comes as a move, so compare which are down.
     * @param {PointerEvent} event
     */
    const followMouse = (event) => {
        sendAt(INPUT.move, 0, event);
        const down = event.type === 'pointermove' && !buttons ? 0 : event.buttons & 3;
        for (const pointer of [0, 1]) {
            if ((buttons ^ down) & (1 << pointer)) {
                sendAt(down & (1 << pointer) ? INPUT.press : INPUT.release, pointer, event);
            }
        }
        buttons = down;
    };
    /** @param {PointerEvent} event @param {number} type */
    const followFinger = (event, type) => {
        let finger = fingers.indexOf(event.pointerId);
        if (type === INPUT.press && finger < 0) {
            finger = [...fingers, null].indexOf(null);
        }
        if (finger >= 0) {
            fingers[finger] = type === INPUT.release ? null : event.pointerId;
            sendAt(type, FIRST_FINGER + finger, event);
        }
    };
    /** @param {Event} event */
    const cancel = (event) => {
        fingers.length = 0;
        buttons = 0;
        send(INPUT.cancel, event, {});
    };

    /** @type {['pointerdown' | 'pointermove' | 'pointerup', number][]} */
    const types = [
        ['pointerdown', INPUT.press], ['pointermove', INPUT.move], ['pointerup', INPUT.release],
    ];
    for (const [name, type] of types) {
        canvas.addEventListener(name, (event) => {
            if (type === INPUT.press) {
                canvas.setPointerCapture(event.pointerId);
            }
            if (event.pointerType === 'mouse') {
                followMouse(event);
            } else {
                followFinger(event, type);
            }
        });
    }
    canvas.addEventListener('pointercancel', cancel);
    window.addEventListener('blur', cancel);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('wheel', (event) => {
        const perNotch = [100, 3, 1][event.deltaMode]; // pixels, lines or pages
        // Shift turns the wheel sideways in some browsers.
        const amount = -(event.deltaY || (event.shiftKey ? event.deltaX : 0)) / perNotch;
        send(INPUT.wheel, event, {amount, x: event.offsetX, y: event.offsetY});
        event.preventDefault();
    }, {passive: false});
}

/** @param {Send} send */
function listenToKeys(send) {
    /** @type {['keydown' | 'keyup', number][]} */
    const types = [['keydown', INPUT.keyDown], ['keyup', INPUT.keyUp]];
    for (const [name, type] of types) {
        window.addEventListener(name, (event) => {
            const key = keyOf(event);
            const pastes = (event.ctrlKey || event.metaKey) && key === 'v'.charCodeAt(0);
            const forPage = event.altKey || pastes || document.querySelector('dialog[open]');
            if (key && !(forPage && type === INPUT.keyDown) && send(type, event, {key})) {
                event.preventDefault();
            }
        });
    }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(...fields: InputFields) => boolean} deliver says whether the game used the event
 */
function listenForInput(canvas, deliver) {
    /** @type {Send} */
    const send = (type, event, {pointer = 0, x = 0, y = 0, amount = 0, key = 0}) =>
        deliver(type, pointer, x, y, amount, key, Boolean(event.repeat), Boolean(event.shiftKey),
            Boolean(event.ctrlKey || event.metaKey));
    listenToPointers(canvas, send);
    listenToKeys(send);
}
