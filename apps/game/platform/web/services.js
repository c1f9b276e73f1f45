// Storage, the clipboard and sound, as the browser offers them.
/* exported services */
const SLOTS = ['bidama.settings', 'bidama.progress'];
let speaker = null;

// A browser lets sound start only from a gesture.
function wakeSpeaker() {
    if (!speaker && window.AudioContext) {
        speaker = new AudioContext().createDynamicsCompressor(); // sounds overlap, and would clip
        speaker.threshold.value = -3;
        speaker.knee.value = 3;
        speaker.connect(speaker.context.destination);
    }
    if (speaker && speaker.context.state !== 'running') {
        speaker.context.resume().catch(() => {});
    }
}

function showLink(url) {
    const dialog = document.getElementById('sharing');
    const field = dialog.querySelector('input');
    field.value = url;
    dialog.showModal();
    field.select();
}

const services = {
    // Storage throws where the user has turned it off, and when it is full.
    load(slot) {
        try {
            return localStorage.getItem(SLOTS[slot]);
        } catch (error) {
            return null;
        }
    },

    store(slot, text) {
        try {
            localStorage.setItem(SLOTS[slot], text);
            return true;
        } catch (error) {
            return false;
        }
    },

    share(fragment) {
        const url = `${location.href.split(/[?#]/)[0]}#${fragment}`;
        if (!navigator.clipboard) {
            showLink(url);
            return;
        }
        navigator.clipboard.writeText(url).catch(() => showLink(url));
        if (navigator.share && matchMedia('(pointer: coarse)').matches) {
            navigator.share({url}).catch(() => {}); // it also fails when it is dismissed
        }
    },

    // `samples` are pairs of left and right.
    play(samples, rate) {
        if (!speaker || speaker.context.state !== 'running') {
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

for (const name of ['pointerdown', 'pointerup', 'keydown']) {
    window.addEventListener(name, () => {
        if (!navigator.userActivation || navigator.userActivation.hasBeenActive) {
            wakeSpeaker();
        }
    }, {capture: true});
}
