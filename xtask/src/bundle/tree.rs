//! The bundled crates as a tree of the smallest parts that can be retained or removed.

use super::source::Origin;
use crate::workspace::Crate;
use proc_macro2::TokenStream as Code;
use std::collections::BTreeSet;

pub type NodeId = usize;
pub type NodeSet = BTreeSet<NodeId>;
/// The imports that a lookup has followed, each with the name. It breaks cycles.
type Visits = BTreeSet<(NodeId, String)>;

/// The top level of the bundle, which holds the solution and a module for each crate.
pub const ROOT: NodeId = 0;

#[derive(Clone, Default, PartialEq)]
pub enum NodeKind {
    #[default]
    Module,
    /// One binding of a `use`, with its path. The code ends at `use`.
    Import(Vec<String>),
    /// A struct, an enum or a union.
    Type,
    Trait,
    /// With the path of its trait, which is empty if it has none.
    Impl(Vec<String>),
    /// A function or a constant, free or associated.
    Value,
    Macro,
    ExportedMacro,
    MacroRule,
    /// A type alias, or with no name a macro invocation or anything else.
    Other,
}

#[derive(Default)]
pub struct Node {
    pub kind: NodeKind,
    pub name: String,
    /// All of it except its children.
    pub code: Code,
    /// By line of the source. Only `ROOT` and the module of a crate have any.
    pub origins: Vec<Origin>,
    pub parent: NodeId,
    pub children: Vec<NodeId>,
}

pub struct Tree {
    /// The text of `ROOT`.
    pub solution: String,
    pub nodes: Vec<Node>,
    /// The crate of each child of `ROOT`.
    pub crates: Vec<Crate>,
}

impl Tree {
    pub fn add_node(&mut self, parent: NodeId, kind: NodeKind, name: &str, code: Code) -> NodeId {
        let id = self.nodes.len();
        self.nodes.push(Node { kind, name: name.into(), code, parent, ..Node::default() });
        self.nodes[parent].children.push(id);
        id
    }

    /// Iterates from `id` up to `ROOT`.
    pub fn iter_ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| (id != ROOT).then(|| self.nodes[id].parent))
    }

    pub fn find_children(&self, id: NodeId, name: &str) -> Vec<NodeId> {
        self.nodes[id].children.iter().copied().filter(|&id| self.nodes[id].name == name).collect()
    }

    /// Returns the child of `ROOT` that contains `id`, or `ROOT` for the solution.
    pub fn find_crate_module(&self, id: NodeId) -> NodeId {
        self.iter_ancestors(id).find(|&id| self.nodes[id].parent == ROOT).unwrap_or(ROOT)
    }

    /// Returns the items that `path` names in `module`, where an enum stands for its variants.
    /// It finds nothing in `std` or in what a macro defines.
    pub fn resolve_path(&self, module: NodeId, path: &[String]) -> Vec<NodeId> {
        self.follow_path(module, path, &mut Visits::new())
    }

    fn follow_path(&self, module: NodeId, path: &[String], visits: &mut Visits) -> Vec<NodeId> {
        let [name, rest @ ..] = path else { return vec![module] };
        let mut items = match name.as_str() {
            _ if self.nodes[module].kind != NodeKind::Module => vec![module],
            "std" => return Vec::new(),
            "crate" => vec![ROOT],
            "self" => vec![module],
            "super" => vec![self.nodes[module].parent],
            _ => self.find_children(module, name),
        };
        if items.is_empty() {
            items = self.find_children(module, "*");
        }
        let resolve_rest = |id: NodeId| match &self.nodes[id].kind {
            NodeKind::Import(_) if !visits.insert((id, name.clone())) => Vec::new(),
            NodeKind::Import(prefix) if self.nodes[id].name == "*" => {
                // The glob of an enum says nothing about this name.
                let mut sources = self.follow_path(module, prefix, visits);
                sources.retain(|&source| self.nodes[source].kind == NodeKind::Module);
                sources.into_iter().flat_map(|id| self.follow_path(id, path, visits)).collect()
            }
            NodeKind::Import(prefix) => self.follow_path(module, &[prefix, rest].concat(), visits),
            _ => self.follow_path(id, rest, visits),
        };
        items.into_iter().flat_map(resolve_rest).collect()
    }
}
