// The glue between the browser and the program: the canvas, the pointer, touch, files, links and the game in words.
const byId = (id) => document.getElementById(id);
const canvas = byId('screen');
const stage = byId('stage');
// As in src/ui/signal.h and tools/web/main_web.c.
const Signal = { KEY_DOWN: 0, KEY_UP: 1, POINTER: 3, BUTTON_DOWN: 4, BUTTON_UP: 5, WHEEL: 6, REDRAW: 9 };
const USES = ['play', 'words', 'edit'];
const KEY_V = 25;
const MOST_PIXELS = 2600000; // A denser screen gets a whole multiple of them.
const LARGEST_FILE = 128 << 20;

let addFile;
let isReady = false;
let wantsMouse = false;
const use = () => document.body.dataset.use;
const call = (name, text) => Module.ccall(name, name === 'page_open' ? null : 'string', ['string'], [text]);
const push = (...signal) => isReady && Module._page_push(...signal);

function tell(message) {
  byId('news').hidden = false;
  byId('news-text').textContent = message;
}

function fail(cause) {
  byId('loading').hidden = true;
  tell(`TRBL has stopped: ${cause}. What was saved is safe; reload the page to go on.`);
}

const page = {
  clipboard: '',
  measure() {
    const pixels = stage.clientWidth * stage.clientHeight * devicePixelRatio ** 2;
    const density = devicePixelRatio / Math.ceil(Math.sqrt(pixels / MOST_PIXELS) || 1);
    return { width: Math.round(stage.clientWidth * density), height: Math.round(stage.clientHeight * density), density };
  },
  show(image, scale) {
    if (canvas.width !== image.width || canvas.height !== image.height) Object.assign(canvas, { width: image.width, height: image.height });
    canvas.style.width = `${image.width * scale / page.measure().density}px`;
    canvas.getContext('2d', { alpha: false }).putImageData(image, 0, 0);
    byId('loading').hidden = true;
  },
  setFullScreen(full) {
    (full ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
  },
  grabMouse(grab) {
    wantsMouse = grab;
    if (!grab && document.pointerLockElement) document.exitPointerLock();
  },
  copy(text) {
    page.clipboard = text;
    const showIt = () => text.includes('#level=') && tell(`Copy this link: ${text}`);
    if (navigator.clipboard) navigator.clipboard.writeText(text).catch(showIt);
    else showIt();
  },
  download(path) {
    const href = URL.createObjectURL(new Blob([Module.FS.readFile(path)]));
    Object.assign(document.createElement('a'), { href, download: path.split('/').pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  },
  tellUse(number, isPlaying, isFile) {
    const now = { use: USES[number], playing: isPlaying ? 'yes' : 'no', file: isFile ? 'yes' : 'no' };
    for (const key in now) if (document.body.dataset[key] !== now[key]) document.body.dataset[key] = now[key];
  },
};

function listenToPointer() {
  function pushPointer(kind, event) {
    const { density } = page.measure();
    const corner = stage.getBoundingClientRect();
    push(kind, event.button + 1, (event.clientX - corner.left) * density, (event.clientY - corner.top) * density,
      event.movementX, kind === Signal.WHEEL ? -Math.sign(event.deltaY) : event.movementY, event.shiftKey | event.ctrlKey << 1);
  }
  stage.onpointermove = (event) => pushPointer(Signal.POINTER, event);
  stage.onpointerup = stage.onpointercancel = (event) => pushPointer(Signal.BUTTON_UP, event);
  stage.oncontextmenu = (event) => event.preventDefault();
  stage.onpointerdown = (event) => {
    if (wantsMouse) stage.requestPointerLock();
    else stage.setPointerCapture(event.pointerId);
    pushPointer(Signal.BUTTON_DOWN, event);
  };
  stage.addEventListener('wheel', (event) => event.ctrlKey || pushPointer(Signal.WHEEL, event), { passive: true });
  new ResizeObserver(() => push(Signal.REDRAW)).observe(stage);

  for (const button of document.querySelectorAll('[data-key]')) {
    button.onpointerdown = (event) => {
      event.preventDefault();
      push(Signal.KEY_DOWN, +button.dataset.key);
    };
    button.onpointerup = button.onpointercancel = () => push(Signal.KEY_UP, +button.dataset.key);
    button.oncontextmenu = (event) => event.preventDefault();
  }
}

// SDL would take every key. This runs first, and keeps from it those that are the browser's or a text box's.
function listenToKeys() {
  function isForBrowser(event) {
    if (event.target.closest?.('input, button, summary') || event.altKey || ['F11', 'F12'].includes(event.key)) return true;
    const isShortcut = (event.ctrlKey || event.metaKey) && event.key.length === 1;
    if (use() === 'edit') return isShortcut && !'sozycxdmfkla'.includes(event.key.toLowerCase());
    return isShortcut || event.key === 'F5' || (event.key === 'Tab' && document.body.dataset.playing !== 'yes');
  }
  for (const kind of ['keydown', 'keypress'])
    addEventListener(kind, (event) => isForBrowser(event) && event.stopImmediatePropagation(), true);
  addEventListener('keyup', (event) => event.target.closest?.('input, button, summary') && event.stopImmediatePropagation(), true);
  addEventListener('paste', (event) => {
    if (use() !== 'edit') return;
    page.clipboard = event.clipboardData.getData('text');
    push(Signal.KEY_DOWN, KEY_V, 'v'.charCodeAt(0), 0, 0, 0, 2);
    push(Signal.KEY_UP, KEY_V);
  });
}

// A level comes last, after any theme and pictures that were dropped with it.
async function openFiles(files) {
  const rank = (file) => /\.(trbl|zip)$/i.test(file.name) ? 2 : /\.(png|ini|pack)$/i.test(file.name) ? 0 : 1;
  let path;
  for (const file of [...files].sort((a, b) => rank(a) - rank(b))) {
    if (file.size > LARGEST_FILE) return tell(`${file.name} is larger than the limit of 128 MiB.`);
    try {
      path = addFile(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch {
      return tell(`${file.name} cannot be read. Zip a campaign’s folder before you drop it.`);
    }
  }
  if (path) call('page_open', path);
  if (use() === 'words') say(null);
}

function openLink() {
  if (!location.hash.startsWith('#level=')) return;
  const fault = call('page_open_link', location.hash);
  if (fault) tell(`The level cannot be opened: ${fault}.`);
  if (use() === 'words') say(null);
}

function say(line) {
  const log = byId('log');
  const answer = call('page_say', line);
  for (const text of [...line === null ? [] : [`> ${line}`], ...answer.split('\n').filter(Boolean)])
    log.append(Object.assign(document.createElement('p'), { textContent: text }));
  while (log.childElementCount > 300) log.firstChild.remove();
  log.scrollTop = log.scrollHeight;
}

function setUse(name) {
  Module._page_use(USES.indexOf(name));
  document.body.dataset.use = name;
  document.activeElement.blur();
  if (name !== 'words') return;
  say(null);
  byId('command').focus();
}

function listenToPage() {
  for (const button of document.querySelectorAll('button[data-use]')) button.onclick = () => setUse(button.dataset.use);
  byId('open').onclick = () => byId('file').click();
  byId('file').onchange = async ({ target }) => {
    await openFiles(target.files);
    target.value = '';
    document.activeElement.blur();
  };
  byId('words').onsubmit = (event) => {
    event.preventDefault();
    say(byId('command').value);
    byId('command').value = '';
  };
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    openFiles(event.dataTransfer.files);
  });
  addEventListener('hashchange', openLink);
  addEventListener('pagehide', () => Module._page_hide());
  document.addEventListener('visibilitychange', () => document.hidden && Module._page_hide());
}

var Module = {
  page,
  canvas: byId('canvas'), // SDL wants one of its own.
  preRun: [() => { addFile = keepFiles(Module.FS, tell); }],
  postRun: [() => {
    isReady = true;
    listenToPage();
    openLink();
  }],
  onAbort: (cause) => fail(cause || 'it ran out of memory'),
};

byId('news-close').onclick = () => { byId('news').hidden = true; };
addEventListener('error', (event) => fail(event.message));
addEventListener('unhandledrejection', (event) => fail(event.reason?.message ?? event.reason));
listenToKeys();
listenToPointer();
