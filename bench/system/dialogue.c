#include "bench/system/dialogue.h"

#include "bench/system/clock.h"
#include "bench/system/launcher.h"
#include "bench/system/messages.h"
#include "bench/system/processes.h"
#include "bench/system/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHUNK = 64 << 10, TRANSCRIPT_BYTES = 15 << 10, PAUSE_MICROSECONDS = 10000 };

/* If the judge is found waiting this many times in a row, it is taken to have dealt with everything
 * that the program sent. */
enum { LOOKS_AT_JUDGE = 3 };
/* A dialogue is stuck once both sides have waited for this long. */
#define STUCK_SECONDS 1.0

/* A side must wait once the other side has this many of its bytes still to read, as it would at a
 * full pipe. */
enum { MOST_UNREAD = 16 << 20 };

/* A named pipe. joust holds both ends open, so that no data is lost and no SIGPIPE is raised when a
 * side ends. */
typedef struct {
    char *path;
    int reading, writing;
} Pipe;

typedef struct {
    Helper *helper;
    Pipe in, out;
    char mark; /* begins this side's lines in the transcript */
    bool has_ended;
    Exit ending;
    /* This side's output. The bytes from `passed` up to `size` have not yet gone to the other
     * side. */
    char *said;
    size_t size, passed, room;
    int64_t total; /* the bytes that this side has printed in all */
} Side;

typedef struct {
    Side program, judge;
    char transcript[TRANSCRIPT_BYTES + 8];
    size_t length;
    /* The mark of the side whose line is unfinished in the transcript; 0 at the start of a line. */
    char speaker;
    /* The seconds since the last traffic in which both sides were waiting, and those in which
     * neither side was running. */
    double waited, slept;
    /* The total seconds for which each side slept on a timer while the other side waited. */
    double program_naps, judge_naps;
    int looks; /* how many times in a row the judge was found waiting */
} Talk;

static Pipe open_pipe(char mark, const char *way) {
    Pipe made = {
        .path = formatted("%s/%s%d", process_folder(), way, mark), .reading = -1, .writing = -1};
    if (mkfifo(made.path, 0600) != 0 ||
        (made.reading = open(made.path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)) < 0 ||
        (made.writing = open(made.path, O_WRONLY | O_NONBLOCK | O_CLOEXEC)) < 0)
        die("cannot make the pipe %s: %s", made.path, strerror(errno));
    return made;
}

static void end_writing(Pipe *pipe) {
    if (pipe->writing >= 0)
        close(pipe->writing);
    pipe->writing = -1;
}

static void close_pipe(Pipe *pipe) {
    end_writing(pipe);
    close(pipe->reading);
    unlink(pipe->path);
    free(pipe->path);
}

static Side start_side(Helper *helper, Launch request, char mark) {
    Side side = {
        .helper = helper, .in = open_pipe(mark, "in"), .out = open_pipe(mark, "out"), .mark = mark};
    request.input = side.in.path;
    request.output = side.out.path;
    request.is_in_dialogue = true;
    launch_begin(helper, &request);
    return side;
}

static Exit finish_side(Side *side) {
    if (!side->has_ended) {
        launch_abort(side->helper);
        side->ending = launch_finish(side->helper);
    }
    close_pipe(&side->in);
    close_pipe(&side->out);
    free(side->said);
    return side->ending;
}

static void transcribe(Talk *talk, char mark, const char *bytes, size_t size) {
    for (size_t i = 0; i < size && talk->length < TRANSCRIPT_BYTES; i++) {
        if (talk->speaker != mark)
            talk->length += (size_t)snprintf(talk->transcript + talk->length, 4, "%s%c ",
                                             talk->speaker ? "\n" : "", mark);
        talk->transcript[talk->length++] = (char)(bytes[i] ? bytes[i] : '?');
        talk->speaker = (char)(bytes[i] == '\n' ? 0 : mark);
    }
}

/* Reads some of the side's output into its buffer. Returns false if there was nothing to read. */
static bool listen_to(Talk *talk, Side *side) {
    if (side->passed > side->size / 2) {
        memmove(side->said, side->said + side->passed, side->size -= side->passed);
        side->passed = 0;
    }
    if (side->size + CHUNK > side->room)
        side->said = reallocate(side->said, side->room = 2 * side->size + CHUNK, 1);
    ssize_t got = read(side->out.reading, side->said + side->size, CHUNK);
    if (got <= 0)
        return false;
    transcribe(talk, side->mark, side->said + side->size, (size_t)got);
    side->size += (size_t)got;
    side->total += got;
    return true;
}

/* Forwards the speaker's output to the listener. If the speaker has ended and `may_end` is true,
 * the listener's input is closed once all of that output has been forwarded. */
static void pass_on(Side *speaker, Side *listener, bool may_end) {
    size_t left = speaker->size - speaker->passed;
    ssize_t sent = listener->has_ended || !left
                       ? (ssize_t)left
                       : write(listener->in.writing, speaker->said + speaker->passed, left);
    speaker->passed += (size_t)MAX(sent, 0);
    if (speaker->has_ended && may_end && speaker->passed == speaker->size)
        end_writing(&listener->in);
}

static void watch(int descriptor, fd_set *set) {
    if (descriptor >= FD_SETSIZE)
        die("too many files are open to follow a dialogue");
    if (descriptor >= 0)
        FD_SET(descriptor, set);
}

/* Waits a moment for something to happen, and tells whether anything did. It waits with select,
 * since on a Mac poll can miss a large write to a named pipe. */
static bool relay(Talk *talk) {
    Side *sides[] = {&talk->program, &talk->judge};
    fd_set readable, writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    for (int i = 0; i < 2; i++) {
        const Side *side = sides[i];
        if (side->size - side->passed < MOST_UNREAD)
            watch(side->out.reading, &readable);
        if (!side->has_ended)
            watch(launch_channel(side->helper), &readable);
        if (side->passed < side->size)
            watch(sides[1 - i]->in.writing, &writable);
    }
    struct timeval pause = {.tv_usec = PAUSE_MICROSECONDS};
    if (select(FD_SETSIZE, &readable, &writable, NULL, &pause) <= 0)
        return false;
    for (int i = 0; i < 2; i++) {
        Side *side = sides[i];
        if (!side->has_ended && FD_ISSET(launch_channel(side->helper), &readable)) {
            side->ending = launch_finish(side->helper);
            side->has_ended = true;
            while (listen_to(talk, side))
                continue;
        } else if (FD_ISSET(side->out.reading, &readable)) {
            listen_to(talk, side);
        }
    }
    pass_on(&talk->program, &talk->judge, ended_well(talk->program.ending));
    pass_on(&talk->judge, &talk->program, true);
    return true;
}

static Activity activity_of(const Side *side) {
    return side->has_ended ? ACTIVITY_WAITING : group_activity(launch_process(side->helper));
}

/* Called after `pause` seconds with no traffic. Returns true if the dialogue should be given up,
 * with the reason in `end`. */
static bool has_stalled(Talk *talk, double pause, double program_seconds, double judge_seconds,
                        DialogueEnd *end) {
    Activity program = activity_of(&talk->program), judge = activity_of(&talk->judge);
    talk->slept += MAX(program, judge) < ACTIVITY_RUNNING ? pause : 0;
    talk->program_naps += program == ACTIVITY_NAPPING && judge == ACTIVITY_WAITING ? pause : 0;
    talk->judge_naps += judge == ACTIVITY_NAPPING && program == ACTIVITY_WAITING ? pause : 0;
    talk->waited += MAX(program, judge) == ACTIVITY_WAITING ? pause : 0;
    talk->looks = judge == ACTIVITY_WAITING ? talk->looks + 1 : 0;
    if (talk->program.has_ended && !ended_well(talk->program.ending)) {
        *end = DIALOGUE_ENDED;
        return talk->looks >= LOOKS_AT_JUDGE || talk->slept > STUCK_SECONDS;
    }
    if (talk->program.has_ended || (judge == ACTIVITY_NAPPING && program == ACTIVITY_WAITING)) {
        *end = DIALOGUE_JUDGE_SLEPT;
        return talk->slept > judge_seconds;
    }
    bool is_stuck = !talk->judge.has_ended && talk->waited > STUCK_SECONDS;
    *end = is_stuck ? DIALOGUE_STUCK : DIALOGUE_PROGRAM_SLEPT;
    return is_stuck || MAX(talk->slept, talk->program_naps) > 2 * program_seconds + 1;
}

/* Relays the dialogue until it is over. If the program fails, the judge is not told that the
 * program has ended. So a judge that rejects does so because of what the program said, and the
 * verdict does not depend on which of the two ended first. */
static DialogueEnd follow(Talk *talk, const Launch *program, const Launch *judge, int accepting) {
    Stopwatch stopwatch = stopwatch_start();
    for (double last = 0;;) {
        bool has_moved = relay(talk);
        double time = stopwatch_read(&stopwatch);
        int status = talk->judge.ending.status;
        DialogueEnd end;
        if (talk->judge.has_ended && !(WIFEXITED(status) && WEXITSTATUS(status) == accepting))
            return DIALOGUE_JUDGED;
        if (talk->program.total >= program->output_bytes)
            return DIALOGUE_TOO_LONG;
        if (talk->judge.has_ended && talk->program.has_ended)
            return DIALOGUE_ENDED;
        /* Sleeps that are too short to be seen one by one still add up, so the whole dialogue has a
         * limit too. By then both sides have had all their time. */
        if (time > 2 * (program->seconds + judge->seconds) + 1)
            return talk->program.has_ended || talk->judge_naps > talk->program_naps
                       ? DIALOGUE_JUDGE_SLEPT
                       : DIALOGUE_PROGRAM_SLEPT;
        if (has_moved)
            talk->waited = talk->slept = talk->looks = 0;
        else if (has_stalled(talk, time - last, program->seconds, judge->seconds, &end))
            return end;
        last = time;
    }
}

Dialogue dialogue_hold(Launch program, Launch judge, int accepting_status) {
    Helper *own = launcher_own_helper(), *partner = launcher_partner_helper();
    Talk *talk = allocate_zeroed(1, sizeof *talk);
    talk->judge = start_side(partner, judge, '<');
    talk->program = start_side(own, program, '>');
    Dialogue dialogue = {.end = follow(talk, &program, &judge, accepting_status)};
    dialogue.program = finish_side(&talk->program);
    dialogue.judge = finish_side(&talk->judge);
    dialogue.transcript = copy_text(talk->transcript);
    free(talk);
    return dialogue;
}
