// The picture files that records name, decoded once and kept while they are in use.

#ifndef PLAYER_PICTURES_H
#define PLAYER_PICTURES_H

#include "engine/assets/sheet.h"
#include "engine/assets/table.h"

enum { PICTURES_IDLE_FRAMES = 3600, PICTURES_ROOMY_BYTES = 256 << 20 };

typedef struct {
    TableEntry entry;
    FrameFile file;
    uint32_t serial; // unlike its address, never used again
    uint32_t idle;   // frames since it was asked for
    Sheet sheet;     // has no frames if the file is not what the record says
    char path[];
} Picture;

// Start from all zeros.
typedef struct {
    Table by_path;
    uint32_t serials;
    size_t bytes;
    Picture *of_file[UINT16_MAX + 1]; // in the record at hand; NULL until asked for
} Pictures;

// Must come before each record's pictures_get.
void pictures_begin(Pictures *pictures, const FrameOutput *frame);

// The slow half of pictures_get.
Picture *pictures_find(Pictures *pictures, const FrameOutput *frame, uint16_t file);

// NULL if memory has run out.
static inline Picture *pictures_get(Pictures *pictures, const FrameOutput *frame, uint16_t file)
{
    return pictures->of_file[file] ? pictures->of_file[file] : pictures_find(pictures, frame, file);
}

// Once a frame: releases what has long been idle or, when memory is tight, all that is idle.
void pictures_age(Pictures *pictures);
void pictures_free(Pictures *pictures);

#endif
