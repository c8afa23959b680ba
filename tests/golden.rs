//! A test for each `testdata/<problem>/<case>.in`, named `<problem>::<case>`.

fn main() -> std::process::ExitCode {
    test_support::golden::run_golden_tests()
}
