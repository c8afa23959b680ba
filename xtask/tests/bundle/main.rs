//! Bundles made by the real tool, from the ten solutions, the documentation and fixtures.

mod judge;
mod project;

use judge::{bundle_solution, compile_bundle, judge_program, list_toolchains};
use libtest_mimic::{Arguments, Failed, Trial};
use project::{Project, run_xtask};
use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};
use test_support::{cases, get_project_root, process};

fn main() -> ExitCode {
    let root = get_project_root();
    let mut trials = vec![
        Trial::test("builds_beside_extern_crates", test_extern_crates),
        Trial::test("errors_are_explained_and_leave_no_file", test_bundle_errors),
        Trial::test("unknown_names_and_tasks_fail", test_unknown_names_and_tasks),
    ];
    for name in cases::list_solutions(root) {
        trials.push(Trial::test(format!("{name}::bundle"), move || test_project_solution(&name)));
    }
    for name in cases::list_solutions(&root.join("xtask/tests/solutions")) {
        trials.push(Trial::test(format!("fixture::{name}"), move || {
            let project = Project::copy_original();
            project.copy_recursively(&root.join("xtask/tests/solutions"), "", "\r\n");
            test_user_solution(project.get_root(), &name)
        }));
    }
    for page in ["bfs", "adding-a-problem"] {
        let files = extract_files(page);
        let names =
            files.iter().filter_map(|(path, _)| path.strip_prefix("src/bin/")?.strip_suffix(".rs"));
        assert!(names.clone().count() >= 2, "{page} has lost its programs");
        for name in names.map(String::from) {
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
    assert!(text.len() <= 32 << 10, "{} bytes", text.len());
    let source = fs::read_to_string(root.join(format!("src/bin/{name}.rs")))?.replace("\r\n", "\n");
    let rest = text.strip_prefix(&source).ok_or("the solution is not first")?;
    for notice in ["Permission is hereby granted", "The grid-bfs contributors", "2019 statiolake"] {
        assert_eq!(rest.matches(notice).count(), 1, "{notice}");
    }
    assert_eq!(rest.contains("mod itertools"), source.contains("itertools"));
    assert_eq!(rest.contains("Answer for Cell"), name == "maze_path");
    assert!(
        !["Picture", "#[doc", "unsafe{", "DenseSearch", "fn write_table"]
            .iter()
            .any(|it| rest.contains(it))
    );

    for toolchain in list_toolchains() {
        let program = compile_bundle(&text, &toolchain, &["-O"])?;
        assert_eq!(program.warnings, "", "{toolchain:?}");
        judge_program(root, name, &program).map_err(|error| format!("{toolchain:?}, {error}"))?;

        let limits = process::Limits::from_environment()?;
        let output =
            process::run_with_stdin(&mut Command::new(&program.path), b"\ntitle\n", limits)?;
        let message = String::from_utf8(output.stderr)?;
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(message.starts_with("line 2: expected a number"), "{message}");
        assert!(message.ends_with("\"title\"\n"), "{message}");
    }
    Ok(())
}

fn test_user_solution(root: &Path, name: &str) -> Result<(), Failed> {
    let program =
        compile_bundle(&bundle_solution(root, name)?, &("rustc".into(), "2024"), &["-O"])?;
    Ok(judge_program(root, name, &program)?)
}

/// Returns the path and the text of each block that follows a line ending in "`path`:".
fn extract_files(page: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(get_project_root().join(format!("docs/{page}.md"))).unwrap();
    let parts: Vec<_> = text.replace("\r\n", "\n").split("```").map(String::from).collect();
    let extract_file = |[prose, block]: &[String; 2]| {
        let path = prose.trim_end().strip_suffix("`:")?.rsplit('`').next()?;
        Some((path.into(), block.split_once('\n')?.1.into()))
    };
    parts.as_chunks().0.iter().filter_map(extract_file).collect()
}

/// A program whose name starts with `catch_cow` is run on the cases of that problem.
fn test_documented_solution(name: &str, files: &[(String, String)]) -> Result<(), Failed> {
    let project = Project::copy_original();
    files.iter().for_each(|(path, text)| project.write_file(path, text));
    let program = compile_bundle(
        &bundle_solution(project.get_root(), name)?,
        &("rustc".into(), "2024"),
        &["-O"],
    )?;
    assert_eq!(program.warnings, "");
    let (root, problem) = match name.starts_with("catch_cow") {
        true => (get_project_root(), "catch_cow"),
        false => (project.get_root(), name),
    };
    Ok(judge_program(root, problem, &program)?)
}

/// AtCoder passes its own versions of these crates.
fn test_extern_crates() -> Result<(), Failed> {
    let toolchain = ("rustc".into(), "2024");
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
        (
            "fn main() { grid_bfs::Input::stdin(\"\"); proconio::input! { _n: u8 } }",
            "lacks `from &mut input`",
        ),
    ] {
        project.write_file("src/bin/invalid.rs", source);
        project.write_file("src/bin/empty.rs", "fn main() {}\n");
        project.write_file("target/submit/invalid.rs", "stale");
        let output = run_xtask(project.get_root(), &["bundle", "invalid", "empty"]);
        let (messages, directory) =
            (String::from_utf8(output.stderr)?, project.get_root().join("target/submit"));
        assert!(output.status.code() == Some(1) && messages.contains(expected), "{messages}");
        assert!(!directory.join("invalid.rs").exists());
        assert_eq!(fs::read_to_string(directory.join("empty.rs"))?, "fn main() {}\n");
    }

    project.write_file("src/bin/recent.rs", "fn main() { [1].array_windows::<1>().count(); }");
    let output = run_xtask(project.get_root(), &["bundle", "recent"]);
    let messages = String::from_utf8(output.stderr)?;
    assert!(
        output.status.success() && messages.contains("`array_windows` needs rustc 1.94"),
        "{messages}"
    );
    Ok(())
}

fn test_unknown_names_and_tasks() -> Result<(), Failed> {
    let output = run_xtask(get_project_root(), &["bundle", "pond"]);
    assert!(!output.status.success() && String::from_utf8(output.stderr)?.contains("there are "));
    assert!(!run_xtask(get_project_root(), &["bundel"]).status.success());
    Ok(())
}
