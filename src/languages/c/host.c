/* Linked to a program, this takes over before the program's globals are set up, and forks once for each order.
 * src/program/host.rs describes the protocol.
 *
 * It has no globals, and only system calls touch the streams, so each run finds the C library unused. */

#include <fcntl.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Ends a runaway if banrye is killed before it can. */
#define BACKSTOP_SECONDS 60

static void adopt(int descriptor, const char *variable, int flags) {
    int file = open(getenv(variable), flags);
    if (dup2(file, descriptor) < 0) {
        _exit(1);
    }
    close(file);
}

__attribute__((constructor(101))) static void serve(void) {
    int orders = dup(0);
    int replies = dup(1);
    adopt(0, "BANRYE_STDIN", O_RDONLY);
    adopt(1, "BANRYE_STDOUT", O_WRONLY | O_APPEND);
    adopt(2, "BANRYE_STDERR", O_WRONLY | O_APPEND);

    unsigned char code = 0;
    unsigned char argument_bytes;
    /* A constructor cannot change the arguments of `main`, so an order that has any is left to a fresh process. */
    while (write(replies, &code, 1) == 1 && read(orders, &argument_bytes, 1) == 1 && argument_bytes == 0) {
        lseek(0, 0, SEEK_SET);
        pid_t child = fork();
        if (child == 0) {
            close(orders);
            close(replies);
            alarm(BACKSTOP_SECONDS);
            return;
        }
        /* So is a crash: what a program does with memory that is not its own depends on how it was linked. */
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status)) {
            break;
        }
        code = WEXITSTATUS(status);
    }
    _exit(0);
}
