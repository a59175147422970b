// Lets programs take turns at reading, changing and writing back the files of a folder.

#ifndef PLATFORM_LOCK_H
#define PLATFORM_LOCK_H

// Locks the folder that the file is in, and gives what os_unlock needs. It waits for a quarter of
// a second at most, since the holder may be stopped in a debugger, and then goes on with no lock.
int os_lock_folder_of(const char *path);
void os_unlock(int lock);

#endif
