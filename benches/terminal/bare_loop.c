/* The least that a snake can cost: sleep to a deadline, and write three cells. */
#include <stdio.h>
#include <time.h>
#include <unistd.h>

int main(void) {
    struct timespec due;
    clock_gettime(CLOCK_MONOTONIC, &due);
    for (int tick = 0;; tick++) {
        char frame[32];
        int length = snprintf(frame, sizeof frame, "\033[12;%dH  + + @", 10 + tick % 30 * 2);
        if (write(STDOUT_FILENO, frame, length) < 0)
            return 1;
        due.tv_nsec += 100000000;
        due.tv_sec += due.tv_nsec / 1000000000;
        due.tv_nsec %= 1000000000;
        clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &due, NULL);
    }
}
