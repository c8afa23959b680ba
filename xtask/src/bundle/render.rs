//! Prints the solution and the retained nodes, and maps the text back to nodes and source lines.

use super::minify::Minifier;
use super::source::Origin;
use super::tree::{NodeId, NodeKind::*, NodeSet, ROOT, Tree};
use itertools::Itertools;
use proc_macro2::Span;
use std::ops::Range;

const LICENSE: &str = include_str!("../../../LICENSE-MIT");

pub struct Bundle<'a> {
    tree: &'a Tree,
    retained: &'a NodeSet,
    /// A draft exports no macro, since rustc reports unused rules only in private macros.
    is_draft: bool,
    pub output: Minifier,
    node_ranges: Vec<(NodeId, Range<usize>)>,
}

impl<'a> Bundle<'a> {
    pub fn render(tree: &'a Tree, retained: &'a NodeSet, is_draft: bool) -> Self {
        let mut text = format!("{}\n", tree.solution.trim_end());
        let node_ranges = vec![(ROOT, 0..text.len())];
        let crates = tree.crates.iter().zip(&tree.nodes[ROOT].children);
        let crates = crates.filter(|(_, id)| retained.contains(id)).collect_vec();
        if !crates.is_empty() {
            let lines =
                LICENSE.lines().skip_while(|line| !line.starts_with("Permission")).collect_vec();
            let permission = lines.split(|line| line.is_empty()).map(|lines| lines.join(" "));
            let notices = crates.iter().flat_map(|(source, _)| source.license_notices.clone());
            text.extend(notices.chain(permission).map(|line| format!("\n// {line}")));
            text += "\n";
        }
        let output = Minifier { text, spans: Vec::new() };
        let mut bundle = Bundle { tree, retained, is_draft, output, node_ranges };
        for (_, &module) in crates {
            // Pruning leaves fields that nothing reads, and each compiler has lints of its own.
            bundle.output.text += "#[allow(warnings, unused)]\n";
            bundle.write_node(module);
            bundle.output.text += "\n";
        }
        bundle
    }

    fn write_node(&mut self, id: NodeId) {
        let node = &self.tree.nodes[id];
        let start = self.output.text.len();
        // Edition 2015 imports a macro only from the top level, where it needs a unique name.
        let unique_name = format!("{}_{}", self.tree.nodes[node.parent].name, node.name);
        let (export, root) = if self.is_draft { ("", "") } else { ("#[macro_export]", "crate::") };
        let (opening, closing) = match node.kind {
            Module | Trait | Impl(_) => ("{".into(), "}".into()),
            Macro => (format!("macro_rules!{}{{", node.name), "}".into()),
            ExportedMacro => (
                format!("{export}macro_rules!{unique_name}{{"),
                format!("}}pub(crate)use {root}{unique_name} as {};", node.name),
            ),
            Import(ref path) => match (path.join("::"), &node.name) {
                (text, name) if name == "*" => (format!(" {text}::*"), ";".into()),
                (text, name) if path.last() == Some(name) => (format!(" {text}"), ";".into()),
                (text, name) => (format!(" {text} as {name}"), ";".into()),
            },
            _ => Default::default(),
        };
        self.output.write_tokens(node.code.clone());
        self.output.text += &opening;
        self.node_ranges.push((id, start..self.output.text.len()));
        for &child in node.children.iter().filter(|child| self.retained.contains(child)) {
            self.write_node(child);
        }
        self.output.text += &closing;
    }

    /// Returns the node whose own code contains `offset`, and the range of that code.
    pub fn find_node(&self, offset: usize) -> Option<(NodeId, Range<usize>)> {
        self.node_ranges.iter().find(|(_, range)| range.contains(&offset)).cloned()
    }

    /// Returns the file and the line that the text at `offset` comes from.
    pub fn find_origin(&self, offset: usize) -> Option<&'a Origin> {
        let module = self.tree.find_crate_module(self.find_node(offset)?.0);
        // A token that the bundler made has an empty span.
        let is_original =
            |(start, span): &&(usize, Span)| *start <= offset && !span.byte_range().is_empty();
        let index = match module {
            ROOT => self.output.text[..offset].matches('\n').count(),
            _ => self.output.spans.iter().rfind(is_original)?.1.start().line - 1,
        };
        self.tree.nodes[module].origins.get(index)
    }
}
