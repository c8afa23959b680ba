//! Reads crates into the tree. A dependency is read only if loaded code names it.

use super::modules::Location;
use super::rewrite::{Rewriter, parse_arguments};
use super::tokens::{collect_tokens, flatten_use_tree, is_punct};
use super::tree::{Node, NodeId, NodeKind, ROOT, Tree};
use crate::workspace::Crate;
use anyhow::Result;
use itertools::Itertools;
use quote::{ToTokens, format_ident, quote};
use syn::{ImplItem, Item, TraitItem};

pub fn load_crates(solution: &str, used_crates: &[&Crate], all_crates: &[Crate]) -> Result<Tree> {
    let solution = syn::parse_str::<proc_macro2::TokenStream>(solution)?.to_string();
    let crates = used_crates.iter().copied().cloned().collect();
    let mut tree = Tree { nodes: vec![Node::default()], crates };
    while let Some(source) = tree.crates.get(tree.nodes[ROOT].children.len()).cloned() {
        let ident = format_ident!("{}", source.module_name);
        let module = tree.add(ROOT, NodeKind::Module, &source.module_name, quote!(mod #ident));
        let mut loader = Loader { tree, rewriter: Rewriter::new(&source, all_crates, &solution) };
        loader.load_file(module, &Location::from_root_file(&source.root_file))?;
        tree = loader.tree;
        let (used, index) =
            (loader.rewriter.used_dependencies, tree.nodes[ROOT].children.len() - 1);
        tree.crates[index].dependencies = used.iter().map(|it| it.name.clone()).collect();
        tree.crates = tree.crates.iter().chain(used).unique_by(|it| &it.name).cloned().collect();
    }
    Ok(tree)
}

struct Loader<'a> {
    tree: Tree,
    rewriter: Rewriter<'a>,
}

impl Loader<'_> {
    fn load_file(&mut self, module: NodeId, location: &Location) -> Result<()> {
        let parse = |text: String| syn::parse2(self.rewriter.rewrite_tokens(text.parse()?));
        let file: syn::File = location.parse_file(parse)?;
        file.items.into_iter().try_for_each(|item| self.add_item(module, item, location))
    }

    fn add_item(&mut self, module: NodeId, item: Item, location: &Location) -> Result<()> {
        let tree = &mut self.tree;
        match item {
            Item::Mod(item) => {
                let location = location.resolve_submodule(&item);
                let syn::ItemMod { mut attrs, vis, ident, content, .. } = item;
                attrs.retain(|it| matches!(it.style, syn::AttrStyle::Outer));
                let code = quote!(#(#attrs)* #vis mod #ident);
                let id = tree.add(module, NodeKind::Module, &ident.to_string(), code);
                let Some((_, items)) = content else { return self.load_file(id, &location) };
                items.into_iter().try_for_each(|item| self.add_item(id, item, &location))?;
            }
            Item::Use(syn::ItemUse { attrs, vis, tree: imports, .. }) => {
                for (path, name) in flatten_use_tree(&imports, &[]) {
                    tree.add(module, NodeKind::Import(path), &name, quote!(#(#attrs)* #vis));
                }
            }
            Item::Macro(syn::ItemMacro { ident: Some(name), mut attrs, mac, .. }) => {
                // An exported macro belongs to the root of its crate, wherever it is written.
                let export = attrs.extract_if(.., |it| it.path().is_ident("macro_export")).next();
                let (parent, kind) = match (export, tree.nodes[ROOT].children.last()) {
                    (Some(_), Some(&crate_module)) => (crate_module, NodeKind::ExportedMacro),
                    _ => (module, NodeKind::Macro),
                };
                let id = tree.add(parent, kind, &name.to_string(), quote!(#(#attrs)*));
                let tokens = collect_tokens(mac.tokens);
                for rule in tokens.split(|it| is_punct(it, ';')).filter(|it| !it.is_empty()) {
                    tree.add(id, NodeKind::MacroRule, "", quote!(#(#rule)*;));
                }
            }
            Item::ExternCrate(_) => {}
            item => add_definition(tree, module, item),
        }
        Ok(())
    }
}

fn add_definition(tree: &mut Tree, module: NodeId, mut item: Item) {
    use NodeKind::*;
    let mut children = Vec::new();
    let (kind, name) = match &mut item {
        Item::Struct(syn::ItemStruct { ident, attrs, .. })
        | Item::Enum(syn::ItemEnum { ident, attrs, .. }) => {
            let attributes = attrs.extract_if(.., |it| it.path().is_ident("derive"));
            let traits = attributes.flat_map(|it| parse_arguments(&it.meta));
            children.extend(traits.map(|it| (Derive, quote!(#it).to_string(), quote!(#it))));
            (Type, Some(&*ident))
        }
        Item::Trait(syn::ItemTrait { ident, items, .. }) => {
            children.extend(items.drain(..).map(|member| match &member {
                TraitItem::Fn(it) => (Value, it.sig.ident.to_string(), quote!(#member)),
                TraitItem::Const(it) => (Other, it.ident.to_string(), quote!(#member)),
                _ => (Other, String::new(), quote!(#member)),
            }));
            (Trait, Some(&*ident))
        }
        Item::Impl(syn::ItemImpl { trait_, items, .. }) => {
            children.extend(items.drain(..).map(|member| match &member {
                ImplItem::Fn(it) => (Value, it.sig.ident.to_string(), quote!(#member)),
                ImplItem::Const(it) => (Value, it.ident.to_string(), quote!(#member)),
                _ => (Other, String::new(), quote!(#member)),
            }));
            (Impl, trait_.as_ref().and_then(|(path, _)| Some(&path.segments.last()?.ident)))
        }
        Item::Union(it) => (Type, Some(&it.ident)),
        Item::Type(it) => (Type, Some(&it.ident)),
        Item::Const(it) if it.ident != "_" => (Value, Some(&it.ident)),
        Item::Static(it) => (Value, Some(&it.ident)),
        Item::Fn(it) => (Value, Some(&it.sig.ident)),
        _ => (Other, None),
    };
    let name = name.map(ToString::to_string).unwrap_or_default();
    let mut code = collect_tokens(item.into_token_stream());
    code.pop_if(|_| matches!(kind, Trait | Impl));
    let id = tree.add(module, kind, &name, code.into_iter().collect());
    for (kind, name, code) in children {
        tree.add(id, kind, &name, code);
    }
}
