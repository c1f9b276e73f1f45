// The page in Chromium, played by mouse, keys and fingers.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {statSync} from 'node:fs';
import {test} from 'node:test';
import {fileURLToPath} from 'node:url';
import {BUILD, DESKTOP, PAGE, PHONE, SMALL, positions, useBrowser} from './browser.mjs';

const inTab = useBrowser();

function onDesktop(...link) {
    const paths = [new URL('desktop_link.py', import.meta.url), new URL('bidama', BUILD)];
    return JSON.parse(execFileSync('python3', [...paths.map((url) => fileURLToPath(url)), ...link]));
}

test('the page is under 1.5 MB', () => {
    assert.ok(statSync(PAGE).size < 1.5e6);
});

function listenToSpeaker() {
    window.loudest = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
        window.loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), window.loudest);
        start.call(this);
    };
}

test('a first visit opens on the start screen, and a later one on its game', () =>
    inTab(PHONE, '', async (tab) => {
        await tab.wait({panel: 'menu', awake: false});
        await tab.screenshot('phone-start');
        assert.equal((await tab.reload()).panel, 'menu');
        await tab.press('mode:chain');
        await tab.wait({mode: 'chain', panel: 'none'});
        assert.equal((await tab.reload()).panel, 'none');
    }));

test('a marble is shot by mouse, and is heard', () =>
    inTab(DESKTOP, '?seed=1', async (tab) => {
        await tab.wait({mode: 'marble', awake: false});
        await tab.screenshot('desktop-marble');
        await tab.page.mouse.move(300, 300);
        await tab.page.mouse.down();
        const [x, y] = (await tab.wait({phase: 'aim'})).balls[1];
        // The window's width spans half a turn.
        const width = DESKTOP.viewport.width;
        await tab.page.mouse.move(width / 2 + width * Math.atan2(x, y) / Math.PI, 300);
        await tab.page.mouse.up();
        await tab.wait({shots: 1, hits: 1});
        await tab.wait({phase: 'wait'});
        assert.ok(await tab.page.evaluate(() => window.loudest) > 0.001);
    }, listenToSpeaker));

test('one thumb aims, sets spin and breaks on a phone, and a reload keeps the game', () =>
    inTab(PHONE, '?mode=eight-ball&opponent=human&seed=3', async (tab) => {
        const start = await tab.wait({phase: 'aim', awake: false});
        await tab.swipe([await tab.spot('fine_aim', 0.3), await tab.spot('fine_aim', 0.5)]);
        await tab.press('spin', 0.5, 0.65);
        const aimed = await tab.wait((state) => state.top < 0 && state.preview_hash);
        assert.notEqual(aimed.direction, start.direction);
        await tab.screenshot('phone-break');
        await tab.press('shoot');
        const end = await tab.wait((state) => state.hash && state.phase !== 'shot');
        assert.equal(end.hash, aimed.preview_hash);
        assert.notDeepEqual(positions(end), positions(start));
        await tab.page.reload();
        const resumed = await tab.wait({mode: 'eight-ball'});
        assert.deepEqual(positions(resumed), positions(end));
        assert.equal(resumed.player, end.player);
    }));

test('one finger lays a ramp and wins a level of Drop, which a reload keeps', () =>
    inTab(PHONE, '?mode=drop', async (tab) => {
        await tab.press('levels');
        await tab.press('level:7');
        const before = await tab.wait({level: 7, awake: false});
        // The marble is 2 from the left side of a board that is 12 wide, in the middle of the screen.
        const [x, y] = before.balls[0].slice(3);
        const unit = (PHONE.viewport.width / 2 - x) / 4;
        await tab.swipe([[x - unit, y + 3.5 * unit], [x + 2 * unit, y + 5 * unit]]);
        await tab.wait({wall_count: before.wall_count + 1, awake: false});
        await tab.screenshot('phone-drop');
        await tab.press('shoot');
        await tab.wait({solved: true});
        await tab.reload();
        await tab.press('level:8');
        await tab.wait({level: 8});
    }));

test('a phone turns, pinches, and has every control within reach', () =>
    inTab({...PHONE, deviceScaleFactor: 1.5, locale: 'ja-JP'}, '?mode=ring', async (tab) => {
        for (const [width, height] of [[390, 844], [844, 390]]) {
            await tab.page.setViewportSize({width, height});
            const state = await tab.wait((now) => now.size[0] === 1.5 * width && !now.awake);
            assert.equal(state.language, 'ja');
            for (const [name, [x, y, across, down]] of Object.entries(state.controls)) {
                assert.ok(x >= 0 && y >= 0 && x + across <= width && y + down <= height, name);
                assert.ok(Math.min(across, down) >= 44, `${name} is too small for a thumb`);
            }
            await tab.screenshot(`phone-${width}-ja`);
        }
        const before = await tab.wait({phase: 'aim'});
        await tab.swipe([[380, 200], [320, 200]], [[440, 200], [500, 200]]);
        const zoomed = await tab.wait((state) => state.zoom > 1.5 * before.zoom);
        assert.equal(zoomed.direction, before.direction);
    }));

test('a link from the desktop ends on the same hash, and can be tried', () => {
    const made = onDesktop();
    return inTab(SMALL, `#${made.link}`, async (tab) => {
        const end = await tab.wait((state) => state.shown_hash || state.phase === 'aim');
        assert.equal(end.mode, 'nine-ball');
        assert.equal(end.hash, made.hash);
        if (end.phase === 'replay') {
            await tab.press('done');
        }
        await tab.wait({phase: 'aim', preview_hash: made.hash});
    });
});

test('a link from the page ends on the same hash on the desktop', () =>
    inTab(SMALL, '?mode=three-cushion&opponent=human', async (tab) => {
        await tab.press('shoot');
        const {hash} = await tab.wait((state) => state.hash);
        const link = await tab.copied(() => tab.page.keyboard.press('l'));
        assert.ok(link.startsWith(`${PAGE.href}#bidama2.`));
        assert.equal(onDesktop(link).hash, hash);
    }));

test('practice saves its table as a link, which opens in a running page', () =>
    inTab(SMALL, '?mode=practice', async (tab) => {
        const saved = await tab.wait({phase: 'aim'});
        const link = await tab.copied(() => tab.page.keyboard.press('Control+s'));
        await tab.page.goto(`${PAGE.href}?mode=marble`);
        await tab.wait({mode: 'marble'});
        await tab.page.goto(link);
        assert.deepEqual(positions(await tab.wait({mode: 'practice'})), positions(saved));
    }));

test('a damaged link gets a message and a normal game', () =>
    inTab(SMALL, '#bidama1.CW5pbmUtYmFsbAEA', async (tab) => {
        assert.match((await tab.wait({mode: 'marble'})).status, /link/i);
    }));

test('the computer takes its turn', () =>
    inTab(SMALL, '?mode=ring&opponent=hard&seed=1', async (tab) => {
        await tab.press('power', 0.1, 0.9);
        await tab.press('shoot');
        await tab.wait({player: 1});
        await tab.wait({player: 1, phase: 'shot'});
    }));

test('it rests, and draws the same after losing its graphics', () =>
    inTab(SMALL, '?mode=nine-ball', async (tab) => {
        const {frames} = await tab.wait({phase: 'aim', awake: false});
        const picture = await tab.screenshot();
        assert.equal((await tab.wait({})).frames, frames);
        await tab.page.evaluate(() => {
            const gl = document.querySelector('canvas').getContext('webgl2');
            window.loser = gl.getExtension('WEBGL_lose_context');
            window.loser.loseContext();
        });
        await tab.page.locator('#lost').waitFor();
        await tab.page.evaluate(() => window.loser.restoreContext());
        await tab.wait((state) => state.frames > frames && !state.awake);
        assert.ok(picture.equals(await tab.screenshot()));
    }));

test('without WebGL 2 it says so', () =>
    inTab(PHONE, '', async (tab) => {
        await tab.page.getByText('needs WebGL 2').waitFor();
        await tab.screenshot('phone-no-webgl');
    }, () => {
        HTMLCanvasElement.prototype.getContext = () => null;
    }));

test('with no storage and no clipboard it plays on, and shows the link', () =>
    inTab(SMALL, '?mode=ring', async (tab) => {
        await tab.wait({phase: 'aim'});
        await tab.page.keyboard.press('l');
        assert.match(await tab.page.locator('dialog[open] input').inputValue(), /#bidama2\./);
        await tab.wait((state) => /could not be copied/.test(state.status));
    }, () => {
        delete Navigator.prototype.clipboard;
        Object.defineProperty(window, 'localStorage', {get() {
            throw new Error('refused');
        }});
    }));
