// The functions that the C code imports, as an Emscripten library. Each turns pointers into values and calls the page,
// which is `Module.page`. game/platform/web/page.h describes most of them.
mergeInto(LibraryManager.library, {
  page_now_ms: function () { return Module.page.clock.now(); },
  page_width: function () { return Module.page.display.width; },
  page_height: function () { return Module.page.display.height; },
  page_is_visible: function () { return !document.hidden; },
  page_tell: function (text) { Module.page.tell(UTF8ToString(text)); },

  page_take_event: function (event, text, capacity) {
    var taken = Module.page.events.take();
    HEAP32.set(taken.numbers, event >> 2);
    stringToUTF8(taken.text, text, capacity);
  },
  page_read_input: function (bytes, capacity) {
    return Module.page.readInput(HEAPU8.subarray(bytes, bytes + capacity));
  },
  page_read_clipboard: function (text, capacity) { stringToUTF8(Module.page.keyboard.clipboard, text, capacity); },
  page_set_typing: function (on) { Module.page.keyboard.setTyping(Boolean(on)); },
  page_place_caret: function (x, y, height) { Module.page.keyboard.placeCaret(x, y, height); },

  $pictureAt: function (pixels, width, height) {
    return new ImageData(new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height), width, height);
  },
  page_show_frame__deps: ['$pictureAt'],
  page_show_frame: function (pixels, width, height) { Module.page.display.show(pictureAt(pixels, width, height)); },
  page_set_cursor__deps: ['$pictureAt'],
  page_set_cursor: function (pixels, width, height, hotX, hotY) {
    Module.page.pointer.setCursor(pixels ? pictureAt(pixels, width, height) : null, hotX, hotY);
  },
  page_set_fullscreen: function (on) { Module.page.fullscreen.follow(Boolean(on)); },
  page_confine_pointer: function (on) { Module.page.pointer.confine(Boolean(on)); },

  page_measure_text: function (text, length, size, bold, rightToLeft) {
    return Module.page.lettering.measure(UTF8ToString(text, length), size, Boolean(bold), Boolean(rightToLeft));
  },
  page_paint_measured_text: function (x, y, pixels, width, height) {
    HEAPU8.set(Module.page.lettering.paint(x, y, width, height), pixels);
  },

  page_keep_sound: function (number, samples, frames, rate) {
    Module.page.speaker.keep(number, HEAP16.subarray(samples >> 1, (samples >> 1) + 2 * frames), rate);
  },
  page_play_sound: function (number, left, right) { Module.page.speaker.play(number, left, right); },

  page_run_isolated__deps: ['$FS'],
  page_run_isolated: function (job, path, output) {
    var name = UTF8ToString(path);
    return Module.page.runIsolated(job, name, FS.readFile(name), function (bytes) {
      var copy = _malloc(bytes.length + 1);
      if (!copy) return false;
      HEAPU8.set(bytes, copy);
      var wantsMore = _web_take(output, copy, bytes.length);
      _free(copy);
      return wantsMore;
    });
  },
  page_write_from_job: function (context, bytes, size) {
    if (!Module.takeOutput(HEAPU8.subarray(bytes, bytes + size))) abort('the output is too long');
  },
});
