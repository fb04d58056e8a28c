//! The release binary in a pseudo-terminal, beside a bare loop and nSnake.
//! docs/performance.md explains each figure.

mod probe;
mod subjects;

use std::time::Duration;

use subjects::Subject;

const TICK_MS: f64 = 100.0;
/// The subjects take turns, so that a change in the machine's mood hits them all.
const ROUNDS: usize = 5;
const PLAY: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_secs(1);
const LAUNCHES: usize = 150;

const PLAY_ROWS: [&str; 6] = [
    "Bytes a tick",
    "CPU a tick, us",
    "Tick error, ms",
    "Drift, %",
    "Wake-ups a second, paused",
    "Peak memory, MiB",
];
const LAUNCH_ROWS: [&str; 2] = ["First output, ms", "First frame, ms"];

fn main() {
    if !cfg!(target_os = "linux") {
        return println!("This benchmark reads Linux's /proc.");
    }
    let scratch = tempfile::tempdir().unwrap();
    let subjects = subjects::all(scratch.path());
    let names: String = subjects
        .iter()
        .map(|subject| format!("{:>10}", subject.name))
        .collect();
    println!("{:<26}{names}", "Medians");
    let [first_output, _] = report(&subjects, LAUNCH_ROWS, LAUNCHES, launch);
    let [bytes, cpu, tick_error, _, wake_ups, memory] = report(&subjects, PLAY_ROWS, ROUNDS, play);

    let column = |name| subjects.iter().position(|subject| subject.name == name);
    let (classic, ascii) = (column("classic").unwrap(), column("ascii").unwrap());
    println!();
    check("Bytes a tick, classic", bytes[classic], 160.0);
    check("Bytes a tick, ascii", bytes[ascii], 30.0);
    check("Wake-ups, paused", wake_ups[classic], 0.0);
    let Some(nsnake) = column("nSnake") else {
        return println!("The other limits need nSnake.");
    };
    check("CPU a tick, us", cpu[classic], cpu[nsnake] / 5.0);
    check(
        "Tick error, ms",
        tick_error[classic],
        tick_error[nsnake] / 20.0,
    );
    check(
        "First output, ms",
        first_output[classic],
        first_output[nsnake],
    );
    check("Peak memory, MiB", memory[classic], memory[nsnake]);
}

fn check(name: &str, figure: f64, limit: f64) {
    let verdict = if figure <= limit { "within" } else { "OVER" };
    println!("{name:<26}{figure:>10.3}  {verdict} the limit of {limit:.3}");
}

/// Prints a row for each figure, and gives each row: the median for every subject.
fn report<const N: usize>(
    subjects: &[Subject],
    rows: [&str; N],
    rounds: usize,
    measure: fn(&Subject) -> [f64; N],
) -> [Vec<f64>; N] {
    let round = |_| subjects.iter().map(measure).collect();
    let rounds: Vec<Vec<[f64; N]>> = (0..rounds).map(round).collect();
    let print = |name: &str, figures: &[f64]| {
        let cells: String = figures
            .iter()
            .map(|figure| format!("{figure:>10.3}"))
            .collect();
        println!("{name:<26}{}", cells.replace("NaN", "  -"));
    };
    std::array::from_fn(|row| {
        let name = rows[row];
        let of_subject = |subject: usize| median(rounds.iter().map(|round| round[subject][row]));
        let figures: Vec<f64> = (0..subjects.len()).map(of_subject).collect();
        print(name, &figures);
        if name.starts_with("CPU") || name.starts_with("First") {
            let ratios: Vec<f64> = figures.iter().map(|figure| figure / figures[0]).collect();
            print("  times the C loop's", &ratios);
        }
        figures
    })
}

fn launch(subject: &Subject) -> [f64; 2] {
    let (output, frame) = subject.start().first_frame();
    [millis(output), millis(frame)]
}

fn play(subject: &Subject) -> [f64; 6] {
    let mut probe = subject.start();
    probe.first_frame();
    probe.press(subject.keys.map_or("", |(start, _)| start));

    let (nanos_before, _) = probe.scheduling();
    let frames = probe.watch(PLAY);
    let (nanos_after, _) = probe.scheduling();
    assert!(frames.len() > 40, "{} is not ticking", subject.name);
    let gaps = frames
        .windows(2)
        .map(|pair| millis(pair[1].arrived - pair[0].arrived));
    let mean_gap = gaps.clone().sum::<f64>() / gaps.len() as f64;

    let wake_ups = subject.keys.map_or(f64::NAN, |(_, pause)| {
        probe.press(pause);
        let (_, before) = probe.scheduling();
        probe.watch(PAUSE);
        (probe.scheduling().1 - before) / PAUSE.as_secs_f64()
    });
    [
        median(frames.iter().map(|frame| frame.bytes as f64)),
        (nanos_after - nanos_before) / 1000.0 / frames.len() as f64,
        median(gaps.map(|gap| (gap - TICK_MS).abs())),
        (mean_gap - TICK_MS).abs() / TICK_MS * 100.0,
        wake_ups,
        probe.peak_mib(),
    ]
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
