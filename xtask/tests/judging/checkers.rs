//! A checker's fault is an error that names it, and never a verdict.

use crate::{assert_xtask, create_project};

const READ_FILES: &str =
    "import sys\nactual, expected = (open(path).read() for path in sys.argv[2:])\n";

/// The solution prints 15 for the input 7.
#[track_caller]
fn assert_results(file_name: &str, prefix: &str, rows: &[[&str; 3]]) {
    let project = create_project(&[("sample.in", "7")]);
    for [checker, answer, expected] in rows {
        project.write_file(format!("testdata/double/{file_name}"), &format!("{prefix}{checker}"));
        project.write_file("testdata/double/sample.out", answer);
        let arguments = "CXXFLAGS=-DTOLERANCE=1 test double";
        let text = assert_xtask(&project, arguments, *expected == "1 passed", &[expected]);
        assert_eq!(text.contains("wrong answer"), *expected == "wrong answer", "{checker}: {text}");
    }
}

pub fn test_python_checkers() {
    let rejects_answer =
        "checker.py does not accept the answer file: a checker is run as `checker INPUT";
    let accepts_nonsense = "checker.py accepts nonsense: a checker is run as `checker INPUT";
    let tolerant = "sys.exit(abs(int(actual) - int(expected)) > 1)";
    assert_results(
        "checker.py",
        READ_FILES,
        &[
            [tolerant, "14", "1 passed"],
            [tolerant, "\u{feff}14\r\n", "1 passed"],
            [tolerant, "13", "wrong answer"],
            ["assert int(actual) == int(expected)", "14", "wrong answer"],
            ["def (", "15", rejects_answer],
            ["sys.exit(42 if actual == expected else 43)", "15", rejects_answer],
            ["print(float(actual == expected))", "14", accepts_nonsense],
            ["print(int(actual) == int(expected))", "15", accepts_nonsense],
            [
                "print(range(99)[int(actual)] == int(expected))",
                "14",
                "checker.py crashes on nonsense",
            ],
            ["sys.exit(1 / (int(actual) - 15) != -1)", "14", "checker.py failed"],
            [
                "print('ok' if actual == expected else 'partially correct (0)')",
                "14",
                "wrong answer",
            ],
        ],
    );
    let project = create_project(&[("sample.in", ""), ("sample.out", "1")]);
    project.write_file("src/bin/double.rs", "fn main() {}");
    let checker = "sys.exit(any(a != b for a, b in zip(actual.split(), expected.split())))";
    project.write_file("testdata/double/checker.py", &format!("{READ_FILES}{checker}"));
    assert_xtask(&project, "test double", false, &["checker.py accepts an empty output"]);
}

pub fn test_cpp_checkers() {
    let prefix = "#include <fstream>
        #ifndef PC_BASE_EXIT_CODE
        #define PC_BASE_EXIT_CODE 0
        #endif
        int main(int, char** paths) {
            int actual, expected;
            std::ifstream(paths[2]) >> actual;
            std::ifstream(paths[3]) >> expected;";
    assert_results(
        "checker.cpp",
        prefix,
        &[
            [
                "constinit static int zero; return abs(actual - expected) > TOLERANCE + zero; }",
                "14",
                "1 passed",
            ],
            ["int concept = actual != expected; return concept; }", "15", "1 passed"],
            [
                "return actual == expected ? 0 : actual < 0 ? 1 : PC_BASE_EXIT_CODE; }",
                "14",
                "wrong answer",
            ],
        ],
    );
}
