# Pulka's side of a game, compiled for a browser by Emscripten. `pulka export` runs this in the
# user's cache folder, which has links to framework/ and include/.

include framework/parts.mk

WEB_OBJECTS ?= objects
WEB_GAME_SOURCES = $(call web_sources,$(ENGINE) $(UNITS) platform) framework/platform/posix/clock.c \
	$(patsubst %,framework/platform/web/%.c,file font guest/sort lock screen sound_system stb task unicode variables)

# The system's headers come after Emscripten's, for libraries that are all in their headers.
WEB_FLAGS = -std=c17 -O2 -w -ffp-contract=off -D_GNU_SOURCE -DNDEBUG -Werror=implicit \
	-Iinclude -Iframework -Iframework/platform/web -idirafter/usr/include -idirafter/usr/include/stb

WEB_GAME_OBJECTS = $(WEB_GAME_SOURCES:%.c=$(WEB_OBJECTS)/%.o)

# In one step, since another export may be reading it.
game.a: $(WEB_GAME_OBJECTS)
	$(Q)rm -f $@.part && emar qcs $@.part $^ && mv $@.part $@

$(WEB_OBJECTS)/%.o: %.c framework/platform/web/game.mk
	@mkdir -p $(@D)
	$(Q)emcc $(WEB_FLAGS) -MMD -MP -c $< -o $@

.PHONY: forget-objects
forget-objects:
	$(Q)rm -rf $(WEB_OBJECTS)

-include $(WEB_GAME_OBJECTS:.o=.d)
