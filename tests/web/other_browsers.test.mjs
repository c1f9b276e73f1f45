// In Firefox and in Safari's engine, the page plays release 1's break to the same bits.
import assert from 'node:assert/strict';
import {execSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {test} from 'node:test';
import {PAGE} from './browser.mjs';

const [, LINK, HASH] = /# nine-ball: the break\nlink (\S+)\n.* on (\w+)\n/.exec(
    readFileSync(new URL('../fixtures/games-1.txt', import.meta.url), 'utf8'));

// Runs in a page that frames the game, since playwright drives only its own builds of these browsers.
// It watches the shared shot, plays it again by the keys, and reloads.
async function play() {
    const frame = document.querySelector('iframe');
    const wait = async (holds) => {
        for (;;) {
            const game = frame.contentWindow.bidama;
            const notice = frame.contentDocument.querySelector('.notice:not([hidden])');
            if (notice) {
                throw new Error(notice.textContent);
            }
            if (game && game.describe().frames > 0 && holds(game.describe())) {
                return game.describe();
            }
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
    };
    const press = async (key) => {
        await wait((state) => !state.guarded);
        for (const type of ['keydown', 'keyup']) {
            frame.contentWindow.dispatchEvent(new KeyboardEvent(type, {key}));
        }
    };
    await wait((state) => state.hash);
    await press('End');
    const watched = (await wait((state) => state.shown_hash)).shown_hash;
    await press('Enter');
    await press(' ');
    const played = (await wait((state) => state.shots === 1 && state.hash)).hash;
    frame.contentWindow.bidama = null;
    frame.contentWindow.location.reload();
    return {watched, played, reloaded: (await wait((state) => state.shots === 1 && state.hash)).hash};
}

const FRAME = `<!DOCTYPE html><iframe width=480 height=360 src="game#${LINK}"></iframe><script>
    (${play})().catch(String).then((end) => fetch('end', {method: 'POST', body: JSON.stringify(end)}));
    </script>`;

// `command` gets a folder of its own and the address to open.
async function playIn(context, command) {
    const server = createServer();
    const ended = new Promise((resolve) => server.on('request', async (request, response) => {
        if (request.method === 'POST') {
            resolve(JSON.parse((await once(request, 'data'))[0]));
        }
        response.setHeader('Content-Type', 'text/html; charset=utf-8');
        response.end(request.url === '/game' ? readFileSync(PAGE) : FRAME);
    }));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const home = mkdtempSync(join(tmpdir(), 'bidama-'));
    const words = command(home, `http://127.0.0.1:${server.address().port}/`);
    const browser = spawn('xvfb-run', ['-a', ...words], {
        env: {...process.env, HOME: home, TMPDIR: home}, detached: true, stdio: 'ignore',
    });
    context.after(() => {
        server.close();
        server.closeAllConnections();
        if (browser.exitCode === null) {
            process.kill(-browser.pid);
        }
        rmSync(home, {recursive: true, force: true, maxRetries: 20});
    });
    const quit = once(browser, 'exit').then(([status]) => `${words[0]} ended with status ${status}`);
    assert.deepEqual(await Promise.race([ended, quit]), {watched: HASH, played: HASH, reloaded: HASH});
}

test('Firefox', {timeout: 180000}, (context) => playIn(context, (home, address) => {
    const preferences = {
        'webgl.force-enabled': true, // with no graphics card
        'datareporting.policy.dataSubmissionEnabled': false,
        'browser.startup.homepage_override.mstone': 'ignore',
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
        'network.dns.disabled': true, // so that it calls on no other machine
    };
    writeFileSync(join(home, 'user.js'), Object.entries(preferences)
        .map((pair) => `user_pref(${pair.map((part) => JSON.stringify(part))});\n`).join(''));
    return [process.env.FIREFOX || 'firefox-esr', '--no-remote', '--profile', home, address];
}));

function debiansWebKit() {
    return execSync('ls /usr/lib/*/webkit2gtk-*/MiniBrowser').toString().split('\n')[0];
}

test('WebKit', {timeout: 180000}, (context) => playIn(context, (home, address) =>
    [process.env.WEBKIT || debiansWebKit(), address]));
