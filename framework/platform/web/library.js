// The page's side of page.h, as an Emscripten library. `page` is made in page.js, or by the
// studio, and canvas.js adds to it.

mergeInto(LibraryManager.library, {
    page_open_canvas__deps: ['$GL'],
    page_open_canvas: function() {
        var context = GL.createContext(page.canvas, {
            majorVersion: 2, alpha: false, depth: false, stencil: false, antialias: false,
        });
        return context && GL.makeContextCurrent(context);
    },
    // Firefox names the driver at once, and complains if it is asked for the extension.
    page_lacks_gpu: function() {
        var name = GLctx.getParameter(GLctx.RENDERER);
        var more = name === 'WebKit WebGL' && GLctx.getExtension('WEBGL_debug_renderer_info');
        if (more) name = GLctx.getParameter(more.UNMASKED_RENDERER_WEBGL);
        return /SwiftShader|llvmpipe|softpipe|Basic Render/.test(name);
    },
    page_width: function() { return GLctx.drawingBufferWidth; },
    page_height: function() { return GLctx.drawingBufferHeight; },
    page_elapsed: function() { return page.elapsed; },
    page_set_title: function(title) { page.setTitle(UTF8ToString(title)); },
    page_allow_capture: function(allowed) { page.allowCapture(allowed); },
    page_is_captured: function() { return page.isCaptured(); },
    page_may_sound: function(wanted) { return page.maySound(wanted); },
    page_stop: function(message) {
        page.stop(UTF8ToString(message));
        throw 'stopped';
    },
    page_end: function() {
        page.end();
        throw 'ended';
    },

    page_read: function(path, data) {
        var bytes = page.read(UTF8ToString(path));
        if (bytes && data) HEAPU8.set(bytes, data);
        return bytes ? bytes.length : -1;
    },
    page_write: function(path, data, size) {
        return page.write(UTF8ToString(path), HEAPU8.slice(data, data + size));
    },
    page_remove: function(path) { return page.write(UTF8ToString(path), null); },
    page_stamp: function(path) { return page.read(UTF8ToString(path)) ? 1 : 0; },
    page_entry: function(folder, index, name, room) {
        var entry = page.list(UTF8ToString(folder))[index];
        if (entry) stringToUTF8(entry, name, room);
        return !!entry;
    },

    page_change_text: function(change, text, count, result, room) {
        var changed = page.changeText(change, HEAP32.subarray(text >> 2, (text >> 2) + count));
        HEAP32.set(changed.slice(0, room), result >> 2);
        return changed.length;
    },
    page_category: function(character) { return page.category(character); },
    page_is_ignorable: function(character) { return page.isIgnorable(character); },
});
