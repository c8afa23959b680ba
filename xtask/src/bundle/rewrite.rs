//! Rewrites paths so that each crate is a module of the bundle. A name stands for a crate only where
//! no enclosing block or module declares it. No line changes its number.

use super::source::Source;
use super::tokens::*;
use crate::workspace::Crate;
use anyhow::Result;
use proc_macro2::TokenTree;
use std::collections::HashMap;

/// The names that the enclosing module, and the blocks within it, declare.
#[derive(Clone, Default)]
struct Scope {
    module_names: Vec<String>,
    block_names: Vec<String>,
    /// True beside the modules of the crates, where a solution's paths need no change.
    is_top_level: bool,
}

pub struct Rewriter<'a> {
    source: &'a Crate,
    /// The crate for each name that every module can use.
    prelude: HashMap<String, &'a Crate>,
    /// The path for each macro that cannot be invoked by its name alone.
    macro_paths: HashMap<String, String>,
    /// The modules of the whole crate, any of which a glob may import.
    module_names: Vec<&'a str>,
    pub edits: Vec<Edit>,
    pub used_crates: Vec<&'a Crate>,
}

impl<'a> Rewriter<'a> {
    /// `text` is the code of `source`, and `solution` that of the solution.
    pub fn scan_crate(
        source: &'a Crate,
        text: &'a str,
        crates: &'a [Crate],
        solution: &str,
    ) -> Result<Self> {
        let mut rewriter = Rewriter {
            source,
            prelude: HashMap::new(),
            macro_paths: HashMap::new(),
            module_names: iter_names_after(text, "mod").collect(),
            edits: Vec::new(),
            used_crates: Vec::new(),
        };
        let dependencies = crates.iter().filter(|other| source.dependencies.contains(&other.name));
        rewriter.prelude.extend(dependencies.map(|other| (other.name.clone(), other)));
        if !source.is_solution() {
            rewriter.prelude.extend(["crate", "self"].map(|name| (name.into(), source)));
            // The solution's own macros precede the crates, and must not shadow those of `std`.
            let names = iter_names_after(solution, "macro_rules");
            rewriter.macro_paths.extend(names.map(|name| (name.into(), format!("std::{name}"))));
        }
        let tokens = collect_tokens(syn::parse_str(text)?);
        for (before, _, _) in iter_in_context(&tokens) {
            if let Some((name, alias)) = parse_extern_crate(&tokens[before.len()..])
                && let Some(&target) = rewriter.prelude.get(&name)
            {
                rewriter.prelude.insert(alias, target);
                if let Some(attribute) = find_attribute(before, "macro_use") {
                    // The item becomes a `use`, which cannot have this attribute.
                    rewriter.edits.push((attribute, String::new()));
                    let text = Source::read_crate(target)?.text;
                    rewriter
                        .macro_paths
                        .extend(Rewriter::scan_crate(target, &text, crates, "")?.macro_paths);
                    rewriter.used_crates.push(target);
                }
            }
        }
        let module_names = list_declared_names(&tokens);
        let scope = Scope { module_names, is_top_level: source.is_solution(), ..Scope::default() };
        rewriter.scan_tokens(&tokens, &scope, false);
        Ok(rewriter)
    }

    /// `is_import_list` is true within the braces of `use {..}`.
    fn scan_tokens(&mut self, tokens: &[TokenTree], scope: &Scope, is_import_list: bool) {
        for (before, token, after) in iter_in_context(tokens) {
            let colon_count = count_leading_colons(before);
            let (before, colons) = before.split_at(before.len() - colon_count.unwrap_or(0));
            let is_import = is_import_list || ends_with_identifier(before, "use");
            // No path starts in the braces of `use a::{..}`.
            if let TokenTree::Group(group) = token
                && !ends_with_colons(before)
            {
                self.scan_group(before, &collect_tokens(group.stream()), scope.clone(), is_import);
            } else if let (TokenTree::Ident(name), Some(_)) = (token, colon_count) {
                let name = name.to_string();
                let mut first = colons.first().unwrap_or(token);
                let path = if let [.., keyword, _] = before
                    && parse_extern_crate(&tokens[before.len() - 2..]).is_some()
                {
                    first = keyword;
                    self.rewrite_import(&name, after).map(|path| format!("use {path}"))
                } else if after.first().is_some_and(|next| is_punct(next, '!')) {
                    self.rewrite_macro_name(before, &name, after)
                } else if is_import && imports_own_name(after) {
                    self.rewrite_import(&name, after)
                } else {
                    let scope = if colons.is_empty() { scope } else { &Scope::default() };
                    self.rewrite_path(&name, after, scope, is_import)
                };
                let get_extent = || get_range(first).start..get_range(token).end;
                self.edits.extend(path.map(|path| (get_extent(), path)));
            }
        }
    }

    fn scan_group(
        &mut self,
        before: &[TokenTree],
        tokens: &[TokenTree],
        mut scope: Scope,
        is_import: bool,
    ) {
        if follows_module_name(before) {
            scope = Scope { module_names: list_declared_names(tokens), ..Scope::default() };
        } else if matches!(before, [.., keyword, _, _] if is_identifier(keyword, "macro_rules")) {
            // The names in a macro resolve wherever it is invoked.
            scope = Scope::default();
        } else if ends_with_identifier(before, "pub")
            && let [path] = tokens
            && is_identifier(path, "crate")
        {
            // The solution would see the item, which could then take over a method call.
            let module = self.get_crate_path("crate");
            self.edits.extend(module.map(|module| (get_range(path), format!("in {module}"))));
        } else {
            scope.block_names.extend(list_declared_names(tokens));
        }
        self.scan_tokens(tokens, &scope, is_import);
    }

    /// Records the definition of a macro, or returns the path that an invocation needs.
    fn rewrite_macro_name(
        &mut self,
        before: &[TokenTree],
        name: &str,
        after: &[TokenTree],
    ) -> Option<String> {
        if name == "macro_rules" {
            let defined = after.get(1)?.to_string();
            self.macro_paths.remove(&defined);
            let module = find_attribute(before, "macro_export")
                .and_then(|_| self.get_crate_path("crate"))?;
            self.macro_paths.insert(defined.clone(), format!("{module}::{defined}"));
        }
        self.macro_paths
            .get(name)
            .filter(|_| matches!(after, [_, TokenTree::Group(_), ..]))
            .cloned()
    }

    /// Returns the path for an import of the crate `name` itself, which must still bind that name.
    fn rewrite_import(&mut self, name: &str, after: &[TokenTree]) -> Option<String> {
        let path = self.get_crate_path(name)?;
        if let Some(binding) = find_self_import(after) {
            self.edits.push((get_range(&binding), format!("self as {name}")));
        } else if !after.first().is_some_and(|next| is_identifier(next, "as")) {
            return Some(format!("{path} as {name}"));
        }
        Some(path)
    }

    /// Returns the replacement for `name`, if it is the first segment of a path.
    fn rewrite_path(
        &mut self,
        name: &str,
        after: &[TokenTree],
        scope: &Scope,
        is_import: bool,
    ) -> Option<String> {
        let is_generic =
            |index| after.get(index).is_some_and(|next: &TokenTree| is_punct(next, '<'));
        let is_path = is_import || starts_with_colons(after) && !is_generic(2);
        let declares = |names: &[String], name: &str| names.iter().any(|other| other == name);
        let is_declared = |name| declares(&scope.module_names, name);
        // Edition 2015 has a smaller prelude, and starts an import at the top level.
        let is_portable = !self.source.is_solution();
        match name {
            _ if name == "self" || declares(&scope.block_names, name) => None,
            _ if is_declared(name) => (is_portable && is_import).then(|| format!("self::{name}")),
            "FromIterator" if is_portable && is_generic(0) => Some(format!("std::iter::{name}")),
            "Option" if is_portable && is_import => Some(format!("std::option::{name}")),
            _ if !is_path || is_declared("*") && self.module_names.contains(&name) => None,
            _ => self
                .get_crate_path(name)
                .filter(|path| !scope.is_top_level || *path != format!("crate::{name}")),
        }
    }

    fn get_crate_path(&mut self, name: &str) -> Option<String> {
        let Some(&target) = self.prelude.get(name) else {
            let is_standard = ["std", "core", "alloc"].contains(&name);
            return (is_standard && !self.source.is_solution()).then(|| "std".into());
        };
        Some(format!("crate::{}", self.used_crates.push_mut(target).module_name))
    }
}

fn iter_names_after<'a>(text: &'a str, keyword: &str) -> impl Iterator<Item = &'a str> {
    text.split(keyword).skip(1).filter_map(|rest| split_identifiers(rest).next())
}

/// Returns true for what follows `a` in `use a;` and in `use a::{self};`.
fn imports_own_name(after: &[TokenTree]) -> bool {
    after.first().is_none_or(|next| is_punct(next, ';') || is_punct(next, ','))
        || find_self_import(after).is_some()
}

fn find_self_import(after: &[TokenTree]) -> Option<TokenTree> {
    let [_, _, TokenTree::Group(group), ..] = after else { return None };
    let tokens = collect_tokens(group.stream());
    let mut imports = tokens.split(|token| is_punct(token, ','));
    Some(
        imports.find(|import| import.len() == 1 && ends_with_identifier(import, "self"))?[0]
            .clone(),
    )
}
