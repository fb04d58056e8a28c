//! Runs a program in a pseudo-terminal, and watches it from outside.

use std::fs;
use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Output closer together than this belongs to one frame.
const FRAME_GAP: Duration = Duration::from_millis(20);

pub struct Frame {
    pub arrived: Instant,
    pub bytes: usize,
}

pub struct Probe {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Frame>,
    started: Instant,
    _master: Box<dyn MasterPty + Send>,
}

impl Probe {
    pub fn start(command: CommandBuilder, (cols, rows): (u16, u16)) -> Self {
        let size = PtySize {
            rows,
            cols,
            ..PtySize::default()
        };
        let pair = native_pty_system().openpty(size).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(bytes @ 1..) = reader.read(&mut buffer) {
                let arrived = Instant::now();
                let _ = sender.send(Frame { arrived, bytes });
            }
        });
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            started: Instant::now(),
            child: pair.slave.spawn_command(command).unwrap(),
            output,
            _master: pair.master,
        }
    }

    /// From the launch to the first output, and to the end of the first frame.
    pub fn first_frame(&self) -> (Duration, Duration) {
        let first = self.output.recv().expect("no output").arrived;
        let rest = std::iter::from_fn(|| self.output.recv_timeout(FRAME_GAP).ok());
        let last = rest.last().map_or(first, |frame| frame.arrived);
        (first - self.started, last - self.started)
    }

    /// Then lets the screen settle.
    pub fn press(&mut self, key: &str) {
        self.keyboard.write_all(key.as_bytes()).unwrap();
        self.watch(Duration::from_millis(550));
    }

    pub fn watch(&self, time: Duration) -> Vec<Frame> {
        thread::sleep(time);
        let mut frames: Vec<Frame> = Vec::new();
        for piece in self.output.try_iter() {
            match frames.last_mut() {
                Some(frame) if piece.arrived - frame.arrived < FRAME_GAP => {
                    frame.bytes += piece.bytes
                }
                _ => frames.push(piece),
            }
        }
        frames
    }

    /// Nanoseconds on a processor, and the number of times put on one, over all threads.
    pub fn scheduling(&self) -> (f64, f64) {
        let tasks = fs::read_dir(self.proc("task")).unwrap();
        tasks.fold((0.0, 0.0), |(nanos, wake_ups), task| {
            let text = fs::read_to_string(task.unwrap().path().join("schedstat")).unwrap();
            let fields: Vec<f64> = text.split_whitespace().flat_map(str::parse).collect();
            (nanos + fields[0], wake_ups + fields[2])
        })
    }

    pub fn peak_mib(&self) -> f64 {
        let status = fs::read_to_string(self.proc("status")).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let kib: f64 = line.unwrap().trim_end_matches("kB").trim().parse().unwrap();
        kib / 1024.0
    }

    fn proc(&self, name: &str) -> String {
        format!("/proc/{}/{name}", self.child.process_id().unwrap())
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
