// A room as its file describes it. docs/rooms.md has the format.

#ifndef ROOMS_ROOM_FILE_H
#define ROOMS_ROOM_FILE_H

#include "units/grid/lines.h"
#include "units/rooms/world.h"

enum { ROOM_MOST_LAYERS = 16, ROOM_LONGEST_SIDE = 10000, ROOM_LETTERS = 128 };

typedef struct {
    bool has_instances; // and not pictures
    FRAME_LIST(Line) rows;
} RoomLayer;

// A letter may mean one thing among the pictures and another among the instances.
typedef struct {
    const char *picture;
    int frame;
    TObject object;
} RoomLetter;

typedef struct {
    char *text; // which the rows point into
    int columns, rows;
    double cell, zoom, parallax;
    TColor color;
    const char *background, *floor; // pictures, or NULL
    char *next;
    TObject followed;
    RoomLetter legend[ROOM_LETTERS];
    RoomLayer layers[ROOM_MOST_LAYERS];
    int layer_count;
    int overhang; // in cells: how far a picture may reach beyond its own
} RoomFile;

// A mistake in the file is the lesson's, and is reported with the file's own line.
void room_file_read(RoomFile *room, const char *name);
void room_file_free(RoomFile *room);

#endif
