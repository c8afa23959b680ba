//! Bundles made by the real tool, from the ten solutions, the documentation and fixtures.

mod submission;

use judge::{get_rustc_path, solutions::Solutions};
use libtest_mimic::{Arguments, Failed, Trial};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};
use submission::{bundle_solution, compile_bundle, judge_program, list_toolchains, run_xtask};
use test_support::project::{Project, extract_files, list_solution_names};
use test_support::{get_project_root, run_command};

fn main() -> ExitCode {
    let root = get_project_root();
    let mut trials = vec![
        Trial::test("builds_beside_extern_crates", test_extern_crates),
        Trial::test("errors_are_explained_and_leave_no_file", test_bundle_errors),
        Trial::test("two_readers_are_rejected_under_any_name", test_two_readers),
        Trial::test("large_bundle_gets_a_warning", test_size_warning),
        Trial::test("rustc_variable_selects_the_compiler", test_rustc_variable),
        Trial::test("recent_std_item_gets_a_warning", test_version_warning)
            .with_ignored_flag(!has_clippy()),
        Trial::test("unknown_names_and_tasks_fail", test_unknown_names_and_tasks),
    ];
    for name in Solutions::from_directory(root).unwrap().list_names() {
        trials.push(Trial::test(format!("{name}::bundle"), move || test_project_solution(&name)));
    }
    for directory in fs::read_dir(root.join("xtask/tests/solutions/testdata")).unwrap() {
        let name = directory.unwrap().file_name().into_string().unwrap();
        trials.push(Trial::test(format!("fixture::{name}"), move || {
            let project = Project::copy_original();
            project.copy_recursively(&root.join("xtask/tests/solutions"), "", "\r\n");
            test_user_solution(project.get_root(), &name)
        }));
    }
    for page in ["bfs", "adding-a-problem", "recipes"] {
        let files = extract_files(page);
        let names = list_solution_names(&files);
        assert!(!names.is_empty(), "{page} has lost its programs");
        for name in names {
            let files = files.clone();
            trials.push(Trial::test(format!("{page}::{name}"), move || {
                test_documented_solution(&name, &files)
            }));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// The ten that have a baseline keep to stricter limits than a solution that a user adds.
fn test_project_solution(name: &str) -> Result<(), Failed> {
    let root = get_project_root();
    if !root.join(format!("benchmark/baselines/{name}.cpp")).exists() {
        return test_user_solution(root, name);
    }
    let text = bundle_solution(root, name)?;
    assert!(text.len() <= 44 << 10, "{} bytes", text.len());
    let source = fs::read_to_string(root.join(format!("src/bin/{name}.rs")))?.replace("\r\n", "\n");
    let rest = text.strip_prefix(&source).ok_or("the solution is not first")?;
    for notice in ["Permission is hereby granted", "The grid-bfs contributors", "2019 statiolake"] {
        assert_eq!(rest.matches(notice).count(), 1, "{notice}");
    }
    assert_eq!(rest.contains("mod itertools"), source.contains("itertools"));
    assert!(
        !["Visualization", "#[doc", "unsafe{", "DenseSearch"]
            .iter()
            .any(|text| rest.contains(text))
    );

    for toolchain in list_toolchains() {
        let program = compile_bundle(&text, &toolchain, &["-O"])?;
        assert_eq!(program.warnings, "", "{toolchain:?}");
        judge_program(root, name, &program).map_err(|error| format!("{toolchain:?}, {error}"))?;

        let output = run_command(&mut Command::new(&program.path), "\ntitle\n");
        let message = String::from_utf8(output.stderr)?;
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(message.starts_with("line 2: expected a number"), "{message}");
        assert!(message.ends_with("\"title\"\n"), "{message}");
    }
    Ok(())
}

fn test_user_solution(root: &Path, name: &str) -> Result<(), Failed> {
    let program =
        compile_bundle(&bundle_solution(root, name)?, &(get_rustc_path(), "2024"), &["-O"])?;
    Ok(judge_program(root, name, &program)?)
}

/// A program named `<problem>_plain` or `<problem>_dense` is run on the cases of that problem.
fn test_documented_solution(name: &str, files: &[(String, String)]) -> Result<(), Failed> {
    let project = Project::with_files(files);
    let text = bundle_solution(project.get_root(), name)?;
    // No judge of a known version has a compiler as old.
    if let Some(old_rustc) = env::var_os(submission::OLD_RUSTC_VARIABLE) {
        compile_bundle(&text, &(old_rustc, "2021"), &["--emit=metadata"])?;
    }
    let program = compile_bundle(&text, &(get_rustc_path(), "2024"), &["-O"])?;
    assert_eq!(program.warnings, "");
    let (root, problem) = match name.rsplit_once('_') {
        Some((problem, "plain" | "dense")) => (get_project_root(), problem),
        _ => (project.get_root(), name),
    };
    Ok(judge_program(root, problem, &program)?)
}

/// AtCoder passes its own versions of these crates.
fn test_extern_crates() -> Result<(), Failed> {
    let toolchain = (get_rustc_path(), "2024");
    let library = compile_bundle("", &toolchain, &["--crate-type=lib"])?;
    let path = library.path.with_file_name("libmain.rlib");
    let options = ["proconio", "itertools", "either"]
        .map(|name| format!("--extern={name}={}", path.display()));
    let project = Project::copy_original();
    project.copy_recursively(&get_project_root().join("xtask/tests/solutions"), "", "\n");
    for name in ["crate_names", "import_styles", "multi_file"] {
        let text = bundle_solution(project.get_root(), name)?;
        let program = compile_bundle(&text, &toolchain, &options.each_ref().map(String::as_str))?;
        judge_program(project.get_root(), name, &program)?;
    }
    Ok(())
}

fn test_bundle_errors() -> Result<(), Failed> {
    let project = Project::copy_original();
    let absolute_include = format!(
        "fn main() {{ std::include_bytes!({:?}); }}",
        project.get_root().join("Cargo.toml")
    );
    for (source, expected) in [
        ("use proconio::fastout;\n#[fastout]\nfn main() {}", "`fastout` is a procedural macro"),
        ("fn main() {\n    let _: u8 = \"one\";\n}", "invalid.rs:2:"),
        ("fn main() { env!(\"CARGO_PKG_NAME\"); }", "`env!` reads your build environment"),
        ("use std::env as get; fn main() { get!(\"PATH\"); }", "`env!` reads"),
        ("fn main() { option_env!(\"LOCAL\"); }", "`option_env!` reads"),
        ("fn main() { include_str!(\"../lib.rs\"); }", "`include_str!` reads your other files"),
        (&absolute_include, "`include_bytes!` reads"),
    ] {
        project.write_file("src/bin/invalid.rs", source);
        project.write_file("src/bin/empty.rs", "fn main() {}\n");
        project.write_file("target/submit/invalid.rs", "stale");
        let output = run_xtask(project.get_root(), &["bundle", "invalid", "empty"]);
        let messages = String::from_utf8(output.stderr)?;
        let directory = project.get_root().join("target/submit");
        assert!(output.status.code() == Some(1) && messages.contains(expected), "{messages}");
        assert!(!directory.join("invalid.rs").exists());
        assert_eq!(fs::read_to_string(directory.join("empty.rs"))?, "fn main() {}\n");
    }
    Ok(())
}

/// Returns whether `source` was bundled as `name`, and the messages.
fn bundle_source(name: &str, source: &str) -> (bool, String) {
    let project = Project::copy_original();
    project.write_file(format!("src/bin/{name}.rs"), source);
    let output = run_xtask(project.get_root(), &["bundle", name]);
    (output.status.success(), String::from_utf8(output.stderr).unwrap())
}

fn test_two_readers() -> Result<(), Failed> {
    for name in ["maze", "迷宫"] {
        let source = "fn main() { grid_bfs::Input::stdin(\"\"); proconio::input! { _n: u8 } }";
        let (is_bundled, messages) = bundle_source(name, source);
        assert!(!is_bundled && messages.contains("lacks `from &mut input`"), "{messages}");
    }
    let source = "fn main() { grid_bfs::Input::from_text(\"\"); proconio::input! { _n: u8 } }";
    let (is_bundled, messages) = bundle_source("one_reader", source);
    assert!(is_bundled, "{messages}");
    Ok(())
}

fn test_size_warning() -> Result<(), Failed> {
    for size in [50_000, 50_001] {
        let (is_bundled, messages) =
            bundle_source("large", &format!("{:/<1$}\n", "fn main() {}", size - 1));
        assert!(is_bundled);
        assert_eq!(messages.contains("warning: large is 50001 bytes"), size > 50_000, "{messages}");
    }
    Ok(())
}

fn test_rustc_variable() -> Result<(), Failed> {
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
    xtask.args(["bundle", "--stdout", "castle"]).env("RUSTC", "no-such-compiler");
    let output = xtask.current_dir(get_project_root()).output()?;
    assert!(
        !output.status.success() && String::from_utf8(output.stderr)?.contains("no-such-compiler")
    );
    Ok(())
}

fn has_clippy() -> bool {
    Command::new("clippy-driver").arg("-V").output().is_ok_and(|output| output.status.success())
}

/// It fails if clippy rewords the message that the version comes from.
fn test_version_warning() -> Result<(), Failed> {
    let (is_bundled, messages) =
        bundle_source("recent", "fn main() {\n    Some(1).is_none_or(|x| x > 0);\n}");
    let expected = "recent.rs:2: `is_none_or` needs rustc 1.82.0, but some judges have 1.78";
    assert!(is_bundled && messages.contains(expected), "{messages}");
    Ok(())
}

fn test_unknown_names_and_tasks() -> Result<(), Failed> {
    let output = run_xtask(get_project_root(), &["bundle", "lake"]);
    assert!(!output.status.success() && String::from_utf8(output.stderr)?.contains("there are "));
    let output = run_xtask(get_project_root(), &["bundle", "--stdout", "maze"]);
    assert!(String::from_utf8(output.stderr)?.contains("matches maze_path, maze_steps"));
    assert!(bundle_solution(get_project_root(), "pond")?.starts_with("//! Pond count"));
    assert!(!run_xtask(get_project_root(), &["bundel"]).status.success());
    Ok(())
}
