/* A library for LD_PRELOAD, which imitates a drive that the tests cannot mount. A macro picks each habit. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static int fail_with(int error) {
    errno = error;
    return -1;
}

#ifdef NO_LOCKS
int flock(int descriptor, int operation) { return fail_with(ENOLCK); }

/* No real drive does this. It makes a write fail unless the marker, whose path is MARKER, is held. */
int rename(const char *from, const char *to) {
    return access(MARKER, F_OK) != 0 ? fail_with(EPERM) : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
#endif

#ifdef SYNC_ERROR
/* This answers only for `File::sync_all`. The plain sync after it goes straight to the kernel. */
int fsync(int descriptor) { return fail_with(SYNC_ERROR); }
#endif

#ifdef OPEN_FILES_ARE_BUSY
/* The game has far fewer files open than this. */
enum { MOST_DESCRIPTORS = 256 };

static bool is_open(const char *path) {
    struct stat file, open_file;
    if (stat(path, &file) != 0) return false;
    for (int descriptor = 0; descriptor < MOST_DESCRIPTORS; descriptor++) {
        if (fstat(descriptor, &open_file) != 0) continue;
        if (open_file.st_dev == file.st_dev && open_file.st_ino == file.st_ino) return true;
    }
    return false;
}

int rename(const char *from, const char *to) {
    return is_open(from) ? fail_with(ETXTBSY) : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int unlink(const char *path) {
    return is_open(path) ? fail_with(ETXTBSY) : unlinkat(AT_FDCWD, path, 0);
}
#endif
