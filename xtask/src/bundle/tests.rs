//! The passes, on small libraries that each test writes.

use super::minify::write_minified;
use super::render::render_bundle;
use super::rewrite::Rewriter;
use super::rustc::Compiler;
use super::{bundle_solution, link, load, prune};
use crate::workspace::{Crate, Workspace};
use std::process::Command;
use std::{env, fs};

fn minify_source(source: &str) -> String {
    let mut text = String::new();
    write_minified(source.parse().unwrap(), &mut text);
    text
}

fn new_crate(name: &str) -> Crate {
    Crate { name: name.into(), module_name: name.into(), ..Crate::default() }
}

/// Bundles `solution` with `library`, and returns the bundle after checking that it prints the same
/// as the two compiled as separate crates.
#[track_caller]
fn assert_same_behaviour(library: &str, solution: &str) -> String {
    let directory = tempfile::tempdir().unwrap();
    let write_file = |name: &str, text: &str| {
        fs::write(directory.path().join(name), text).unwrap();
        directory.path().join(name)
    };
    let crates =
        vec![Crate { root_file: write_file("library.rs", library), ..new_crate("library") }];
    let compiler = Compiler { name: "main", edition: "2024" };
    let bundle = bundle_solution(&write_file("main.rs", solution), crates, compiler).unwrap();
    write_file("bundle.rs", &bundle);
    for arguments in
        ["library.rs --crate-type=lib", "main.rs --extern=library=liblibrary.rlib", "bundle.rs"]
    {
        let mut rustc = Command::new("rustc");
        rustc.args(arguments.split(' ')).args(["--edition=2024", "-Awarnings"]);
        assert!(rustc.current_dir(&directory).status().unwrap().success(), "{arguments}");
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
fn rewriter_resolves_attributes_and_paths() {
    let source = Crate {
        features: vec!["on".into()],
        dependencies: vec!["other".into()],
        ..new_crate("own")
    };
    let crates = [Crate { module_name: "other_".into(), ..new_crate("other") }];
    for (code, expected) in [
        ("/// Text.\n#[cfg(feature = \"on\")] #[allow(x)] fn a() {}", "fn a(){}"),
        ("#[inline(always)] #[cfg(test)] fn a<A, B>() {} #[test] fn b() {} struct C;", "struct C;"),
        ("struct A { #[cfg(not(bundle))] a: M<K, V>, b: u8 }", "struct A{b:u8}"),
        (
            "#[cfg(any(unix, test))] #[cfg_attr(all(), cold)] fn a() {}",
            "#[cfg(any(unix,test))]#[cold]fn a(){}",
        ),
        (
            "crate::a(::core::b, other::c, other::<u8>(), x.other)",
            "crate::own::a(std::b,crate::other_::c,other::<u8>(),x.other)",
        ),
        ("cfg!(feature = \"on\"); m!(cfg(feature = \"off\"))", "cfg!(all());m!(cfg(any()))"),
        ("use Kind::*; use super::a;", "use self::Kind::*;use super::a;"),
        (
            "pub(crate) fn named() {} pub(crate) fn unnamed() {}",
            "pub(in crate::own)fn named(){}pub fn unnamed(){}",
        ),
    ] {
        let tokens =
            Rewriter::new(&source, &crates, "named ()").rewrite_tokens(code.parse().unwrap());
        assert_eq!(minify_source(&tokens.to_string()), expected);
    }
}

#[test]
fn crate_modules_avoid_only_the_names_of_modules_and_types() {
    let mut crates = ["a", "b", "c"].map(new_crate);
    link::choose_module_names("mod a { struct a_; } fn b() { use x as c; }", &mut crates).unwrap();
    assert_eq!(crates.map(|it| it.module_name), ["a__", "b", "c_"]);
}

#[test]
fn unused_items_methods_and_impls_are_removed() {
    let bundle = assert_same_behaviour(
        "#[derive(Debug)] pub struct A; pub struct Unused; pub fn unused() {}
         impl A { pub fn len(&self) -> u8 { 99 } }
         pub trait Show { fn show(&self) -> u8; }
         impl Show for A { fn show(&self) -> u8 { 1 } }
         impl Show for char { fn show(&self) -> u8 { 99 } }
         pub fn show(value: impl Show) -> u8 { value.show() }",
        "fn main() { println!(\"{} {}\", library::show(library::A), \"\".len()); }",
    );
    assert!(!["nused(", "Unused", "99", "Debug"].iter().any(|it| bundle.contains(it)), "{bundle}");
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
        assert_same_behaviour(&format!("{prefix} {}", bound), MAIN);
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

/// A solution can reach any part of the real crates, so none of it is pruned here.
#[test]
fn whole_crates_build_on_every_edition() {
    let crates = Workspace::from_current_directory().unwrap().crates;
    let mut tree = load::load_crates("", &Vec::from_iter(&crates), &crates).unwrap();
    let all_nodes = (0..tree.nodes.len()).collect();
    let draft = render_bundle("fn main() {}", &tree, &all_nodes, true);
    let result = Compiler { name: "main", edition: "2024" }.check_source(&draft.text).unwrap();
    prune::apply_pattern_fixes(&mut tree, &draft, &result).unwrap();

    let directory = tempfile::tempdir().unwrap();
    fs::write(
        directory.path().join("main.rs"),
        render_bundle("fn main() {}", &tree, &all_nodes, false).text,
    )
    .unwrap();
    let editions = ["2015", "2018", "2021", "2024"];
    let compilers = [("rustc".into(), &editions[..])]
        .into_iter()
        .chain(env::var_os("GRID_BFS_OLD_RUSTC").map(|it| (it, &editions[..3])));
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
