// X11's shared memory, on a connection of its own, so that GLFW sees none of its replies or errors.
// There are two pictures: the display copies one while the next is painted.

#include "platform/screen.h"

#include <stdbool.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xcb/shm.h>

// A GLFW that is built for Wayland alone lacks it, and one that is using Wayland gives 0.
__attribute__((weak)) unsigned long glfwGetX11Window(void *window);

enum { DEPTH = 24, PICTURES = 2 };

typedef struct {
    xcb_shm_seg_t segment;
    uint32_t *pixels;
    size_t bytes;
    bool busy;
    xcb_get_input_focus_cookie_t done; // any request with a reply tells that those before are done
} Shared;

struct OsScreen {
    xcb_connection_t *display;
    xcb_window_t window;
    xcb_gcontext_t pen;
    Shared pictures[PICTURES];
    int turn;
    uint16_t stride, height;
};

static void release(OsScreen *screen, Shared *shared)
{
    if (shared->pixels == NULL) return;
    xcb_shm_detach(screen->display, shared->segment);
    munmap(shared->pixels, shared->bytes);
    *shared = (Shared){0};
}

static bool share(OsScreen *screen, Shared *shared, size_t bytes)
{
    release(screen, shared);
    int file = memfd_create("pulka-picture", MFD_CLOEXEC);
    if (file < 0) return false;
    void *pixels = ftruncate(file, (off_t)bytes) == 0
                       ? mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                       : MAP_FAILED;
    if (pixels == MAP_FAILED) {
        close(file);
        return false;
    }
    *shared = (Shared){xcb_generate_id(screen->display), pixels, bytes, .busy = false};
    xcb_generic_error_t *error = xcb_request_check( // xcb closes the file
        screen->display, xcb_shm_attach_fd_checked(screen->display, shared->segment, file, true));
    if (error || xcb_connection_has_error(screen->display)) release(screen, shared);
    free(error);
    return shared->pixels != NULL;
}

static bool is_red_green_blue(xcb_connection_t *display, xcb_visualid_t id)
{
    xcb_screen_iterator_t root = xcb_setup_roots_iterator(xcb_get_setup(display));
    for (; root.rem; xcb_screen_next(&root))
        for (xcb_depth_iterator_t depth = xcb_screen_allowed_depths_iterator(root.data); depth.rem;
             xcb_depth_next(&depth))
            for (xcb_visualtype_iterator_t visual = xcb_depth_visuals_iterator(depth.data);
                 visual.rem; xcb_visualtype_next(&visual))
                if (visual.data->visual_id == id)
                    return depth.data->depth == DEPTH && visual.data->red_mask == 0xFF0000;
    return false;
}

static bool is_suitable(OsScreen *screen)
{
    xcb_connection_t *display = screen->display;
    xcb_get_window_attributes_reply_t *window = xcb_get_window_attributes_reply(
        display, xcb_get_window_attributes(display, screen->window), NULL);
    bool suitable = window && is_red_green_blue(display, window->visual);
    free(window);
    return suitable && share(screen, screen->pictures, sizeof(uint32_t));
}

OsScreen *os_screen_open(void *window)
{
    xcb_window_t id = glfwGetX11Window ? (xcb_window_t)glfwGetX11Window(window) : 0;
    OsScreen *screen = id ? calloc(1, sizeof *screen) : NULL;
    if (screen == NULL) return NULL;
    screen->display = xcb_connect(NULL, NULL);
    screen->window = id;
    if (!is_suitable(screen)) {
        os_screen_close(screen);
        return NULL;
    }
    screen->pen = xcb_generate_id(screen->display);
    xcb_create_gc(screen->display, screen->pen, id, 0, NULL);
    return screen;
}

void os_screen_close(OsScreen *screen)
{
    if (screen == NULL) return;
    for (int i = 0; i < PICTURES; i++) release(screen, &screen->pictures[i]);
    xcb_disconnect(screen->display);
    free(screen);
}

uint32_t *os_screen_pixels(OsScreen *screen, int stride, int height)
{
    screen->turn = (screen->turn + 1) % PICTURES;
    Shared *shared = &screen->pictures[screen->turn];
    if (shared->busy) free(xcb_get_input_focus_reply(screen->display, shared->done, NULL));
    shared->busy = false;
    for (void *error; (error = xcb_poll_for_queued_event(screen->display));) free(error);

    size_t bytes = (size_t)stride * (size_t)height * sizeof(uint32_t);
    screen->stride = (uint16_t)stride;
    screen->height = (uint16_t)height;
    return bytes == shared->bytes || share(screen, shared, bytes) ? shared->pixels : NULL;
}

void os_screen_show(OsScreen *screen, int x, int y, int width, uint32_t surround)
{
    xcb_connection_t *display = screen->display;
    Shared *shared = &screen->pictures[screen->turn];
    const xcb_rectangle_t bars[] = {{0, 0, INT16_MAX, (uint16_t)y},
                                    {0, 0, (uint16_t)x, INT16_MAX},
                                    {0, (int16_t)(y + screen->height), INT16_MAX, INT16_MAX},
                                    {(int16_t)(x + width), 0, INT16_MAX, INT16_MAX}};
    xcb_change_gc(display, screen->pen, XCB_GC_FOREGROUND, &surround);
    xcb_poly_fill_rectangle(display, screen->window, screen->pen, 4, bars);
    xcb_shm_put_image(display, screen->window, screen->pen, screen->stride, screen->height, 0, 0,
                      (uint16_t)width, screen->height, (int16_t)x, (int16_t)y, DEPTH,
                      XCB_IMAGE_FORMAT_Z_PIXMAP, false, shared->segment, 0);
    shared->done = xcb_get_input_focus(display);
    shared->busy = true;
    xcb_flush(display);
}
