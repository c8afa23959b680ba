//! The nodes that the solution can reach, judged by names alone. It errs towards too many.

use super::references::{Reference, Usage, list_impl_headers, list_references};
use super::tokens::collect_tokens;
use super::tree::{Node, NodeId, NodeKind::*, NodeSet, ROOT, Tree};
use itertools::Itertools;
use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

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
    /// The module-level items with each name.
    definitions: HashMap<String, Vec<NodeId>>,
}

impl ReachabilityGraph {
    pub fn new(tree: Tree, solution_references: HashSet<Reference>) -> Self {
        let is_definition = |it: &Node| {
            tree.nodes[it.parent].kind == Module && !matches!(it.kind, Import(_) | Impl)
        };
        let ids = tree.nodes.iter().positions(is_definition);
        let definitions = ids.into_group_map_by(|&id| tree.nodes[id].name.clone());
        let mut references = vec![OnceCell::new(); tree.nodes.len()];
        references[ROOT] = solution_references.into();
        let mut graph = ReachabilityGraph { tree, references, rules: Vec::new(), definitions };
        graph.rules = (1..graph.tree.nodes.len()).flat_map(|id| graph.build_rules(id)).collect();
        graph
    }

    pub fn mentions(&self, id: NodeId, usage: Usage, name: &str) -> bool {
        self.get_references(id).contains(&(usage, name.into()))
    }

    fn get_references(&self, id: NodeId) -> &HashSet<Reference> {
        self.references[id].get_or_init(|| match &self.tree.nodes[id].kind {
            Import(path) => {
                let modules = path.iter().map(|segment| (Usage::Module, segment.clone()));
                modules.chain(path.iter().map(|segment| (Usage::Item, segment.clone()))).collect()
            }
            kind => list_references(
                &collect_tokens(self.tree.nodes[id].code.clone()),
                *kind == MacroRule,
            ),
        })
    }

    /// Returns the nodes that are reachable without passing through `removed`.
    pub fn compute_reachable(&self, removed: &NodeSet) -> NodeSet {
        let (mut retained, mut worklist) = (NodeSet::new(), vec![ROOT]);
        let (mut rules, mut users) = (Vec::from_iter(&self.rules), HashMap::<_, Vec<_>>::new());
        while !worklist.is_empty() {
            while let Some(id) = worklist.pop() {
                if !removed.contains(&id) && retained.insert(id) {
                    worklist.push(self.tree.nodes[id].parent);
                    self.get_references(id)
                        .iter()
                        .for_each(|it| users.entry(it).or_default().push(id));
                }
            }
            let applicable_rules = rules.extract_if(.., |rule| {
                let mut users = rule.references.iter().filter_map(|it| users.get(it)).flatten();
                rule.required_nodes.iter().all(|group| group.iter().any(|id| retained.contains(id)))
                    && (rule.references.is_empty() || users.any(|&it| self.can_refer(it, rule)))
            });
            worklist.extend(applicable_rules.map(|rule| rule.node));
        }
        retained
    }

    /// The names in a macro resolve wherever it is invoked.
    fn can_refer(&self, user: NodeId, rule: &RetentionRule) -> bool {
        let tree = &self.tree;
        let crates = tree.find_crate(user).zip(tree.find_crate(rule.node));
        let is_visible = crates.is_none_or(|(source, target)| tree.depends_on(source, target));
        tree.nodes[user].kind == MacroRule
            || is_visible && tree.iter_ancestors(user).contains(&rule.scope)
    }

    fn build_rules(&self, id: NodeId) -> Vec<RetentionRule> {
        let (node, nodes) = (&self.tree.nodes[id], &self.tree.nodes);
        let is_public = node.code.clone().into_iter().any(|token| token.to_string() == "pub");
        let is_private = !is_public
            && matches!(node.kind, Import(_) | Type | Value)
            && nodes[node.parent].kind == Module;
        let scope = if is_private { node.parent } else { ROOT };
        let new_rule = |required_nodes, references| RetentionRule {
            node: id,
            required_nodes,
            references,
            scope,
        };
        let (parent, own_name) = (vec![node.parent], |usage| vec![(usage, node.name.clone())]);
        let rule = match (&nodes[node.parent].kind, &node.kind) {
            (_, Module) => new_rule(vec![], own_name(Usage::Module)),
            (Module, Impl)
                if node.name.is_empty()
                    && node.children.iter().all(|&it| nodes[it].kind == Value) =>
            {
                return vec![];
            }
            (Module, Impl | Other) => {
                return self
                    .list_impl_targets(id)
                    .into_iter()
                    .map(|it| new_rule(it, vec![]))
                    .collect();
            }
            // A trait of `std`, or what a glob imports, can be used without being named.
            (_, Import(path))
                if node.name == "*"
                    || path[0] == "std"
                        && !path[path.len() - 1].starts_with(char::is_lowercase) =>
            {
                new_rule(vec![parent], vec![])
            }
            (_, Import(path)) => {
                let target = &path[path.len() - 1];
                let is_bundled = *target == node.name && path[0] != "std";
                let targets = self.definitions.get(target).filter(|_| is_bundled).cloned();
                let required_nodes = is_private.then_some(parent).into_iter().chain(targets);
                new_rule(required_nodes.collect(), self.list_usages(&node.name, target))
            }
            (Module, _) => new_rule(vec![], self.list_usages(&node.name, &node.name)),
            (Trait, Value) => new_rule(vec![parent], own_name(Usage::Member)),
            (Impl, Value) if nodes[node.parent].name.is_empty() => {
                new_rule(self.list_impl_targets(node.parent).concat(), own_name(Usage::Member))
            }
            // An override is removed only with the trait's own declaration of it.
            (Impl, Value) => {
                let traits =
                    self.find_definitions(nodes[node.parent].parent, &nodes[node.parent].name);
                let members = traits.iter().flat_map(|&it| nodes[it].children.clone());
                let declarations = members.filter(|&it| nodes[it].name == node.name).collect_vec();
                new_rule(
                    [parent, declarations].into_iter().filter(|it| !it.is_empty()).collect(),
                    vec![],
                )
            }
            _ => new_rule(vec![parent], vec![]),
        };
        vec![rule]
    }

    /// Returns the references that use `name`, which is bound to `target`. A method uses its trait.
    fn list_usages(&self, name: &str, target: &str) -> Vec<Reference> {
        let targets = self.definitions.get(target).into_iter().flatten();
        let traits = targets.filter(|&&it| self.tree.nodes[it].kind == Trait);
        let members = traits.flat_map(|&it| self.tree.iter_children(it));
        members
            .map(|it| (Usage::Member, it.name.clone()))
            .chain([(Usage::Item, name.into())])
            .collect()
    }

    /// Returns the bundled definitions that `name` may refer to, if `module` defines or imports it.
    fn find_definitions(&self, module: NodeId, name: &str) -> Vec<NodeId> {
        let is_bundled = |kind: &_| !matches!(kind, Import(path) if path[0] == "std" || path[path.len() - 1] != name);
        let is_bound = || {
            self.tree
                .iter_children(module)
                .any(|it| it.name == name && it.kind != Impl && is_bundled(&it.kind))
        };
        self.definitions.get(name).filter(|_| is_bound()).cloned().unwrap_or_default()
    }

    /// For each `impl` that `id` is or expands to, returns the nodes without which it cannot apply.
    fn list_impl_targets(&self, id: NodeId) -> Vec<Vec<Vec<NodeId>>> {
        let (nodes, mut sources) = (&self.tree.nodes, vec![id]);
        for index in 0.. {
            let Some(&source) = sources.get(index) else { break };
            let macros = self
                .get_references(source)
                .iter()
                .filter_map(|(_, name)| self.definitions.get(name));
            let rules = macros
                .flatten()
                .flat_map(|&it| &nodes[it].children)
                .filter(|&&it| nodes[it].kind == MacroRule);
            sources = sources.iter().chain(rules).copied().unique().collect();
        }
        let headers = sources
            .iter()
            .flat_map(|&it| list_impl_headers(&collect_tokens(nodes[it].code.clone())));
        let resolve_header = |names: Vec<String>| {
            let groups = names.iter().map(|name| self.find_definitions(nodes[id].parent, name));
            Some(groups.filter(|group| !group.is_empty()).collect_vec()).filter(|it| !it.is_empty())
        };
        let targets = headers.filter_map(resolve_header).collect_vec();
        match nodes[id].kind {
            _ if !targets.is_empty() => targets,
            Impl => vec![vec![]],
            _ => vec![vec![vec![nodes[id].parent]]],
        }
    }
}
