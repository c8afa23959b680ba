//! Removes what no reachable name mentions, and what the compiler's lints report as unused.
//!
//! Nothing else is removed. That the rest still compiles would prove nothing, because a method call
//! can fall through to another impl.

use super::diagnostics::*;
use super::reachability::ReachabilityGraph;
use super::render::Bundle;
use super::rustc::*;
use super::tokens::{Edit, apply_edits, split_identifiers};
use super::tree::{NodeId, NodeKind::*, NodeSet, ROOT, Tree};
use anyhow::{Result, ensure};
use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;
use std::{iter, mem, thread};

/// The functions through which `Input` and proconio open standard input.
const STDIN_READERS: [&str; 2] = ["acquire_stdin", "lock_global_stdin_source"];

pub fn prune_and_render(tree: Tree, edition: &str) -> Result<String> {
    let mut graph = ReachabilityGraph::new(tree);
    let (reachable, mut unused) = loop {
        let reachable = graph.compute_reachable(&NodeSet::new());
        let draft = Bundle::render(&graph.tree, &reachable, true);
        let result = check_source(&draft.output.text, edition)?;
        reject_external_inputs(&draft, &result)?;
        if result.errors.is_empty() {
            let removals = list_unused_imports(&graph.tree, &result);
            if removals.is_empty() {
                let unused = find_unused_nodes(&graph.tree, &draft, &result);
                break (reachable, unused);
            }
            let mut tree = graph.tree;
            tree.solution = apply_edits(&tree.solution, removals);
            tree.nodes[ROOT].code = syn::parse_str(&tree.solution)?;
            graph = ReachabilityGraph::new(tree);
            continue;
        }
        let fixes = list_pattern_fixes(&draft, &result);
        ensure!(!fixes.is_empty(), format_compile_errors(&draft, &result));
        for (id, code) in fixes {
            graph.tree.nodes[id].code = syn::parse_str(&code)?;
        }
    };
    let tree = &graph.tree;
    let used = reachable.difference(&unused).map(|&id| &tree.nodes[id]).collect_vec();
    let is_used = |name| used.iter().any(|node| node.kind == Value && node.name == name);
    ensure!(
        !STDIN_READERS.into_iter().all(is_used),
        "it uses `Input::stdin`, but an `input!` lacks `from &mut input`"
    );

    // Without `removed` the bundle is known to compile. Without `unused` too, it is being tried.
    let mut removed = NodeSet::new();
    let mut restored = NodeSet::new();
    loop {
        let retained = graph.compute_reachable(&(&removed | &unused));
        let bundle = Bundle::render(tree, &retained, false);
        let text = &bundle.output.text;
        let (result, version_check) = thread::scope(|scope| {
            let version_check = scope.spawn(|| check_std_versions(text, edition));
            (check_source(text, edition), version_check.join().unwrap())
        });
        let result = result?;
        if !result.errors.is_empty() {
            ensure!(!unused.is_empty(), format_compile_errors(&bundle, &result));
            // Dead code that stays must still compile, so what it names is restored.
            let offsets = result.errors.iter().flat_map(list_ranges).map(|range| range.start);
            let users =
                offsets.filter_map(|offset| Some(bundle.find_node(offset)?.0)).collect_vec();
            let is_named =
                |&id: &NodeId| users.iter().any(|&user| graph.mentions(user, &tree.nodes[id].name));
            let named = NodeSet::from_iter(unused.extract_if(.., |id| {
                is_named(id) || tree.nodes[*id].children.iter().any(is_named)
            }));
            restored.extend(if named.is_empty() { mem::take(&mut unused) } else { named });
            continue;
        }
        removed.append(&mut unused);
        unused = &find_unused_nodes(tree, &bundle, &result) - &restored;
        if unused.iter().all(|&id| matches!(tree.nodes[id].kind, Import(_))) {
            print_version_warnings(&bundle, version_check);
            return Ok(Bundle::render(tree, &(&retained - &unused), false).output.text);
        }
    }
}

/// Returns the edits that remove what the solution imports from the crates but does not use. Such an
/// import would retain its item, and for a trait every method whose name occurs anywhere.
fn list_unused_imports(tree: &Tree, result: &CheckResult) -> Vec<Edit> {
    let warnings = result.warnings.iter().filter(|warning| get_code(warning) == "unused_imports");
    let is_from_crate = |warning: &&Diagnostic| {
        // The import is in a macro, which other invocations may need, if it has a second range.
        let [range] = &list_ranges(warning)[..] else { return false };
        let text = tree.solution.get(..range.end).and_then(|text| text.rsplit(';').next());
        split_identifiers(text.unwrap_or_default())
            .any(|name| tree.crates.iter().any(|source| source.module_name == name))
    };
    let helps = warnings.filter(is_from_crate).flat_map(|warning| &warning.children);
    let edits = helps.flat_map(|help| &help.spans).filter_map(|span| {
        // No line changes its number.
        let line_feeds = "\n".repeat(span.line_end - span.line_start);
        Some((get_byte_range(span), span.suggested_replacement.clone()? + &line_feeds))
    });
    edits.collect()
}

/// Edition 2024 rejects some patterns with `ref` or `&` that a dependency's own edition allows.
/// Returns the code of each such node with the compiler's equivalent patterns.
pub fn list_pattern_fixes(draft: &Bundle, result: &CheckResult) -> Vec<(NodeId, String)> {
    // The error has no code. `whole_crates_build_on_every_edition` fails if its text changes.
    let errors =
        result.errors.iter().filter(|error| error.message.contains("implicitly-borrowing pattern"));
    let spans = errors.flat_map(|error| &error.children).flat_map(|help| &help.spans);
    let edits = spans.filter_map(|span| {
        let range = get_byte_range(span);
        let replacement = span.suggested_replacement.clone()?;
        let (id, code) = draft.find_node(range.start).filter(|&(id, _)| id != ROOT)?;
        Some(((id, code.clone()), (range.start - code.start..range.end - code.start, replacement)))
    });
    let edits = edits.unique().into_group_map().into_iter();
    edits.map(|((id, range), edits)| (id, apply_edits(&draft.output.text[range], edits))).collect()
}

/// Returns the nodes that a lint reports. Nothing selects them, so removal changes no resolution.
fn find_unused_nodes(tree: &Tree, bundle: &Bundle, result: &CheckResult) -> NodeSet {
    let spans =
        result.warnings.iter().flat_map(|warning| iter::repeat(warning).zip(&warning.spans));
    let find_node = |(warning, span)| {
        let range = get_byte_range(span);
        let (id, code) = bundle.find_node(range.end.checked_sub(1)?)?;
        let text = &bundle.output.text;
        match (get_code(warning), &tree.nodes[id].kind) {
            // The same name within the braces would be a nested item.
            ("dead_code", Value | Trait) if !text.get(code.start..range.start)?.contains('{') => {
                (text.get(range)? == tree.nodes[id].name).then_some(id)
            }
            ("unused_macros", Macro | ExportedMacro)
            | ("unused_imports", Import(_))
            | ("unused_macro_rules", MacroRule) => Some(id),
            _ => None,
        }
    };
    spans.filter(|(_, span)| span.is_primary).filter_map(find_node).collect()
}
