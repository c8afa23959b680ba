//! How a program is run, and what is left of it afterwards.

use crate::{assert_xtask, create_project};

pub fn test_failure_reports() {
    let project = create_project(&[
        ("1.in", "7"),
        ("1.out", "14"),
        ("2.in", "panic"),
        ("2.out", ""),
        ("3.in", "loop"),
        ("3.out", ""),
    ]);
    let parts = [
        "double::1 wrong answer",
        "expected: \"14\"\n actual: \"15\"\n end of standard error:\n log 490\n",
        "double::2 runtime error",
        "the cause\n its second line\n",
        "double::3 time limit exceeded",
    ];
    let text = assert_xtask(
        &project,
        "RUST_BACKTRACE=full GRID_BFS_TIME_LIMIT=2 test double",
        false,
        &parts,
    );
    assert!(text.lines().count() < 60, "{text}");
}

#[cfg(unix)]
pub fn test_deep_recursion() {
    let project = create_project(&[("sample.in", ""), ("sample.out", "1000000")]);
    let source = "fn get_depth(n: u32) -> u32 {
            let frame = std::hint::black_box([n; 16]);
            if n == 0 { 0 } else { std::hint::black_box(get_depth(n - 1)) + 1 + frame[0] - n }
        }
        fn main() { println!(\"{}\", get_depth(1_000_000)); }";
    project.write_file("src/bin/double.rs", source);
    assert_xtask(&project, "test double", true, &["1 passed"]);
}

/// The generator and its child hold a named pipe open, so its end shows that both have ended.
#[cfg(unix)]
pub fn test_no_process_is_left() {
    use std::io::Read;
    use std::process::{Command, Stdio};
    use std::sync::mpsc;
    use std::time::Duration;

    let generator = r#"fn main() {
        std::process::Command::new("sh").args(["-c", "exec >pipe; sleep 100 & wait"]).status().unwrap();
    }"#;
    let project = create_project(&[("generator.rs", generator), crate::REFERENCE]);
    let pipe = project.get_root().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    for (time_limit, signal) in [("2", None), ("100", Some("-TERM")), ("100", Some("-INT"))] {
        let mut command = crate::create_command(&project, "stress double");
        command.env("GRID_BFS_TIME_LIMIT", time_limit).stderr(Stdio::null());
        let mut xtask = command.spawn().unwrap();
        let (sender, receiver) = mpsc::channel();
        let pipe = pipe.clone();
        std::thread::spawn(move || {
            let mut reader = std::fs::File::open(pipe).unwrap();
            sender.send("opened").unwrap();
            reader.read_to_end(&mut Vec::new()).unwrap();
            sender.send("closed").unwrap();
        });
        assert_eq!(receiver.recv_timeout(Duration::from_secs(60)), Ok("opened"));
        if let Some(signal) = signal {
            let script = format!("kill {signal} {}", xtask.id());
            assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
        }
        assert!(!xtask.wait().unwrap().success());
        assert_eq!(receiver.recv_timeout(Duration::from_secs(30)), Ok("closed"), "{signal:?}");
    }
}
