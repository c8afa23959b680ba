//! Prints the solution and the retained nodes, and maps the text back to nodes.

use super::minify::write_minified;
use super::tree::{NodeId, NodeKind::*, NodeSet, ROOT, Tree};
use itertools::Itertools;
use quote::quote;
use std::collections::BTreeMap;
use std::ops::Range;

const LICENSE: &str = include_str!("../../../LICENSE-MIT");

pub struct MappedSource {
    pub text: String,
    node_ranges: Vec<(NodeId, Range<usize>)>,
}

impl MappedSource {
    /// Returns the node whose own code contains `offset`, and the range of that code.
    pub fn find_node(&self, offset: usize) -> Option<(NodeId, Range<usize>)> {
        self.node_ranges.iter().find(|(_, range)| range.contains(&offset)).cloned()
    }
}

/// A draft starts each node on a new line, for debug information. It exports no macro, since rustc
/// reports unused rules only in private macros.
pub fn render_bundle(solution: &str, tree: &Tree, nodes: &NodeSet, is_draft: bool) -> MappedSource {
    let (modules, mut text) = (&tree.nodes[ROOT].children, format!("{}\n", solution.trim_end()));
    let crates = tree.crates.iter().zip(modules).filter(|(_, id)| nodes.contains(id)).collect_vec();
    if !crates.is_empty() {
        let credits = crates.iter().flat_map(|(it, _)| &it.credits).join("\n");
        let lines =
            LICENSE.lines().skip_while(|line| !line.starts_with("Permission")).collect_vec();
        let notice = lines.split(|line| line.is_empty()).map(|lines| lines.join(" ")).join("\n");
        let comment = format!("{credits}\n{notice}");
        text.extend(comment.lines().map(|line| format!("\n// {line}")));
        text += "\n";
    }
    let mut printer = Printer { tree, retained: nodes, is_draft, text, node_ranges: Vec::new() };
    for (_, &module) in crates {
        // Pruning leaves fields that nothing reads, and each compiler has lints of its own.
        printer.text += "#[allow(warnings, unused, unsafe_code)]\n";
        printer.write_node(module);
        printer.text += "\n";
    }
    MappedSource { text: printer.text, node_ranges: printer.node_ranges }
}

struct Printer<'a> {
    tree: &'a Tree,
    retained: &'a NodeSet,
    is_draft: bool,
    text: String,
    node_ranges: Vec<(NodeId, Range<usize>)>,
}

impl Printer<'_> {
    fn write_node(&mut self, id: NodeId) {
        let node = &self.tree.nodes[id];
        let children =
            node.children.iter().copied().filter(|id| self.retained.contains(id)).collect_vec();
        match node.kind {
            Module | Trait | Impl => self.write_block(id, "", &children),
            Macro => self.write_block(id, &format!("macro_rules!{}", node.name), &children),
            // Edition 2015 imports a macro only from the top level, where it needs a unique name.
            ExportedMacro => {
                let unique_name = format!("{}_{}", self.tree.nodes[node.parent].name, node.name);
                let (attribute, prefix) =
                    if self.is_draft { ("", "") } else { ("#[macro_export]", "crate::") };
                self.write_block(id, &format!("{attribute}macro_rules!{unique_name}"), &children);
                self.text += &format!("pub(crate)use {prefix}{unique_name} as {};", node.name);
            }
            _ => {
                for (index, &derive) in children.iter().enumerate() {
                    self.text += if index == 0 { "#[derive(" } else { "," };
                    self.write_code(derive, "");
                }
                self.text += if children.is_empty() { "" } else { ")]" };
                self.write_code(id, "");
            }
        }
    }

    fn write_code(&mut self, id: NodeId, suffix: &str) {
        self.text.extend(self.is_draft.then_some('\n'));
        let start = self.text.len();
        write_minified(self.tree.nodes[id].code.clone(), &mut self.text);
        self.text += suffix;
        self.node_ranges.push((id, start..self.text.len()));
    }

    fn write_block(&mut self, id: NodeId, suffix: &str, children: &[NodeId]) {
        self.write_code(id, suffix);
        self.text += "{";
        let (mut imports, nodes) = (BTreeMap::<_, Vec<_>>::new(), &self.tree.nodes);
        for &id in children {
            let Import(path) = &nodes[id].kind else {
                self.write_node(id);
                continue;
            };
            let (parents, last) = path.split_at(path.len() - usize::from(nodes[id].name != "*"));
            let binding = last.iter().chain([&nodes[id].name]).dedup().join(" as ");
            let parts = parents.iter().map(|it| format!("{it}::")).chain([binding]).collect_vec();
            imports.entry(nodes[id].code.to_string()).or_default().push((parts, id));
        }
        // The imports that have the same visibility and attributes share one `use`.
        for mut group in imports.into_values() {
            let prefix = &nodes[group[0].1].code;
            write_minified(quote!(#prefix use), &mut self.text);
            self.text += " ";
            group.sort();
            self.write_use_tree(&group, 0);
            self.text += ";";
        }
        self.text += "}";
    }

    /// `imports` are sorted, and their first `depth` parts are equal and already written.
    fn write_use_tree(&mut self, imports: &[(Vec<String>, NodeId)], depth: usize) {
        let branches =
            imports.chunk_by(|left, right| left.0[depth] == right.0[depth]).collect_vec();
        self.text.extend((branches.len() > 1).then_some('{'));
        for (index, branch) in branches.iter().enumerate() {
            let (part, id) = (&branch[0].0[depth], branch[0].1);
            self.text.extend((index > 0).then_some(','));
            self.text += part;
            match part.ends_with("::") {
                true => self.write_use_tree(branch, depth + 1),
                false => self.node_ranges.push((id, self.text.len() - part.len()..self.text.len())),
            }
        }
        self.text.extend((branches.len() > 1).then_some('}'));
    }
}
