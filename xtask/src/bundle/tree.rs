//! The bundled crates as a tree of the smallest parts that can be retained or removed.

use crate::workspace::Crate;
use proc_macro2::TokenStream;
use std::collections::BTreeSet;

pub type NodeId = usize;
pub type NodeSet = BTreeSet<NodeId>;

/// The top level of the bundle, which holds the solution and a module for each crate.
pub const ROOT: NodeId = 0;

#[derive(Clone, Default, PartialEq)]
pub enum NodeKind {
    #[default]
    Module,
    /// One binding of a `use`, with its path. The code is what precedes `use`.
    Import(Vec<String>),
    /// A struct, an enum, a union or a type alias.
    Type,
    /// One trait in the `derive` attribute of its parent.
    Derive,
    Trait,
    /// The name is that of its trait, or empty.
    Impl,
    /// A function or a constant, free or associated.
    Value,
    Macro,
    ExportedMacro,
    MacroRule,
    /// A macro invocation, an associated type, or anything else that is retained with its parent.
    Other,
}

#[derive(Default)]
pub struct Node {
    pub kind: NodeKind,
    pub name: String,
    /// All of it except its children.
    pub code: TokenStream,
    pub parent: NodeId,
    pub children: Vec<NodeId>,
}

pub struct Tree {
    pub nodes: Vec<Node>,
    /// The crate of each child of `ROOT`, with only the dependencies that its code names.
    pub crates: Vec<Crate>,
}

impl Tree {
    pub fn add(&mut self, parent: NodeId, kind: NodeKind, name: &str, code: TokenStream) -> NodeId {
        let id = self.nodes.len();
        self.nodes.push(Node { kind, name: name.into(), code, parent, children: Vec::new() });
        self.nodes[parent].children.push(id);
        id
    }

    /// Iterates from `id` up to `ROOT`.
    pub fn iter_ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| (id != ROOT).then(|| self.nodes[id].parent))
    }

    pub fn find_crate(&self, id: NodeId) -> Option<&Crate> {
        let module = self.iter_ancestors(id).find(|&it| self.nodes[it].parent == ROOT)?;
        self.crates.iter().find(|it| it.module_name == self.nodes[module].name)
    }

    pub fn depends_on(&self, source: &Crate, target: &Crate) -> bool {
        let mut dependencies =
            self.crates.iter().filter(|it| source.dependencies.contains(&it.name));
        source.name == target.name || dependencies.any(|it| self.depends_on(it, target))
    }

    pub fn iter_children(&self, id: NodeId) -> impl Iterator<Item = &Node> {
        self.nodes[id].children.iter().map(|&child| &self.nodes[child])
    }
}
