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

/* A judge that waits at so many looks in a row has done all that it can with what it was told. */
enum { LOOKS_AT_JUDGE = 3 };
#define STUCK_SECONDS 1.0

/* A side that is this far ahead of its listener has to wait, as it would at a full pipe. */
enum { MOST_UNREAD = 16 << 20 };

/* joust holds both ends of a pipe, so that nothing is lost or signalled when a side ends. */
typedef struct {
    char *path;
    int reading, writing;
} Pipe;

typedef struct {
    Helper *helper;
    Pipe in, out;
    char mark;
    bool has_ended;
    Exit ending;
    char *said; /* and not yet passed on: from `passed` up to `size` */
    size_t size, passed, room;
    int64_t total;
} Side;

typedef struct {
    Side program, judge;
    char transcript[TRANSCRIPT_BYTES + 8];
    size_t length;
    char speaker;                    /* 0 at the start of a line */
    double waited, slept;            /* since the last traffic */
    double program_naps, judge_naps; /* in all, while the other side waited */
    int looks;
} Talk;

static Pipe open_pipe(char mark, const char *way) {
    Pipe made = {formatted("%s/%s%d", process_folder(), way, mark), -1, -1};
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
    Side side = {helper, open_pipe(mark, "in"), open_pipe(mark, "out"), .mark = mark};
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

/* False if there was nothing to take. */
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

/* The listener learns of the speaker's end only after all that was said, and only if it may. */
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

/* After a pause with no traffic. False if the dialogue may yet go on. */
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

/* A program's failure is kept from the judge. So a judge that refuses does so for what was said,
 * and the verdict does not depend on which of the two ended first. */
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
        /* Naps that are too short to be seen add up too. Both sides have had their time by now. */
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
