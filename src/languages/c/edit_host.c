/* Linked to a program with edits, this takes over before the program's globals are set up, and forks
 * once for each order. With BANRYE_RUNS_ONCE it serves one order, in its own process.
 *
 * An order holds `SITE CHOICE` for each switch that is on. src/program/edit_host.rs describes the protocol.
 * Only system calls touch the streams here, so that each run finds the C library's own unused. */

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifndef BANRYE_RUNS_ONCE
#include <sys/mman.h>
#include <sys/wait.h>
#endif
#ifndef O_BINARY
#define O_BINARY 0
#endif

/* No source that is parsed has more statements, and no build more sites. */
#define MOST_PLACES 65536
#define MOST_ORDER_BYTES 65536
/* Ends a run that no turn stops, if banrye is killed before it can. */
#define BACKSTOP_SECONDS 60

/* What a run leaves for its reply. */
struct Record {
    int is_out_of_turns;
    long long turns;
    /* One more than the turn, and 0 for never. */
    long long last_visit[MOST_PLACES];
};

/* The program's switches and counters use these. */
unsigned short banrye_pick[MOST_PLACES];
long long *banrye_last_visit;
long long banrye_turns;
long long banrye_most_turns;

static struct Record *record;
static long long unread_visits[MOST_PLACES];
static char order[MOST_ORDER_BYTES];
static int is_traced;
static int orders;
static int replies;

static void send(const char *text) {
    if (write(replies, text, strlen(text)) < 0) {
        _exit(1);
    }
}

static void reply(const char *end) {
    char words[64];
    snprintf(words, sizeof words, "%s %ld%s", end, (long)record->turns, is_traced ? "" : "\n");
    send(words);
    if (!is_traced) {
        return;
    }
    for (int statement = 0; statement < MOST_PLACES; statement++) {
        if (record->last_visit[statement] > 0) {
            snprintf(words, sizeof words, " %d %ld", statement, (long)record->last_visit[statement] - 1);
            send(words);
        }
    }
    send("\n");
}

/* Reads the next order, and gives its picks. It ends the host when banrye has gone. */
static char *read_order(void) {
    int length = 0;
    while (length < MOST_ORDER_BYTES - 1) {
        int count = read(orders, order + length, MOST_ORDER_BYTES - 1 - length);
        if (count <= 0) {
            break;
        }
        length += count;
        order[length] = '\0';
        char *picks = strchr(order, '\n');
        if (picks == NULL) {
            continue;
        }
        char *next = order;
        banrye_most_turns = strtol(next, &next, 10);
        is_traced = strtol(next, &next, 10);
        if (strtol(next, &next, 10) == (long)strlen(picks + 1)) {
            return picks + 1;
        }
    }
    _exit(0);
}

static void end_run(void) {
    record->turns = banrye_turns > banrye_most_turns ? banrye_most_turns : banrye_turns;
#ifdef BANRYE_RUNS_ONCE
    /* The exit code is not known yet, so banrye takes it from the process. */
    reply(record->is_out_of_turns ? "out-of-turns" : "0");
#endif
}

void banrye_out_of_turns(void) {
    record->is_out_of_turns = 1;
    end_run();
    _exit(0);
}

static void start_run(char *picks) {
    for (;;) {
        long site = strtol(picks, &picks, 10);
        long choice = strtol(picks, &picks, 10);
        if (choice == 0) {
            break;
        }
        banrye_pick[site % MOST_PLACES] = choice;
    }
    banrye_last_visit = is_traced ? record->last_visit : unread_visits;
    atexit(end_run);
}

static void adopt_streams(void) {
    orders = dup(0);
    replies = dup(1);
    dup2(open(getenv("BANRYE_STDIN"), O_RDONLY | O_BINARY), 0);
    dup2(open(getenv("BANRYE_STDOUT"), O_WRONLY | O_APPEND | O_BINARY), 1);
    send("\n");
}

#ifdef BANRYE_RUNS_ONCE

__attribute__((constructor(101))) static void serve(void) {
    adopt_streams();
    record = calloc(1, sizeof *record);
    start_run(read_order());
}

#else

static void reply_by_status(int status) {
    char code[16];
    if (record->is_out_of_turns) {
        reply("out-of-turns");
    } else if (WIFEXITED(status)) {
        snprintf(code, sizeof code, "%d", WEXITSTATUS(status));
        reply(code);
    } else if (WTERMSIG(status) == SIGSEGV || WTERMSIG(status) == SIGBUS) {
        reply("bad-access");
    } else if (WTERMSIG(status) == SIGFPE) {
        reply("arithmetic");
    } else if (WTERMSIG(status) == SIGILL || WTERMSIG(status) == SIGTRAP) {
        reply("illegal");
    } else {
        reply("abort");
    }
}

/* A run that crashes still tells how far it came. The signal then ends it as usual. */
static void note_crash(int number) {
    end_run();
    signal(number, SIG_DFL);
    raise(number);
}

__attribute__((constructor(101))) static void serve(void) {
    adopt_streams();
    record = mmap(NULL, sizeof *record, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    for (size_t index = 0; index < sizeof crashes / sizeof *crashes; index++) {
        signal(crashes[index], note_crash);
    }
    for (;;) {
        char *picks = read_order();
        record->is_out_of_turns = 0;
        record->turns = 0;
        if (is_traced) {
            memset(record->last_visit, 0, sizeof record->last_visit);
        }
        lseek(0, 0, SEEK_SET);
        pid_t child = fork();
        if (child == 0) {
            close(orders);
            close(replies);
            alarm(BACKSTOP_SECONDS);
            start_run(picks);
            return;
        }
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0) {
            _exit(1);
        }
        reply_by_status(status);
    }
}

#endif
