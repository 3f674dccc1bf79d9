// Drives the page in real Chromium, served on localhost. `make web-test` runs it.
const assert = require('node:assert');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { after, before, test } = require('node:test');
const zlib = require('node:zlib');
const { chromium } = require('playwright-core');

const BUILD = path.resolve(process.env.BUILD);
const PAGE = fs.readFileSync(`${BUILD}/web/index.html`);
const LEVEL = 'maps/01-closing-time.trbl';
const SIDES = ['north', 'east', 'south', 'west'];
const WALK = '[level]\ntitle = Walk\nstart = 0,0 east\nexit = 2,0\n[room a]\nsize = 3x1\n';
const run = (program, ...words) => execFileSync(`${BUILD}/${program}`, words, { encoding: 'utf8' });
const linkTo = (text) => `#level=${zlib.deflateSync(text).toString('base64url')}`;
let server, browser, address;

before(async () => {
  server = http.createServer((request, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  address = `http://127.0.0.1:${server.address().port}/`;
  browser = await chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu'],
  });
});

after(async () => {
  await browser.close();
  server.close();
});

const titled = (page, words) => page.waitForFunction((wanted) => new RegExp(wanted).test(document.title), words);
const frames = (page) => page.evaluate(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); });
const stored = (page, name) => page.evaluate((ending) => localStorage[Object.keys(localStorage).find((key) => key.includes(ending))], name);
const loaded = (page) => page.waitForSelector('#loading', { state: 'hidden' });

// In a fresh profile, which is closed after the test, unless one is given.
async function open(t, { url = address, context, settings, ...options } = {}) {
  if (!context) {
    context = await browser.newContext({ viewport: { width: 1280, height: 800 }, permissions: ['clipboard-read', 'clipboard-write'], ...options });
    t.after(() => context.close());
  }
  if (settings) await context.addInitScript((text) => { localStorage['trbl:/libsdl/trbl/settings.ini'] ??= text; }, settings);
  const page = await context.newPage();
  page.on('request', (request) => assert.match(request.url(), /^(data:|blob:|file:|http:\/\/127\.0\.0\.1)/));
  await page.goto(url);
  await loaded(page);
  return page;
}

async function press(page, key) {
  await page.keyboard.press(key);
  await frames(page);
  await page.waitForFunction(() => !Module._page_is_moving());
}

// Makes the moves that `trbl-plan solve` prints, on the grid, and returns the side that it ends facing.
async function follow(page, phrases, facing) {
  for (const words of phrases.map((phrase) => phrase.split(' '))) {
    const side = SIDES.findIndex((name) => words.slice(0, 2).includes(name));
    const quarters = side < 0 ? 0 : (side - facing + 4) % 4;
    for (const key of [[], ['ArrowRight'], ['ArrowRight', 'ArrowRight'], ['ArrowLeft']][quarters]) await press(page, key);
    facing = side < 0 ? facing : side;
    if (['open', 'leap', 'pull'].includes(words[0])) await press(page, 'Space');
    for (let step = 0; SIDES.includes(words[0]) && step < words[1]; step++) await press(page, 'ArrowUp');
  }
  return facing;
}

test('the page is small, and runs from a file', async (t) => {
  assert.ok(zlib.gzipSync(PAGE).length < 1.5e6);
  await titled(await open(t, { url: `file://${BUILD}/web/index.html` }), 'title');
});

test('level 1 is won by keys across a reload, in the same states as natively', async (t) => {
  const page = await open(t, { settings: 'format = 2\nmovement = grid\nspeed = 150\npixels = 320x200\n' });
  const phrases = run('trbl-plan', 'solve', LEVEL).trim().split(', ');
  const half = phrases.length >> 1;
  const setOff = async () => {
    await press(page, 'Enter');
    await titled(page, 'intro');
    await press(page, 'Enter');
  };
  await setOff();
  const start = SIDES.indexOf(fs.readFileSync(LEVEL, 'utf8').match(/^start = .* (\w+)/m)[1]);
  const facing = await follow(page, phrases.slice(0, half), start);
  await page.reload();
  await loaded(page);
  await setOff();

  // A recording has a hash of each tick, and a replay fails at the first that differs.
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('F9')]);
  assert.ok(JSON.parse(run('trbl', 'replay', LEVEL, await download.path(), '--json')).tick > 600);
  await follow(page, phrases.slice(half), facing);
  await titled(page, 'outro');
  assert.match(await stored(page, 'progress.ini'), /level = campaign:01-closing-time/);
});

test('a run past every kind of guard replays natively', async (t) => {
  const level = 'maps/12-first-delivery.trbl';
  const page = await open(t, { url: address + linkTo(fs.readFileSync(level)) });
  await press(page, 'Enter');
  for (const key of ['ArrowUp', 'ArrowRight', 'ArrowUp', 'f']) await page.keyboard.press(key, { delay: 700 });
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('F9')]);
  assert.ok(JSON.parse(run('trbl', 'replay', level, await download.path(), '--json')).tick > 30);
});

for (const viewport of [{ width: 390, height: 800 }, { width: 800, height: 390 }])
  test(`it plays by touch at ${viewport.width}x${viewport.height}`, async (t) => {
    const page = await open(t, { url: address + linkTo(WALK), viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });
    await page.tap('text=Menu');
    await titled(page, 'pause');
    await page.tap('text=Space');
    await titled(page, 'Walk$');
    const { x, y } = await page.locator('[aria-label=Forward]').boundingBox();
    const device = await page.context().newCDPSession(page);
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] });
    await titled(page, 'outro');
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

    // Down the middle, until a tap finds "Play it again".
    const stage = await page.locator('#stage').boundingBox();
    await page.waitForTimeout(600);
    for (let down = stage.height / 2; /outro/.test(await page.title()) && down < stage.height; down += 8) {
      await page.touchscreen.tap(stage.width / 2, down);
      await frames(page);
    }
    await titled(page, 'Walk$');
  });

test('a level is drawn, survives a reload, and its link opens in a fresh profile', async (t) => {
  const page = await open(t);
  const share = async () => {
    await page.keyboard.press('Control+l');
    await frames(page);
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await page.click('text=Design a level');
  await titled(page, 'trbl-plan');
  const before = await share();
  await page.keyboard.press('f');
  await page.mouse.click(500, 350);
  await titled(page, '^\\*');
  await page.reload();
  await loaded(page);
  await page.click('text=Design a level');
  await frames(page);
  await press(page, 'Enter');
  await titled(page, '^\\*');
  const link = await share();
  assert.notEqual(link, before);
  assert.match(run('trbl-plan', 'convert', link), /\[plan/);

  const friend = await open(t, { url: link });
  await titled(friend, '^TRBL - ');
  await press(friend, 'Escape');
  await friend.click('text=Edit this level');
  await titled(friend, '^shared-.*trbl-plan');
  assert.match(await (await open(t, { url: link.slice(0, -9) })).textContent('#news'), /cut short/);
});

test('two tabs keep each other’s wins, in words', async (t) => {
  const first = await open(t, { url: address + linkTo(WALK) });
  const second = await open(t, { url: address + linkTo(`${WALK}; Another.\n`), context: first.context() });
  for (const page of [first, second]) {
    await page.bringToFront();
    await press(page, 'Escape');
    await page.click('text=Play in words');
    for (const line of ['1', 'east 2']) {
      await page.fill('#command', line);
      await page.keyboard.press('Enter');
    }
    assert.match(await page.textContent('#log'), /Facing east[^]*You got out/);
  }
  assert.equal((await stored(second, 'progress.ini')).match(/\[record\]/g).length, 2);
});

test('a campaign is opened from a file, though storage is refused', async (t) => {
  const context = await browser.newContext();
  t.after(() => context.close());
  await context.addInitScript(() => Object.defineProperty(window, 'localStorage', { get() { throw new Error('refused'); } }));
  const page = await open(t, { context });
  assert.match(await page.textContent('#news'), /refuses storage/);
  run('trbl-plan', 'pack', 'maps/examples/mint', '-o', `${BUILD}/web-test/mint.zip`);
  await page.setInputFiles('#file', `${BUILD}/web-test/mint.zip`);
  await page.waitForFunction(() => Module.FS.analyzePath('/libsdl/trbl/recent.txt').exists);
  await press(page, 'Enter');
  await titled(page, 'The Lobby');
});
