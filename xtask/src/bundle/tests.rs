//! The passes, on small libraries that each test writes.

use super::minify::Minifier;
use super::render::Bundle;
use super::{bundle_solution, load, prune, rustc};
use crate::workspace::{Crate, Workspace};
use judge::get_rustc_path;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

fn minify_source(source: &str) -> String {
    let mut minifier = Minifier::default();
    minifier.write_tokens(source.parse().unwrap());
    minifier.text
}

/// The dependency of every library here.
const OTHER: &str = "pub trait Double { fn double(&self) -> u8 { 2 } } impl Double for u8 {}
    pub fn get() -> u8 { 5 } #[macro_export] macro_rules! six { () => { $crate::get() + 1 } }";

/// Writes the crates, and bundles `main.rs`. In a text, `\n@name\n` starts another file.
fn bundle_files(directory: &Path, library: &str, solution: &str) -> anyhow::Result<String> {
    let files = format!("other.rs\n{OTHER}\n@library.rs\n{library}\n@main.rs\n{solution}");
    for (name, text) in files.split("\n@").map(|file| file.split_once('\n').unwrap()) {
        fs::create_dir_all(directory.join(name).parent().unwrap())?;
        fs::write(directory.join(name), text)?;
    }
    let crates =
        [("library", vec!["other".into()]), ("other", vec![])].map(|(name, dependencies)| Crate {
            name: name.into(),
            module_name: name.into(),
            root_file: directory.join(format!("{name}.rs")),
            features: vec!["on".into()],
            dependencies,
            ..Crate::default()
        });
    bundle_solution(&directory.join("main.rs"), crates.into(), "2024")
}

/// Returns the bundle, after checking that it prints the same as the crates compiled separately.
#[track_caller]
fn assert_same_behaviour(library: &str, solution: &str) -> String {
    let directory = tempfile::tempdir().unwrap();
    let bundle = bundle_files(directory.path(), library, solution).unwrap();
    fs::write(directory.path().join("bundle.rs"), &bundle).unwrap();
    for arguments in [
        "other.rs --crate-type=lib",
        "library.rs --crate-type=lib --extern=other --cfg=feature=\"on\"",
        "main.rs --extern=library --extern=other",
        "bundle.rs",
    ] {
        let mut rustc = Command::new(get_rustc_path());
        rustc.args(arguments.split(' ')).args(["--edition=2024", "-Awarnings", "-L."]);
        let status = rustc.arg("-Cdebug-assertions=off").current_dir(&directory).status().unwrap();
        assert!(status.success(), "{arguments}: {bundle}");
    }
    let [expected, actual] =
        ["main", "bundle"].map(|name| Command::new(directory.path().join(name)).output().unwrap());
    assert!(expected.status.success() && !expected.stdout.is_empty());
    assert_eq!(actual, expected, "{bundle}");
    bundle
}

#[test]
fn minifier_keeps_only_the_spaces_that_separate_tokens() {
    let source = "let x : & 'a T = a & & b < - 1. .. c . 0 / * d ; f ( | | r#\"a b\"# )";
    assert_eq!(minify_source(source), "let x:&'a T=a& &b< -1. ..c.0/ *d;f(||r#\"a b\"#)");
}

#[test]
fn unused_and_inactive_code_is_removed() {
    let bundle = assert_same_behaviour(
        "/// Omitted.
         pub struct A { #[cfg(test)] a: M<K, V> } pub struct Omitted; pub fn omitted() {}
         impl Clone for Omitted { fn clone(&self) -> Self { Omitted } }
         impl A { pub fn len(&self) -> u8 { 99 } }
         #[inline] #[cfg(not(feature = \"on\"))] pub fn get() -> u8 { 99 }
         #[cfg(feature = \"on\")] pub fn get() -> bool { cfg!(feature = \"on\") }",
        "fn main() { library::A {}; println!(\"{} {}\", library::get(), \"\".len()); }
         #[test] fn omitted() {}",
    );
    assert!(!bundle.contains("mitted") && !bundle.contains("99"), "{bundle}");
}

#[test]
fn code_that_never_runs_restores_only_what_it_names() {
    let bundle = assert_same_behaviour(
        "pub struct A; impl A { pub fn len(&self) -> u8 { 1 } pub fn first(&self) -> u8 { 99 } }
         pub fn run() -> Option<u8> { debug_assert!(A.len() == 1); [1].first().copied() }
         pub fn never_called() -> u8 { 2 }",
        &format!("fn dead() -> u8 {{ library::never_called() }} {MAIN}"),
    );
    assert!(!bundle.contains("99"), "{bundle}");
}

const MAIN: &str = "fn main() { println!(\"{:?}\", library::run()); }";

#[test]
fn impl_selected_before_deref_or_autoref_is_retained() {
    assert_same_behaviour(
        "trait Name { fn name(&self) -> u8; }
         impl<T> Name for [T] { fn name(&self) -> u8 { 1 } }
         impl Name for Vec<char> { fn name(&self) -> u8 { 2 } }
         impl Name for &u8 { fn name(&self) -> u8 { 3 } }
         impl Name for u8 { fn name(&self) -> u8 { 4 } }
         pub fn run() -> [u8; 4] { [vec![0].name(), vec!['a'].name(), (&&0u8).name(), 0u8.name()] }",
        MAIN,
    );
}

#[test]
fn impl_selected_through_a_provided_method_is_retained() {
    assert_same_behaviour(
        "trait Name { fn name(&self) -> u8 { 1 } fn other(&self) {} }
         impl<T> Name for [T] { fn name(&self) -> u8 { 2 } }
         impl Name for Vec<char> { fn other(&self) {} }
         pub fn run() -> [u8; 2] { [vec![0].name(), vec!['a'].name()] }",
        MAIN,
    );
}

#[test]
fn impl_selected_through_a_bound_is_retained() {
    let prefix =
        "trait Name { fn name(&self) -> u8; } impl<T> Name for [T] { fn name(&self) -> u8 { 1 } }
                  pub fn run() -> [u8; 2] { [vec![0].name(), vec!['a'].name()] }";
    for bound in [
        "trait Marker { fn mark(&self); } impl Marker for char { fn mark(&self) {} }
         impl<T: Marker> Name for Vec<T> { fn name(&self) -> u8 { 2 } }",
        "impl Name for char { fn name(&self) -> u8 { 3 } }
         impl<T> Name for Vec<T> where T: Name { fn name(&self) -> u8 { 2 } }",
    ] {
        assert_same_behaviour(&format!("{prefix} {bound}"), MAIN);
    }
}

#[test]
fn item_that_shadows_a_glob_is_retained() {
    assert_same_behaviour(
        "mod base { pub const N: u8 = 1; pub fn get() -> u8 { N } pub fn other() -> u8 { 0 } }
         mod user { use crate::base::*; const N: u8 = 2; fn get() -> u8 { 3 }
             pub fn run() -> String { format!(\"{N} {} {}\", get(), other()) } }
         pub use user::run;",
        MAIN,
    );
}

#[test]
fn trait_import_used_only_by_a_macro_or_under_another_name_is_retained() {
    assert_same_behaviour(
        "#[macro_use] mod base {
             pub trait Length { fn first(&self) -> u8 { 7 } } impl Length for Vec<u8> {}
             macro_rules! call { ($value:expr) => { $value.first() }; } }
         mod a { use crate::base::Length; pub fn run() -> String { format!(\"{:?}\", call!(vec![1u8])) } }
         mod b { use crate::base::Length as Other; pub fn run() -> String { format!(\"{:?}\", vec![1u8].first()) } }
         pub fn run() -> [String; 2] { [a::run(), b::run()] }",
        MAIN,
    );
}

#[test]
fn solution_and_library_do_not_capture_each_others_names() {
    assert_same_behaviour(
        "pub struct A; impl A { pub(crate) fn size(&self) -> u8 { 1 } }
         pub fn run() -> Vec<u8> { vec![A.size()] }",
        "macro_rules! vec { ($value:expr) => { Vec::from([9]) }; }
         trait Size { fn size(&self) -> u8 { 2 } } impl Size for library::A {}
         mod inner { mod library { pub const N: u8 = 3; } pub const N: u8 = library::N; }
         fn main() { println!(\"{:?} {} {}\", ::library::run(), library::A.size(), inner::N); }",
    );
}

#[test]
fn impl_is_retained_however_it_is_written() {
    let prefix = "pub struct A(Vec<u8>); pub struct T; pub trait Write {}
        impl std::ops::Deref for A { type Target = [u8]; fn deref(&self) -> &[u8] { &self.0 } }
        pub fn run() -> u8 { A(vec![1])[0] }";
    let body = "{ type Output = u8; fn index(&self, _: usize) -> &u8 { &2 } }";
    for item in [
        format!("type Alias = A; impl std::ops::Index<usize> for Alias {body}"),
        format!(
            "mod a {{ use std::ops; use ops::Index as Write; impl Write<usize> for crate::A {body} }}"
        ),
        format!("impl<T> std::ops::Index<T> for A {}", body.replace("usize", "T")),
        format!("const _: () = {{ impl std::ops::Index<usize> for A {body} }};"),
        format!(
            "mod a {{ macro_rules! define {{ ($t:ty) => {{ impl crate::Write for $t {{}}
            impl std::ops::Index<usize> for $t {body} }} }} define!(crate::A); }}"
        ),
        format!(
            "macro_rules! define {{ () => {} }} impl std::ops::Index<usize> for A {{ define!(); }}",
            body
        ),
    ] {
        assert_same_behaviour(&format!("{prefix} {item}"), MAIN);
    }
}

#[test]
fn library_paths_resolve_by_scope() {
    for library in [
        "use std::io; use io::Write; pub fn run() -> bool { io::sink().write_all(b\"\").is_ok() }",
        "pub fn run() -> u8 { enum Sign { Plus } use Sign::*; Plus as u8 }",
        "use std::cmp; pub fn run() -> u8 { use cmp::max; mod other { pub fn get() -> u8 { 1 } } max(other::get(), 0) }",
        "mod core { pub const N: u8 = 1; } mod alloc { pub const N: u8 = 2; }
         mod a { use super::*; pub const N: u8 = core::N; }
         use crate::{alloc::N, core::N as M};
         pub fn run() -> [u8; 4] { [N, M, a::N, ::core::cmp::max(core::N, alloc::N)] }",
        "extern crate other as alias; extern crate alloc; extern crate self as this;
         mod a { use alias::Double; pub fn run() -> alloc::vec::Vec<u8> { vec![0u8.double(), this::N] } }
         const N: u8 = 3; pub use a::run;",
        "mod a { extern crate other as alias; use alias::Double; pub fn run() -> u8 { 0u8.double() } } pub use a::*;",
        "#[macro_use] extern crate other; mod a { pub fn run() -> u8 { six!() } } pub use a::run;",
        "use {core::cmp::max, other::{self, get}}; pub fn run() -> u8 { max(get(), other::get()) }",
        "mod a { macro_rules! one { () => { 1 } } pub(crate) use one; } pub fn run() -> u8 { a::one!() }",
        "macro_rules! define { ($name:ident) => { mod $name { use other::get; pub fn run() -> u8 { get() } } } }
         define!(a); pub use a::run;",
        "macro_rules! define { ($name:ident) => { #[derive(Debug)] pub struct $name; } }
         define!(A); pub fn run() -> A { A }",
        "#![allow(overflowing_literals)] pub fn run() -> u8 { 257 }",
        "#[cfg_attr(not(debug_assertions), path = \"b/c.rs\")] mod a; pub use a::d::run;
@b/c.rs\npub mod d;\n@b/d.rs\npub fn run() -> u8 { 1 }",
    ] {
        assert_same_behaviour(library, MAIN);
    }
}

#[test]
fn solution_paths_resolve_by_scope() {
    let library = "pub use other::{self, six}; pub fn get(text: &mut std::str::Chars) -> Option<char> { text.next() }";
    for solution in [
        "fn run() -> u8 { library::six!() + library::other::get() }",
        "use library::other; fn run() -> u8 { other::get() }",
        "use library; use other::{self, get}; fn run() -> u8 { library::six!() + get() + other::get() }",
        "macro_rules! define { ($name:ident) => { mod $name { use other::Double; pub fn run() -> u8 { 0u8.double() } } } }
         define!(a); use a::run;",
        "mod other { pub fn get() -> u8 { 1 } } mod a { use super::*; pub fn run() -> u8 { other::get() } }
         fn run() -> u8 { a::run() + ::other::get() }",
        "#![deny(rust_2018_idioms)] #![forbid(unreachable_pub)]
         fn run() -> Option<char> { library::get(&mut \"a\".chars()) }",
    ] {
        assert_same_behaviour(library, &format!("{solution} {}", MAIN.replace("library::", "")));
    }
}

#[test]
fn inactive_code_in_a_macro_stays_inactive() {
    for definition in [
        "macro_rules! debug { ($($value:expr),*) => { $( #[cfg(debug_assertions)] println!(\"{}\", $value); )* }; }",
        "macro_rules! debug { ($($value:expr),*) => { $( #[cfg(test)] { println!(\"{}\", $value); } )* }; }",
        "macro_rules! debug { ($($value:expr),*) => { #[cfg(debug_assertions)] println!(\"{:?}\", ($($value),*)); }; }",
        "macro_rules! define { ($first:item $second:item) => { $first $second }; }
         define! { #[cfg(debug_assertions)] fn log() { println!(); } #[cfg(not(debug_assertions))] fn log() {} }
         macro_rules! debug { ($($value:expr),*) => { log() }; }",
    ] {
        let run = "pub fn run() -> u8 { debug!(1, 2); 3 }";
        assert_same_behaviour(&format!("{definition} {run}"), MAIN);
        assert_same_behaviour("", &format!("{definition} {run} {}", MAIN.replace("library::", "")));
    }
}

#[test]
fn type_that_a_macro_defines_is_reachable_without_its_name() {
    for (item, expression) in [
        ("pub fn create() -> $name { $name(3) }", "library::a::create().0"),
        ("pub const THREE: $name = $name(3);", "library::a::THREE.0"),
        ("pub type Alias = $name;", "size_of::<library::a::Alias>()"),
    ] {
        assert_same_behaviour(
            &format!(
                "pub mod a {{ macro_rules! define {{ ($name:ident) => {{ pub struct $name(pub u8); {item} }} }} define!(Counter); }}"
            ),
            &MAIN.replace("library::run()", expression),
        );
    }
}

#[test]
fn unused_import_of_a_solution_retains_nothing() {
    let library = "pub trait Omitted { fn len(&self) -> u8 { 99 } } impl Omitted for u8 {}
        pub fn run() -> usize { \"\".len() }";
    for import in [
        "use library::Omitted;",
        "#[allow(unused_imports)]\nuse library::{\nOmitted,\nrun\n};",
        "mod a { use library::Omitted as _; }",
    ] {
        let bundle = assert_same_behaviour(library, &format!("use std::fs::File; {import} {MAIN}"));
        assert!(bundle.contains("File") && !bundle.contains("Omitted"), "{bundle}");
    }
}

#[test]
fn macro_use_of_a_crate_gives_no_warning() {
    for attribute in ["#[macro_use]", "#[macro_use(six)]"] {
        let solution = format!(
            "{attribute}\nextern crate other;\nfn main() {{ println!(\"{{}}\", six!()); }}"
        );
        let bundle = assert_same_behaviour("", &solution);
        let result = rustc::check_source(&bundle, "2024").unwrap();
        assert!(result.warnings.is_empty() && !bundle.contains("macro_use"), "{bundle}");
    }
}

#[test]
fn errors_name_the_file_and_the_line() {
    for (library, solution, expected) in [
        (
            "",
            "mod a;\nfn main() {}\n@a.rs\n\n\nconst A: u8 = \"\";",
            "a.rs:3: mismatched types\n    const A",
        ),
        ("", "mod a;\nfn main() { 1 }\n@a.rs\n\n\n", "main.rs:2: mismatched types"),
        (
            "pub mod a;\n@a.rs\n/// Text.\npub fn run() {\n    env!(\"PATH\");\n}",
            "fn main() { library::a::run() }",
            "a.rs:3: `env!`",
        ),
        (
            "macro_rules! define { ($name:ident) => { pub mod $name; } }\ndefine!(a);\n@a.rs\npub fn run() {}",
            "fn main() { library::a::run() }",
            "library.rs:2: file not found for module `a`\n    define!(a);",
        ),
        (
            "",
            "\n#[cfg_attr(unix, path = \"b.rs\")] mod a; fn main() {}",
            "main.rs:2: `cfg_attr(.., path = ..)`",
        ),
    ] {
        let error =
            bundle_files(tempfile::tempdir().unwrap().path(), library, solution).unwrap_err();
        assert!(format!("{error:#}").contains(expected), "{error:#}");
    }
}

/// A solution can reach any part of the real crates, so none of it is pruned here.
#[test]
fn whole_crates_build_on_every_edition() {
    let crates = Workspace::from_current_directory().unwrap().crates;
    let directory = tempfile::tempdir().unwrap();
    let root_file = directory.path().join("main.rs");
    fs::write(&root_file, "use {grid_bfs::Cell, itertools::Itertools}; fn main() {}").unwrap();
    let dependencies = vec!["grid_bfs".into(), "itertools".into()];
    let solution = Crate { root_file: root_file.clone(), dependencies, ..Crate::default() };
    let mut tree = load::load_tree(&solution, crates).unwrap();
    let all_nodes = (0..tree.nodes.len()).collect();
    let draft = Bundle::render(&tree, &all_nodes, true);
    let result = rustc::check_source(&draft.output.text, "2024").unwrap();
    for (id, code) in prune::list_pattern_fixes(&draft, &result) {
        tree.nodes[id].code = code.parse().unwrap();
    }
    fs::write(root_file, Bundle::render(&tree, &all_nodes, false).output.text).unwrap();
    let editions = ["2015", "2018", "2021", "2024"];
    let compilers = [(get_rustc_path(), &editions[..])]
        .into_iter()
        .chain(env::var_os("GRID_BFS_OLD_RUSTC").map(|rustc| (rustc, &editions[..3])));
    for (rustc, editions) in compilers {
        for edition in editions {
            let mut command = Command::new(&rustc);
            let output = command
                .args(["main.rs", "--emit=metadata", "--edition", edition])
                .current_dir(&directory)
                .output()
                .unwrap();
            assert!(
                output.status.success(),
                "{command:?}: {}",
                String::from_utf8_lossy(&output.stderr)
            );
        }
    }
}
