# Type make to build the game, and ./four to play it.

CFLAGS = -Wall
OBJECTS = lesson.o board.o screen.o

four: $(OBJECTS)
	gcc $(OBJECTS) -o four

# make knows by itself how to get a .o file from its .c file, but not which headers that includes.
lesson.o: board.h screen.h
board.o: board.h
screen.o: board.h screen.h
