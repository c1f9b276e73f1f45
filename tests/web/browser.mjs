// Drives the page as a person does. It waits on the game's state, and never on time.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {after, before} from 'node:test';
import {fileURLToPath} from 'node:url';
import {chromium} from 'playwright-core';

export const BUILD = new URL('../../build/', import.meta.url);
export const PAGE = new URL('web/index.html', BUILD);
export const DESKTOP = {viewport: {width: 960, height: 600}};
export const PHONE = {viewport: {width: 390, height: 844}, hasTouch: true, isMobile: true};
export const SMALL = {viewport: {width: 560, height: 420}};
const PATIENCE = 1000 * (process.env.PATIENCE || 180); // only a failure waits this long

export const positions = (state) => state.balls.map((ball) => ball.slice(0, 3));

function launch() {
    const executablePath = process.env.CHROMIUM ||
        execFileSync('sh', ['-c', 'command -v chromium || command -v chromium-browser'])
            .toString().trim();
    const args = ['--enable-unsafe-swiftshader', '--disable-quic', '--disable-background-networking'];
    return chromium.launch({executablePath, args});
}

export class Tab {
    // `prepare` runs in the page before the game does.
    static async open(browser, device, address = '', prepare = null) {
        const context = await browser.newContext({
            locale: 'en-US', permissions: ['clipboard-read', 'clipboard-write'], ...device,
        });
        context.setDefaultTimeout(PATIENCE);
        return Tab.openIn(context, Boolean(device.hasTouch), [], address, prepare);
    }

    // A second tab, which shares this one's storage.
    another(address) {
        return Tab.openIn(this.context, this.touches, this.problems, address, null);
    }

    static async openIn(context, touches, problems, address, prepare) {
        const page = await context.newPage();
        const devtools = await context.newCDPSession(page);
        const tab = Object.assign(new Tab(), {context, page, devtools, touches, problems});
        tab.page.on('pageerror', (error) => tab.problems.push(String(error)));
        tab.page.on('console', (message) => {
            if (message.type() === 'error' || /INVALID_/.test(message.text())) {
                tab.problems.push(message.text().slice(0, 300));
            }
        });
        tab.page.on('request', (request) => {
            if (!request.url().startsWith(PAGE.href) && !request.url().startsWith('data:')) {
                tab.problems.push(`a request for ${request.url()}`);
            }
        });
        if (prepare) {
            await tab.page.addInitScript(prepare);
        }
        await tab.page.goto(PAGE.href + address);
        return tab;
    }

    async close() {
        await this.context.close();
        assert.deepEqual(this.problems, []);
    }

    // The first state that has the given fields, or passes the given test.
    async wait(wanted) {
        const holds = typeof wanted === 'function' ? wanted :
            (state) => Object.entries(wanted).every(([name, value]) => state[name] === value);
        const giveUp = Date.now() + PATIENCE;
        for (;;) {
            const state = await this.page.evaluate(() => window.bidama && window.bidama.describe());
            if (state && state.frames > 0 && holds(state)) {
                return state;
            }
            assert.deepEqual(this.problems, []);
            assert.ok(Date.now() < giveUp, `gave up waiting in ${JSON.stringify(state)}`);
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
    }

    // A point in a control, once that can be used.
    async spot(control, across = 0.5, down = 0.5) {
        const {controls} = await this.wait((state) => control in state.controls);
        const [x, y, width, height] = controls[control];
        return [x + across * width, y + down * height];
    }

    async press(control, across, down) {
        const [x, y] = await this.spot(control, across, down);
        await (this.touches ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }

    // Presses a key once nothing on the screen is too new to be pressed.
    async key(name) {
        await this.wait({guarded: false});
        await this.page.keyboard.press(name);
    }

    // Two taps with just `frames` between them, however slow the machine is.
    async tapTwice(control, frames = 1) {
        await this.page.evaluate(async ([[clientX, clientY], between]) => {
            const canvas = document.querySelector('canvas');
            canvas.setPointerCapture = () => {};
            for (const wait of [between, 0]) {
                for (const type of ['pointerdown', 'pointerup']) {
                    canvas.dispatchEvent(new PointerEvent(type, {pointerType: 'touch', clientX, clientY}));
                }
                for (let frame = 0; frame < wait; frame++) {
                    await new Promise(requestAnimationFrame);
                }
            }
        }, [await this.spot(control), frames]);
    }

    async reload() {
        await this.page.reload();
        return this.wait({});
    }

    // Each path is one finger's start and end.
    async swipe(...paths) {
        const send = (type, share) => this.devtools.send('Input.dispatchTouchEvent', {
            type,
            touchPoints: type === 'touchEnd' ? [] : paths.map(([from, to], id) => ({
                id, x: from[0] + (to[0] - from[0]) * share, y: from[1] + (to[1] - from[1]) * share,
            })),
        });
        await send('touchStart', 0);
        await send('touchMove', 0.5);
        await send('touchMove', 1);
        await send('touchEnd');
    }

    // Waits for the link that `act` copies.
    async copied(act) {
        await this.page.evaluate(() => navigator.clipboard.writeText(''));
        await act();
        for (let tries = 0; tries < 1000; tries++) {
            const text = await this.page.evaluate(() => navigator.clipboard.readText());
            if (text) {
                return text;
            }
        }
        assert.fail('nothing was copied');
    }

    screenshot(name) {
        return this.page.screenshot({
            path: name && fileURLToPath(new URL(`web/screenshots/${name}.png`, BUILD)),
        });
    }
}

// Starts a browser for a file of tests. Returns a function that runs one test in a fresh tab, and
// also fails it on a console error or a network request.
export function useBrowser() {
    let browser;
    before(async () => {
        browser = await launch();
    });
    after(() => browser.close());
    return async (device, address, body, prepare) => {
        const tab = await Tab.open(browser, device, address, prepare);
        try {
            await body(tab);
        } finally {
            await tab.close();
        }
    };
}
