// What the C calls. Each hands over to the `page` of page.js.
addToLibrary({
  js_measure: function (width, height) {
    const size = Module.page.measure();
    HEAP32[width >> 2] = size.width;
    HEAP32[height >> 2] = size.height;
  },
  js_density: function () { return Module.page.measure().density; },
  js_show: function (pixels, width, height, scale) {
    Module.page.show(new ImageData(new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height), width), scale);
  },
  js_set_full_screen: function (full) { Module.page.setFullScreen(full); },
  js_grab_mouse: function (grab) { Module.page.grabMouse(grab); },
  js_clipboard__deps: ['$stringToNewUTF8'],
  js_clipboard: function () { return stringToNewUTF8(Module.page.clipboard); },
  js_set_clipboard: function (text) { Module.page.copy(UTF8ToString(text)); },
  js_address__deps: ['$stringToNewUTF8'],
  js_address: function () { return stringToNewUTF8(location.href.split('#')[0]); },
  js_download: function (path) { Module.page.download(UTF8ToString(path)); },
  js_tell_use: function (use, isPlaying, isFile) { Module.page.tellUse(use, isPlaying, isFile); },
});
