// The dark lighthouse: a text adventure. Its rooms come from the file world.txt.

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

// Each thing is one bit, so a single number holds a whole set of them.
enum { ROPE = 1, KEY = 2, OIL = 4, MATCHES = 8, LENS = 16, ALL_THINGS = 31 };
enum { THINGS = 5, WAYS = 4, MOST_ROOMS = 50, LINE = 200 };

const char *thing_names[THINGS] = {"rope", "key", "oil", "matches", "lens"};
const char *way_names[WAYS] = {"north", "east", "south", "west"};

typedef struct {
    int exits[WAYS]; // the room that lies each way, or -1
    unsigned things; // that lie here
    unsigned needs;  // that you must carry to come in
    char name[40];
    char story[LINE];
} Room;

Room rooms[MOST_ROOMS];
int room_count;
int here;     // the number of the room that you are in
unsigned bag; // the things that you carry

// Takes a room's first line apart, and reads its second. Gives false if either is not right.
bool read_room(const char *line, FILE *file, Room *room)
{
    int *to = room->exits;
    if (sscanf(line, "%d %d %d %d %u %u %39[^\r\n]", &to[0], &to[1], &to[2], &to[3], &room->things,
               &room->needs, room->name) != 7)
        return false;
    if (fgets(room->story, sizeof room->story, file) == NULL) return false;
    if (strchr(room->story, '\n') == NULL && !feof(file)) return false; // it is too long
    room->story[strcspn(room->story, "\r\n")] = '\0';
    return true;
}

// Gives false, after saying why, if the world cannot be read.
bool read_world(const char *path)
{
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        perror(path);
        return false;
    }
    char line[LINE];
    int blank_lines = 0;
    bool sound = true;
    while (sound && fgets(line, sizeof line, file) != NULL) {
        // Step over blanks, and over the unseen mark with which some editors start a file.
        const char *text = &line[strspn(line, " \t\r\n\xEF\xBB\xBF")];
        if (text[0] == '\0')
            blank_lines++;
        else if (room_count < MOST_ROOMS && read_room(text, file, &rooms[room_count]))
            room_count++;
        else
            sound = false;
    }
    fclose(file);
    if (sound && room_count > 0) return true;
    fprintf(stderr, "%s:%d: cannot read this room\n", path, 2 * room_count + blank_lines + 1);
    return false;
}

// The bit of the thing with that name, or 0 if there is none.
unsigned thing_called(const char *name)
{
    for (int i = 0; i < THINGS; i++)
        if (strcmp(name, thing_names[i]) == 0) return 1u << i;
    return 0;
}

void print_things(const char *heading, unsigned things)
{
    printf("%s", heading);
    for (int i = 0; i < THINGS; i++)
        if (things & (1u << i)) printf(" %s", thing_names[i]);
    printf("%s\n", things == 0 ? " nothing" : "");
}

void look(void)
{
    printf("== %s ==\n%s\n", rooms[here].name, rooms[here].story);
    if (rooms[here].things != 0) print_things("You see:", rooms[here].things);
    printf("Ways out:");
    for (int way = 0; way < WAYS; way++)
        if (rooms[here].exits[way] >= 0) printf(" %s", way_names[way]);
    printf("\n");
}

void go(int way)
{
    int next = rooms[here].exits[way];
    if (next < 0 || next >= room_count) {
        printf("There is no way there.\n");
        return;
    }
    unsigned missing = rooms[next].needs & ~bag;
    if (missing != 0) {
        print_things("To go there, you need:", missing);
        return;
    }
    here = next;
    look();
}

void take(const char *name)
{
    unsigned thing = thing_called(name);
    if ((rooms[here].things & thing) == 0) {
        printf("You see no such thing here.\n");
        return;
    }
    rooms[here].things &= ~thing;
    bag |= thing;
    printf("Taken.\n");
}

// The verb is the first word of the player's line, and the rest is all that follows.
void obey(const char *verb, const char *rest)
{
    for (int way = 0; way < WAYS; way++) {
        if (strcmp(verb, way_names[way]) == 0) {
            go(way);
            return;
        }
    }
    if (strcmp(verb, "look") == 0)
        look();
    else if (strcmp(verb, "bag") == 0)
        print_things("You carry:", bag);
    else if (strcmp(verb, "take") == 0)
        take(rest);
    else
        printf("Try: north, east, south, west, look, bag, take THING, quit.\n");
}

int main(void)
{
    if (!read_world("world.txt")) return 1;
    look();
    while (here != room_count - 1) {
        char line[LINE], verb[LINE] = "", rest[LINE] = "";
        printf("\n> ");
        if (fgets(line, sizeof line, stdin) == NULL) return 0;
        sscanf(line, "%199s %199[^\r\n]", verb, rest);
        if (strcmp(verb, "quit") == 0) return 0;
        obey(verb, rest);
    }
    printf("\nYou win!\n");
    return 0;
}
