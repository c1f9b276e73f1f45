// On the page too, nothing is lost, nothing is fired by accident, and what is said is true.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';
import {PAGE, SMALL, positions, useBrowser} from './browser.mjs';

const inTab = useBrowser();
const NARROW = {viewport: {width: 360, height: 600}, hasTouch: true, isMobile: true};
const NINE_BALL = '?mode=nine-ball&opponent=human&seed=4';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

// The text under a heading of release 1's fixture, and what release 1 found in it.
function fromRelease1(heading) {
    const lines = fixture('games-1.txt').split('\n');
    const at = lines.indexOf(`# ${heading}`);
    return {text: lines[at + 1].split(' ')[1], found: lines[at + 2]};
}

async function shootAndSkip(tab) {
    const {shots} = await tab.wait({phase: 'aim'});
    await tab.press('shoot');
    await tab.wait((state) => state.hash && state.shots > shots);
    await tab.key('End');
    return tab.wait((state) => state.phase !== 'shot');
}

const pick = (state, ...names) => [positions(state), ...names.map((name) => state[name])];

test('a reload keeps an unplayed game, the stroke, a push out, a foul, Undo and Replay', () =>
    inTab(SMALL, NINE_BALL, async (tab) => {
        const racked = await tab.wait({phase: 'aim'});
        assert.deepEqual(pick(await tab.reload(), 'mode'), pick(racked, 'mode'));
        await shootAndSkip(tab);
        for (const key of ['o', 'd', 'w', 'e', 'ArrowLeft', 'ArrowUp']) {
            await tab.key(key);
        }
        const kept = ['direction', 'cue_speed', 'side', 'top', 'elevation', 'status', 'computer'];
        const armed = await tab.wait((state) => state.push_out && state.elevation >= 5);
        assert.deepEqual(pick(await tab.reload(), 'push_out', ...kept), pick(armed, 'push_out', ...kept));
        await tab.key('o');
        await tab.press('power', 0.5, 0.99);
        const foul = await shootAndSkip(tab);
        assert.match(foul.status, /Foul.*Ball in hand/);
        const again = await tab.reload();
        assert.deepEqual(pick(again, ...kept), pick(foul, ...kept));
        assert.ok('undo' in again.controls && 'replay' in again.controls);
        await tab.key('p');
        await tab.key('r');
        assert.match((await tab.wait({phase: 'replay'})).status, /Foul/);
        assert.match(await tab.page.getByRole('status').first().textContent(), /Foul/);
    }));

test('a link is a visit, a damaged one is none, and neither touches the game', () =>
    inTab(SMALL, NINE_BALL, async (tab) => {
        const own = await shootAndSkip(tab);
        const {text} = fromRelease1('eight-ball: the break');
        await tab.page.goto('about:blank');
        await tab.page.goto(`${PAGE.href}#${text}%0A%0A--%20%0AAnn`);
        await tab.press('done');
        const visited = await shootAndSkip(tab);
        assert.equal(visited.visit, true);
        assert.equal((await tab.reload()).mode, 'eight-ball');
        await tab.press('home');
        assert.deepEqual(pick(await tab.wait({visit: false}), 'opponent'), pick(own, 'opponent'));
        const other = await tab.another(`#${text.slice(0, 99)}`);
        assert.deepEqual(positions(await other.wait((state) => /damaged/.test(state.status))), positions(own));
    }));

test('a second tab overwrites neither the game nor the settings of the first', () =>
    inTab(SMALL, NINE_BALL, async (tab) => {
        const own = await shootAndSkip(tab);
        await tab.key('v');
        const other = await tab.another('?mode=ring&opponent=human');
        await shootAndSkip(other);
        await other.key('p');
        await tab.page.bringToFront();
        assert.deepEqual(pick(await tab.reload(), 'mode'), pick(own, 'mode'));
        const settings = await tab.page.evaluate(() => localStorage['bidama.settings']);
        assert.match(settings, /\npreview = contact[^]*view = overhead/);
    }));

test('double taps fire nothing and wipe nothing, and a new game can be undone', () =>
    inTab(NARROW, NINE_BALL, async (tab) => {
        await tab.press('shoot');
        await tab.wait((state) => state.hash);
        await tab.tapTwice('done', 2);
        const played = await tab.wait({phase: 'aim', guarded: false});
        assert.equal(played.shots, 1);
        await tab.tapTwice('menu');
        await tab.wait({panel: 'menu'});
        await tab.key('Enter');
        assert.deepEqual(positions(await tab.wait({panel: 'none'})), positions(played));
        await tab.key('n');
        await tab.wait({shots: 0});
        await tab.press('undo');
        assert.deepEqual(positions(await tab.wait({shots: 1})), positions(played));
    }));

test('a pinch with Add or Remove only zooms, and Share copies the table that is shown', () =>
    inTab(NARROW, '?mode=practice', async (tab) => {
        await shootAndSkip(tab);
        for (const tool of ['add', 'remove']) {
            await tab.press(`tool:${tool}`);
            const before = await tab.wait({tool, awake: false});
            const [x, y] = before.balls[1].slice(3);
            await tab.swipe([[x, y], [x, y]], [[x - 30, y], [x - 36, y]]);
            const after = await tab.wait((state) => state.zoom > before.zoom);
            assert.deepEqual(positions(after), positions(before));
        }
        await tab.press('clear');
        const link = await tab.copied(() => tab.press('share'));
        await (await tab.another(link.slice(PAGE.href.length))).wait({visit: true, ball_count: 1});
    }));

test('a hit on the screen outlasts a replay and a reload, and the marble has a Hint', () =>
    inTab(NARROW, '?mode=chain&seed=5', async (tab) => {
        await tab.press('hint');
        const [x, y] = (await tab.wait((state) => /dashed/.test(state.status) && !state.guarded)).balls[1];
        await tab.swipe([[180, 400], [180 + 360 * Math.atan2(x, y) / Math.PI, 400]]);
        const {best} = await tab.wait((state) => state.best > 0);
        await tab.key('r');
        const again = await tab.reload();
        assert.ok(again.best >= best && again.hits === 1);
    }));

test('the menu’s language beats the address, and names the page', () =>
    inTab({viewport: {width: 800, height: 600}}, '?mode=ring&lang=en', async (tab) => {
        await tab.key('F1');
        assert.doesNotMatch((await tab.wait({panel: 'help'})).help, /quit/i);
        await tab.key('m');
        await tab.press('settings');
        await tab.press('set:日本語');
        await tab.wait({language: 'ja'});
        assert.equal((await tab.reload()).language, 'ja');
        assert.equal(await tab.page.title(), 'bidama - 円出し');
        assert.equal(await tab.page.locator('html').getAttribute('lang'), 'ja');
    }));

test('where a drag may not start sound, a button offers it', () =>
    inTab(NARROW, '?mode=marble', async (tab) => {
        await tab.wait({phase: 'wait'});
        await tab.swipe([[100, 400], [200, 400]]);
        await tab.page.getByText('Tap for sound').tap();
        await tab.page.locator('#sound').waitFor({state: 'hidden'});
        assert.equal(await tab.page.evaluate(() => new AudioContext().state), 'running');
    }, () => {
        let tapped = false; // as on iOS
        window.addEventListener('click', () => tapped = true, {capture: true});
        Object.defineProperty(BaseAudioContext.prototype, 'state', {
            get: () => (tapped ? 'running' : 'suspended'),
        });
    }));

test('release 1’s saved game and settings are taken over', () =>
    inTab(SMALL, '', async (tab) => {
        const {text, found} = fromRelease1('nine-ball: ball in hand');
        await tab.page.goto(`${PAGE.href}?mode=ring`);
        await tab.wait({mode: 'ring'});
        await tab.page.evaluate(([progress, settings]) => {
            localStorage.clear();
            Object.assign(localStorage, {'bidama.progress': progress, 'bidama.settings': settings});
        }, [text, fixture('settings-1.txt')]);
        const state = await (await tab.another('')).wait({mode: 'nine-ball', language: 'ja'});
        assert.ok(found.includes(`player ${state.player}, shots`));
        assert.equal(state.tool, 'move');
    }));
