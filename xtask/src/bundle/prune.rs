//! Removes what names alone cannot rule out, using the compiler's knowledge of types.
//!
//! That the rest still compiles proves nothing, because a method call can fall through to another
//! impl. So a node is removed only if the compiler shows that no reachable code selects it.

use super::diagnostics::*;
use super::reachability::ReachabilityGraph;
use super::references::{Usage, list_references};
use super::render::{MappedSource, render_bundle};
use super::rustc::{CheckResult, Compiler, get_byte_range, get_lint_name};
use super::tokens::{apply_edits, collect_tokens, split_identifiers};
use super::tree::{Node, NodeId, NodeKind::*, NodeSet, ROOT, Tree};
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::collections::HashSet;
use std::{mem, thread};

/// The traits of `std` whose every use calls a method of the selected impl.
const REMOVABLE_STD_TRAITS: [&str; 5] = ["Debug", "From", "Index", "IndexMut", "PartialEq"];

pub fn prune_and_render(solution: &str, tree: Tree, compiler: Compiler) -> Result<String> {
    let references = list_references(&collect_tokens(syn::parse_str(solution)?), true);
    let mut graph = ReachabilityGraph::new(tree, references);
    let reachable = graph.compute_reachable(&NodeSet::new());
    let mut removed = loop {
        let draft = render_bundle(solution, &graph.tree, &reachable, true);
        let analysis = compiler.analyze_source(&draft.text)?;
        reject_external_inputs(&draft.text, &analysis)?;
        if analysis.errors.is_empty() {
            break find_removable_nodes(&graph, &draft, &analysis)?;
        }
        let is_fixed = apply_pattern_fixes(&mut graph.tree, &draft, &analysis)?;
        ensure!(is_fixed, format_compile_errors(solution, &analysis));
    };
    // An impl that a macro generates cannot be pruned, so its methods must stay declared.
    let tree = &graph.tree;
    let rules = reachable.iter().filter(|&&id| tree.nodes[id].kind == MacroRule);
    let impl_rules = rules.filter(|&&id| graph.mentions(id, Usage::Item, "impl")).collect_vec();
    let mut restored = NodeSet::from_iter(reachable.iter().copied().filter(|&id| {
        let Node { name, parent, .. } = &tree.nodes[id];
        tree.nodes[*parent].kind == Trait
            && impl_rules.iter().any(|&&it| graph.mentions(it, Usage::Item, name))
    }));
    removed = &removed - &restored;
    loop {
        let retained = graph.compute_reachable(&removed);
        let bundle = render_bundle(solution, tree, &retained, false);
        let (result, version_check) = thread::scope(|scope| {
            let version_check = scope.spawn(|| compiler.check_std_versions(&bundle.text));
            (compiler.check_source(&bundle.text), version_check.join().unwrap())
        });
        let result = result?;
        let unused = &find_unused_nodes(tree, &bundle, &result) - &restored;
        if !result.errors.is_empty() {
            // Code that never runs must still compile, so what it names is restored.
            ensure!(!removed.is_empty(), format_compile_errors(solution, &result));
            let messages = result.errors.iter().map(|error| &error.message).join(" ");
            let is_named =
                |&id: &NodeId| split_identifiers(&messages).contains(&*tree.nodes[id].name);
            let named = NodeSet::from_iter(removed.extract_if(.., is_named));
            restored.extend(if named.is_empty() { mem::take(&mut removed) } else { named });
        } else if unused.iter().all(|&id| matches!(tree.nodes[id].kind, Import(_))) {
            print_version_warnings(compiler.name, &bundle.text, version_check);
            return Ok(render_bundle(solution, tree, &(&retained - &unused), false).text);
        } else {
            removed.extend(unused);
        }
    }
}

/// Edition 2024 rejects some patterns with `ref` or `&` that a dependency's own edition allows.
/// Applies the compiler's equivalent patterns, and returns true if there were any.
pub fn apply_pattern_fixes(
    tree: &mut Tree,
    draft: &MappedSource,
    result: &CheckResult,
) -> Result<bool> {
    let errors =
        result.errors.iter().filter(|it| it.message.contains("implicitly-borrowing pattern"));
    let edits = errors.flat_map(|it| &it.children).flat_map(|it| &it.spans).filter_map(|span| {
        let (range, replacement) = (get_byte_range(span), span.suggested_replacement.clone()?);
        let (id, code) = draft.find_node(range.start)?;
        Some(((id, code.clone()), (range.start - code.start..range.end - code.start, replacement)))
    });
    let edits = edits.unique().into_group_map();
    for ((id, range), edits) in edits.clone() {
        tree.nodes[id].code = syn::parse_str(&apply_edits(&draft.text[range], edits))?;
    }
    Ok(!edits.is_empty())
}

fn find_removable_nodes(
    graph: &ReachabilityGraph,
    draft: &MappedSource,
    analysis: &CheckResult,
) -> Result<NodeSet> {
    let (nodes, mut removed) = (&graph.tree.nodes, find_unused_nodes(&graph.tree, draft, analysis));
    let line_ends = draft.text.match_indices('\n').map(|(offset, _)| offset).collect_vec();
    let line_starts =
        analysis.function_lines.iter().filter_map(|line| line_ends.get(line.checked_sub(2)?));
    let instantiated: NodeSet =
        line_starts.filter_map(|end| Some(draft.find_node(end + 1)?.0)).collect();
    let retained = graph.compute_reachable(&removed);
    let is_unused_impl = |&id: &NodeId| match nodes[id].kind {
        Impl => nodes[id].children.iter().all(|it| !instantiated.contains(it)),
        Derive => nodes[id].name == "Debug" && !instantiated.contains(&id),
        _ => false,
    };
    for (name, impls) in
        retained.iter().copied().filter(is_unused_impl).into_group_map_by(|&id| &nodes[id].name)
    {
        if is_selected_only_by_calls(graph, name, &retained, &instantiated) {
            removed.extend(impls);
        }
    }
    let retained = graph.compute_reachable(&removed);
    let instantiated_names: HashSet<_> = instantiated.iter().map(|&id| &*nodes[id].name).collect();
    reject_second_reader(&instantiated_names)?;
    removed.extend(retained.iter().filter(|&&id| {
        match (&nodes[id].kind, &nodes[nodes[id].parent]) {
            // A method that only shares the name of one that is called.
            (Value, Node { kind: Impl, name, .. }) if name.is_empty() => {
                !instantiated.contains(&id)
                    && instantiated_names.contains(&*nodes[id].name)
                    && !graph.mentions(id, Usage::Item, "const")
            }
            // No lint reports a rule that only raises an error, but code that compiles never matched it.
            (kind, _) => {
                *kind == MacroRule && nodes[id].code.to_string().contains("=> { compile_error !")
            }
        }
    }));
    Ok(removed)
}

/// Returns true if reachable code can select an impl of the trait `name` only by calling one of the
/// impl's own functions. It can also be selected through a provided method, a constant, or a bound
/// that decides which candidate of a method call applies.
fn is_selected_only_by_calls(
    graph: &ReachabilityGraph,
    name: &str,
    retained: &NodeSet,
    instantiated: &NodeSet,
) -> bool {
    let nodes = &graph.tree.nodes;
    let mentions = |id, usage, name: &str| graph.mentions(id, usage, name);
    let is_function = |&id: &NodeId| mentions(id, Usage::Item, "fn");
    let traits = retained.iter().filter(|&&id| nodes[id].kind == Trait && nodes[id].name == name);
    let members = traits.flat_map(|&id| nodes[id].children.clone()).collect_vec();
    let is_deciding_bound = |id: NodeId| {
        let functions = nodes[id].children.iter().copied().filter(is_function).collect_vec();
        let is_forwarding = |&it: &NodeId| {
            !instantiated.contains(&it) || mentions(it, Usage::Member, &nodes[it].name)
        };
        match nodes[id].kind {
            Impl if nodes[id].name == name => !functions.iter().all(is_forwarding),
            Impl if !nodes[id].name.is_empty() => {
                functions.is_empty()
                    || functions.iter().any(|&it| mentions(it, Usage::Item, "self"))
            }
            Value => mentions(id, Usage::Item, "impl") && mentions(id, Usage::Item, "trait"),
            _ => true,
        }
    };
    (members.iter().any(is_function) || REMOVABLE_STD_TRAITS.contains(&name))
        && !members
            .iter()
            .any(|&id| instantiated.contains(&id) || mentions(id, Usage::Item, "const"))
        && !mentions(ROOT, Usage::Item, name)
        && !retained.iter().any(|&id| mentions(id, Usage::Bound, name) && is_deciding_bound(id))
}

/// Returns the nodes that a lint reports. Nothing selects them, so removal changes no resolution.
fn find_unused_nodes(tree: &Tree, source: &MappedSource, result: &CheckResult) -> NodeSet {
    let spans = result.warnings.iter().flat_map(|it| it.spans.iter().map(move |span| (it, span)));
    let find_node = |(warning, span)| {
        let range = get_byte_range(span);
        let (id, _) = source.find_node(range.end.checked_sub(1)?)?;
        match (get_lint_name(warning), &tree.nodes[id].kind) {
            ("dead_code", Value | Trait) => {
                (source.text.get(range)? == tree.nodes[id].name).then_some(id)
            }
            ("unused_macros", Macro | ExportedMacro)
            | ("unused_imports", Import(_))
            | ("unused_macro_rules", MacroRule) => Some(id),
            _ => None,
        }
    };
    spans.filter(|(_, span)| span.is_primary).filter_map(find_node).collect()
}
