//! The nodes that the solution can reach, judged by names alone. It errs towards too many.

use super::references::{Reference::*, *};
use super::tokens::{collect_tokens, is_identifier};
use super::tree::{Node, NodeId, NodeKind::*, NodeSet, ROOT, Tree};
use itertools::Itertools;
use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::slice;

/// Retains `node` once each group of `required_nodes` has a retained node and, if there are
/// `references`, code in `scope` makes one of them.
struct RetentionRule {
    node: NodeId,
    required_nodes: Vec<Vec<NodeId>>,
    references: Vec<Reference>,
    scope: NodeId,
}

pub struct ReachabilityGraph {
    pub tree: Tree,
    references: Vec<OnceCell<HashSet<Reference>>>,
    rules: Vec<RetentionRule>,
}

impl ReachabilityGraph {
    pub fn new(tree: Tree) -> Self {
        let references = vec![OnceCell::new(); tree.nodes.len()];
        let mut graph = ReachabilityGraph { tree, references, rules: Vec::new() };
        graph.rules = (1..graph.tree.nodes.len()).flat_map(|id| graph.build_rules(id)).collect();
        graph
    }

    pub fn mentions(&self, id: NodeId, name: &str) -> bool {
        [Item, Member].iter().any(|kind| self.get_references(id).contains(&kind(name.into())))
    }

    fn get_references(&self, id: NodeId) -> &HashSet<Reference> {
        self.references[id].get_or_init(|| {
            let node = &self.tree.nodes[id];
            let mut references = HashSet::new();
            let is_opaque = id == ROOT || node.kind == MacroRule;
            match &node.kind {
                Import(path) if path[0] == "std" => {}
                Import(path) => references.extend(path.iter().cloned().map(Item)),
                _ => add_references(&collect_tokens(node.code.clone()), is_opaque, &mut references),
            }
            references
        })
    }

    /// Returns the nodes that are reachable without passing through `removed`.
    pub fn compute_reachable(&self, removed: &NodeSet) -> NodeSet {
        let mut retained = NodeSet::new();
        let mut worklist = vec![ROOT];
        let mut rules = Vec::from_iter(&self.rules);
        let mut users = HashMap::<_, Vec<_>>::new();
        while !worklist.is_empty() {
            while let Some(id) = worklist.pop() {
                if !removed.contains(&id) && retained.insert(id) {
                    worklist.push(self.tree.nodes[id].parent);
                    for reference in self.get_references(id) {
                        users.entry(reference).or_default().push(id);
                    }
                }
            }
            let applicable_rules = rules.extract_if(.., |rule| {
                let mut users = rule.references.iter().filter_map(|name| users.get(name)).flatten();
                rule.required_nodes.iter().all(|group| group.iter().any(|id| retained.contains(id)))
                    && (rule.references.is_empty() || users.any(|&id| self.can_refer(id, rule)))
            });
            worklist.extend(applicable_rules.map(|rule| rule.node));
        }
        retained
    }

    /// The names in a macro resolve wherever it is invoked.
    fn can_refer(&self, user: NodeId, rule: &RetentionRule) -> bool {
        self.tree.nodes[user].kind == MacroRule
            || self.tree.iter_ancestors(user).contains(&rule.scope)
    }

    fn build_rules(&self, id: NodeId) -> Vec<RetentionRule> {
        let Tree { nodes, .. } = &self.tree;
        let Node { kind, name, code, parent, children, .. } = &nodes[id];
        let is_public = code.clone().into_iter().any(|token| is_identifier(&token, "pub"));
        let is_global = nodes[*parent].kind != Module || matches!(kind, Macro | ExportedMacro);
        let scope = if is_public || is_global { ROOT } else { *parent };
        let new_rule = |node, mut required_nodes: Vec<Vec<NodeId>>, references| {
            required_nodes.retain(|group| !group.is_empty());
            RetentionRule { node, required_nodes, references, scope }
        };
        let with_parent = |others| new_rule(id, vec![vec![*parent], others], vec![]);
        // Code can use a name that `parent` binds to `target`, or call a method of that trait.
        let list_binding_rules = |&target: &NodeId| {
            let mut rules = vec![new_rule(target, vec![], vec![Item(name.clone())])];
            for &member in nodes[target].children.iter().filter(|_| nodes[target].kind == Trait) {
                // What a macro declares has no known name.
                let name = Some(nodes[member].name.clone()).filter(|name| !name.is_empty());
                rules.push(new_rule(target, vec![vec![*parent]], Vec::from_iter(name.map(Member))));
            }
            rules
        };
        let as_method =
            |required_nodes| vec![new_rule(id, required_nodes, vec![Member(name.clone())])];
        let has_only_functions = || children.iter().all(|&id| nodes[id].kind == Value);
        match (&nodes[*parent].kind, kind) {
            (_, Import(_)) if name == "*" => vec![with_parent(vec![])],
            (_, Import(path)) => {
                let targets = self.tree.resolve_path(*parent, path);
                let rules = targets.iter().flat_map(list_binding_rules);
                rules.chain([with_parent(targets.clone())]).collect()
            }
            (_, Impl(path)) if path.is_empty() && has_only_functions() => vec![],
            (Module, _) if name.is_empty() => self.build_impl_rules(id),
            (Module, _) => list_binding_rules(&id),
            (Trait, Value) => as_method(vec![vec![*parent]]),
            (Impl(path), Value) if path.is_empty() => {
                as_method(self.build_impl_rules(*parent).remove(0).required_nodes)
            }
            // An override is removed only with the trait's own declaration of it.
            (Impl(path), Value) => {
                let traits = self.tree.resolve_path(nodes[*parent].parent, path).into_iter();
                vec![with_parent(traits.flat_map(|id| self.tree.find_children(id, name)).collect())]
            }
            _ => vec![with_parent(vec![])],
        }
    }

    /// Returns a rule for each item that `id` is or expands to. Code cannot select an `impl` unless
    /// it names the crate, the trait and the types.
    fn build_impl_rules(&self, id: NodeId) -> Vec<RetentionRule> {
        let nodes = &self.tree.nodes;
        let mut sources = vec![id];
        let mut index = 0;
        while let Some(&source) = sources.get(index).filter(|_| nodes[id].kind == Other) {
            let macros = nodes.iter().filter(|node| matches!(node.kind, Macro | ExportedMacro));
            let macros = macros.filter(|node| self.mentions(source, &node.name));
            sources.extend(macros.flat_map(|node| &node.children));
            sources = sources.into_iter().unique().collect();
            index += 1;
        }
        let list_headers =
            |&id: &NodeId| list_item_headers(&collect_tokens(nodes[id].code.clone()));
        let headers = sources.iter().flat_map(list_headers).collect_vec();
        let resolve_name = |name: &String| {
            let items = self.tree.resolve_path(nodes[id].parent, slice::from_ref(name));
            let is_nominal = items.iter().all(|&id| matches!(nodes[id].kind, Type | Trait));
            (is_nominal && !items.is_empty()).then_some(items)
        };
        // The name of a `struct $name` is among the arguments.
        let structs = headers.iter().filter(|(keyword, _)| keyword == "struct");
        let parameters = structs
            .filter_map(|(_, names)| names.first().filter(|name| name.starts_with('$')))
            .collect_vec();
        let is_type = |reference: &&Reference| matches!(reference, Item(name) if name.starts_with(char::is_uppercase));
        let new_rule = |(keyword, names): &(String, Vec<String>)| {
            let mut required_nodes = vec![vec![self.tree.find_crate_module(id)]];
            required_nodes
                .extend(names.iter().filter(|_| keyword == "impl").filter_map(resolve_name));
            // A function or an alias gives code the type without its name.
            let needs_argument = ["struct", "impl"].contains(&keyword.as_str())
                && names.iter().any(|name| parameters.contains(&name));
            let arguments =
                self.get_references(id).iter().filter(is_type).filter(|_| needs_argument);
            RetentionRule {
                node: id,
                required_nodes,
                references: arguments.cloned().collect(),
                scope: ROOT,
            }
        };
        headers
            .iter()
            .chain(headers.is_empty().then_some(&Default::default()))
            .map(new_rule)
            .collect()
    }
}
