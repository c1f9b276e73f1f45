// Storage, the clipboard, sound and the screen reader, as the browser offers them.
/* exported services */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {?DynamicsCompressorNode} */
let speaker = null;

// A browser lets sound start only from a gesture, and browsers differ in which count as one.
function wakeSpeaker() {
    if (!speaker && window.AudioContext) {
        speaker = new AudioContext().createDynamicsCompressor(); // sounds overlap, and would clip
        speaker.threshold.value = -3;
        speaker.knee.value = 3;
        speaker.connect(speaker.context.destination);
        speaker.context.addEventListener('statechange', () => {
            element('sound').hidden = element('sound').hidden || isAudible();
        });
    }
    if (speaker && !isAudible()) {
        /** @type {AudioContext} */ (speaker.context).resume().catch(() => {});
    }
}

const isAudible = () => speaker !== null && speaker.context.state === 'running';

/** @param {string} url */
function showLink(url) {
    const field = /** @type {HTMLInputElement} */ (element('link'));
    field.value = url;
    /** @type {HTMLDialogElement} */ (element('sharing')).showModal();
    field.select();
}

/**
 * One text belongs to this tab alone: STORE_WINDOW of session/host.h.
 * @param {string} name
 */
const storageFor = (name) => (name === 'window' ? sessionStorage : localStorage);

const services = {
    /** @type {(copied: boolean) => void} */
    onCopied: () => {},

    /**
     * Storage throws where the user has turned it off, and when it is full.
     * @param {string} name
     */
    load(name) {
        try {
            return storageFor(name).getItem(`bidama.${name}`);
        } catch (error) {
            return null;
        }
    },

    /** @param {string} name @param {string} text */
    store(name, text) {
        try {
            storageFor(name).setItem(`bidama.${name}`, text);
            return true;
        } catch (error) {
            return false;
        }
    },

    /** @param {string} fragment */
    share(fragment) {
        const url = `${location.href.split(/[?#]/)[0]}#${fragment}`;
        const copying = navigator.clipboard ? navigator.clipboard.writeText(url) : Promise.reject();
        copying.then(() => services.onCopied(true), () => {
            services.onCopied(false);
            showLink(url);
        });
        if (navigator.share && matchMedia('(pointer: coarse)').matches) {
            navigator.share({url}).catch(() => {}); // it also fails when it is dismissed
        }
    },

    /** @param {string} title @param {string} language */
    setTitle(title, language) {
        document.title = title;
        document.documentElement.lang = language;
        element('table').setAttribute('aria-label', title);
    },

    /** @param {string} status */
    announce(status) {
        element('status').textContent = status;
    },

    /** @param {Float32Array} samples pairs of left and right @param {number} rate */
    play(samples, rate) {
        if (!speaker || !isAudible()) {
            // iOS takes a tap as leave to make sound, but not a drag, and a marble is only dragged.
            // Before any gesture there is no speaker, and the first press will do by itself.
            element('sound').hidden = !speaker;
            return;
        }
        const source = speaker.context.createBufferSource();
        const buffer = speaker.context.createBuffer(2, samples.length / 2, rate);
        for (const side of [0, 1]) {
            const channel = buffer.getChannelData(side);
            for (let i = 0; i < channel.length; i++) {
                channel[i] = samples[2 * i + side];
            }
        }
        source.buffer = buffer;
        source.connect(speaker);
        source.start();
    },
};

for (const name of ['mousedown', 'touchend', 'click', 'keydown']) {
    window.addEventListener(name, wakeSpeaker, {capture: true});
}
element('sound').addEventListener('click', () => {
    element('sound').hidden = true;
});
