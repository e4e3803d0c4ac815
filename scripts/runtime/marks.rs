
// What the comments joust:start and joust:stop become in a copy of a Rust program. This is added to
// the copy's end, and bench/judging/marked_copy.h has the protocol.
#[allow(warnings)]
mod joust_marks {
    use std::fs::File;
    use std::os::unix::fs::FileExt;
    use std::sync::Mutex;
    use std::time::Instant;

    struct Marks {
        file: Option<File>,
        starts: u64,
        stops: u64,
        is_out_of_turn: bool,
        began: Option<Instant>,
        seconds: f64,
    }

    static MARKS: Mutex<Marks> = Mutex::new(Marks {
        file: None,
        starts: 0,
        stops: 0,
        is_out_of_turn: false,
        began: None,
        seconds: 0.0,
    });

    fn save(marks: &mut Marks) {
        marks.is_out_of_turn |= marks.starts < marks.stops || marks.starts > marks.stops + 1;
        let turn = marks.is_out_of_turn as u8;
        let line = format!("{} {} {} {:.9}\n", marks.starts, marks.stops, turn, marks.seconds);
        let file = marks.file.get_or_insert_with(|| File::create("joust.marks").unwrap());
        file.write_at(line.as_bytes(), 0).unwrap();
    }

    extern "C" {
        fn getpgrp() -> i32;
        fn getppid() -> i32;
    }

    pub fn start() {
        let mut marks = MARKS.lock().unwrap();
        marks.starts += 1;
        save(&mut marks);
        unsafe { getpgrp() };
        marks.began = Some(Instant::now());
    }

    pub fn stop() {
        let ended = Instant::now();
        unsafe { getppid() };
        let mut marks = MARKS.lock().unwrap();
        marks.seconds += marks.began.map_or(0.0, |began| (ended - began).as_secs_f64());
        marks.stops += 1;
        save(&mut marks);
    }
}
