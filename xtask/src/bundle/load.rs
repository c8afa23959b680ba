//! Reads the solution and the crates into the tree. A crate is read only if loaded code names it.

use super::rewrite::Rewriter;
use super::source::Source;
use super::tokens::*;
use super::tree::{Node, NodeId, NodeKind, ROOT, Tree};
use crate::workspace::Crate;
use anyhow::Result;
use itertools::Itertools;
use quote::{ToTokens, quote};
use syn::{AttrStyle, ImplItem, Item, TraitItem};

pub fn load_tree(solution: &Crate, mut crates: Vec<Crate>) -> Result<Tree> {
    let Source { text, origins } = Source::read_crate(solution)?;
    let names = list_declared_names(&collect_tokens(syn::parse_str(&text)?));
    for Crate { module_name, .. } in &mut crates {
        while names.contains(module_name) {
            module_name.push('_');
        }
    }
    let mut used_crates = Vec::new();
    let mut rewrite_paths = |source: &Crate, code: &str| {
        let rewriter = Rewriter::scan_crate(source, code, &crates, &text)?;
        used_crates.extend(rewriter.used_crates.into_iter().cloned());
        let used_crates = used_crates.iter().unique_by(|source| &source.name).cloned().collect();
        anyhow::Ok((apply_edits(code, rewriter.edits), used_crates))
    };
    let (solution, crates) = rewrite_paths(solution, &text)?;
    let nodes = vec![Node { code: syn::parse_str(&solution)?, origins, ..Node::default() }];
    let mut tree = Tree { solution, nodes, crates };
    while let Some(source) = tree.crates.get(tree.nodes[ROOT].children.len()).cloned() {
        let Source { mut text, origins } = Source::read_crate(&source)?;
        (text, tree.crates) = rewrite_paths(&source, &text)?;
        let module_id = tree.nodes.len();
        add_item(
            &mut tree,
            ROOT,
            syn::parse_str(&format!("mod {} {{{text}\n}}", source.module_name))?,
        );
        tree.nodes[module_id].origins = origins;
    }
    Ok(tree)
}

fn add_item(tree: &mut Tree, module: NodeId, item: Item) {
    match item {
        Item::Mod(syn::ItemMod { mut attrs, vis, ident, content: Some((_, items)), .. }) => {
            // Other attributes, such as `no_std`, apply only to a crate.
            attrs.retain(|attribute| module != ROOT || attribute.path().is_ident("allow"));
            attrs.iter_mut().for_each(|attribute| attribute.style = AttrStyle::Outer);
            let code = quote!(#(#attrs)* #vis mod #ident);
            let id = tree.add_node(module, NodeKind::Module, &ident.to_string(), code);
            items.into_iter().for_each(|item| add_item(tree, id, item));
        }
        Item::Use(syn::ItemUse { mut attrs, vis, use_token, tree: imports, .. }) => {
            attrs.retain(|attribute| !attribute.path().is_ident("macro_use"));
            // The modules and macros of the crates are not public in a bundle.
            let restriction = matches!(vis, syn::Visibility::Public(_)).then(|| quote!((crate)));
            let code = quote!(#(#attrs)* #vis #restriction #use_token);
            for (path, name) in flatten_use_tree(&imports, &[]) {
                tree.add_node(module, NodeKind::Import(path), &name, code.clone());
            }
        }
        Item::Macro(syn::ItemMacro { ident: Some(name), mut attrs, mac, .. }) => {
            // An exported macro belongs to the root of its crate, wherever it is written.
            let export =
                attrs.extract_if(.., |attribute| attribute.path().is_ident("macro_export")).next();
            let (parent, kind) = match (export, tree.nodes[ROOT].children.last()) {
                (Some(_), Some(&crate_module)) => (crate_module, NodeKind::ExportedMacro),
                _ => (module, NodeKind::Macro),
            };
            let id = tree.add_node(parent, kind, &name.to_string(), quote!(#(#attrs)*));
            let tokens = collect_tokens(mac.tokens);
            for rule in tokens.split(|token| is_punct(token, ';')).filter(|rule| !rule.is_empty()) {
                tree.add_node(id, NodeKind::MacroRule, "", quote!(#(#rule)*;));
            }
        }
        item => add_definition(tree, module, item),
    }
}

fn add_definition(tree: &mut Tree, module: NodeId, mut item: Item) {
    use NodeKind::*;
    let mut children = Vec::new();
    let (kind, name) = match &mut item {
        Item::Trait(syn::ItemTrait { ident, items, .. }) => {
            children.extend(items.drain(..).map(|member| match &member {
                TraitItem::Fn(function) => (Value, function.sig.ident.to_string(), quote!(#member)),
                TraitItem::Const(constant) => (Other, constant.ident.to_string(), quote!(#member)),
                TraitItem::Type(alias) => (Other, alias.ident.to_string(), quote!(#member)),
                _ => (Other, String::new(), quote!(#member)),
            }));
            (Trait, Some(&*ident))
        }
        Item::Impl(syn::ItemImpl { trait_, items, .. }) => {
            children.extend(items.drain(..).map(|member| match &member {
                ImplItem::Fn(function) => (Value, function.sig.ident.to_string(), quote!(#member)),
                _ => (Other, String::new(), quote!(#member)),
            }));
            let segments = trait_.iter().flat_map(|(path, _)| &path.segments);
            (Impl(segments.map(|segment| segment.ident.to_string()).collect()), None)
        }
        Item::Struct(syn::ItemStruct { ident, .. })
        | Item::Enum(syn::ItemEnum { ident, .. })
        | Item::Union(syn::ItemUnion { ident, .. }) => (Type, Some(&*ident)),
        Item::Type(alias) => (Other, Some(&alias.ident)),
        Item::Const(constant) if constant.ident != "_" => (Value, Some(&constant.ident)),
        Item::Static(variable) => (Value, Some(&variable.ident)),
        Item::Fn(function) => (Value, Some(&function.sig.ident)),
        _ => (Other, None),
    };
    let name = name.map(ToString::to_string).unwrap_or_default();
    let mut code = collect_tokens(item.into_token_stream());
    code.pop_if(|_| matches!(kind, Trait | Impl(_)));
    let id = tree.add_node(module, kind, &name, code.into_iter().collect());
    for (kind, name, code) in children {
        tree.add_node(id, kind, &name, code);
    }
}
