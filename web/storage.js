// Keeps the program's files in localStorage, a key for each. Writes go through at once, so a reload loses nothing,
// and other tabs' writes come in as they happen, so the game merges them as it would another game's.
function keepFiles(FS, complain) {
  const PREFIX = 'trbl:';
  const FOLDER = '/libsdl/trbl/';
  const { rename, unlink } = FS;
  const isKept = (path) => path.startsWith(FOLDER) && !/\/\.trbl-|lock$|\.script$|\.zip$/.test(path) || /\/levels\/[^/]*\.zip$/.test(path);

  function attempt(work) {
    try {
      work();
    } catch (error) {
      complain(error.name === 'QuotaExceededError'
        ? 'This browser’s storage is full, so the latest work is not kept. You can play on.'
        : 'This browser refuses storage, so nothing will be kept after the page closes. You can play on.');
    }
  }

  function store(path) {
    if (!isKept(path)) return;
    attempt(() => {
      if (!FS.analyzePath(path).exists) return localStorage.removeItem(PREFIX + path);
      localStorage.setItem(PREFIX + path, Array.from(FS.readFile(path), (byte) => String.fromCharCode(byte)).join(''));
    });
  }

  function load(key, bytes) {
    const path = key.slice(PREFIX.length);
    if (FS.analyzePath(path).exists) unlink(path);
    if (bytes === null) return;
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    FS.writeFile(path, Uint8Array.from(bytes, (letter) => letter.charCodeAt(0)));
  }

  // The program replaces a file only by renaming a draft over it.
  const whole = (path) => FS.lookupPath(path, { parent: true }).path + '/' + path.split('/').pop();
  FS.rename = (from, to) => { rename(from, to); store(whole(to)); store(whole(from)); };
  FS.unlink = (path) => { unlink(path); store(whole(path)); };
  attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).forEach((key) => load(key, localStorage[key])));
  addEventListener('storage', (event) => event.key?.startsWith(PREFIX) && load(event.key, event.newValue));

  // A file from the user gets a name that no other has, unless it is the same file again.
  return function add(name, bytes) {
    const isSame = (path) => FS.readFile(path).join() === bytes.join();
    let path = `${FOLDER}levels/${name}`;
    for (let number = 2; FS.analyzePath(path).exists && !isSame(path); number++) path = `${FOLDER}levels/${number}-${name}`;
    FS.writeFile(path, bytes);
    store(path);
    return path;
  };
}
