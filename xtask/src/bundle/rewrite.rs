//! Rewrites the tokens of a crate so that it is a module of the bundle on any edition, without
//! documentation, lint levels, tests or inactive code.

use super::tokens::*;
use crate::workspace::Crate;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use std::collections::HashMap;
use syn::parse::{Parse, ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Meta, Token};

const REMOVED_ATTRIBUTES: [&str; 9] =
    ["doc", "must_use", "deprecated", "clippy", "allow", "expect", "warn", "deny", "forbid"];

pub struct Rewriter<'a> {
    source: &'a Crate,
    crates: &'a [Crate],
    /// The solution's tokens, separated by spaces.
    solution: &'a str,
    /// Each macro defined so far, and whether it is exported.
    macros: HashMap<String, bool>,
    pub used_dependencies: Vec<&'a Crate>,
}

impl<'a> Rewriter<'a> {
    pub fn new(source: &'a Crate, crates: &'a [Crate], solution: &'a str) -> Self {
        Rewriter { source, crates, solution, macros: HashMap::new(), used_dependencies: Vec::new() }
    }

    pub fn rewrite_tokens(&mut self, code: TokenStream) -> TokenStream {
        let (tokens, mut output, mut index) = (collect_tokens(code), Vec::new(), 0);
        while let Some(token) = tokens.get(index) {
            if let TokenTree::Group(group) = token {
                output.extend(self.rewrite_group(&tokens[..index], group, &tokens[index + 1..]));
            } else if let Some(length) = self.rewrite_attribute(&tokens[index..], &mut output) {
                index += length - 1;
            } else if let Some(path) = self.rewrite_path(&tokens, index)
                && let Some(colon_count) = count_leading_colons(&tokens[..index])
            {
                output.splice(output.len() - colon_count.., path);
            } else {
                output.push(token.clone());
            }
            index += 1;
        }
        output.into_iter().collect()
    }

    fn rewrite_group(
        &mut self,
        before: &[TokenTree],
        group: &Group,
        after: &[TokenTree],
    ) -> TokenStream {
        let follows = |name| {
            before.iter().rfind(|it| !is_punct(it, '!')).is_some_and(|it| is_identifier(it, name))
        };
        let evaluate = || evaluate_cfg(&syn::parse2(group.stream()).ok()?, &self.source.features);
        if follows("cfg")
            && let Some(value) = evaluate()
        {
            return if value { quote!((all())) } else { quote!((any())) };
        } else if !follows("pub") || group.to_string() != "(crate)" {
            return Group::new(group.delimiter(), self.rewrite_tokens(group.stream()))
                .into_token_stream();
        }
        // In a bundle, `pub(crate)` would expose an item to the solution, where it could take over
        // a method call. That is harmless for a function or a field that the solution never names.
        let is_unnamed =
            |name: &TokenTree| !split_identifiers(self.solution).any(|it| is_identifier(name, it));
        let module = format_ident!("{}", self.source.module_name);
        match after {
            [keyword, name, ..] if is_identifier(keyword, "fn") && is_unnamed(name) => quote!(),
            [name, colon, ..] if is_punct(colon, ':') && is_unnamed(name) => quote!(),
            _ => quote!((in crate::#module)),
        }
    }

    /// Returns the replacement for `tokens[index]`, if that is the first segment of a path.
    fn rewrite_path(&mut self, tokens: &[TokenTree], index: usize) -> Option<TokenStream> {
        let [TokenTree::Ident(name), after @ ..] = &tokens[index..] else { return None };
        let is_import = index > 0 && is_identifier(&tokens[index - 1], "use");
        let is_path =
            starts_with_colons(after) && !after.get(2).is_some_and(|it| is_punct(it, '<'));
        let get_module = |source: &Crate| format_ident!("{}", source.module_name);
        if name == "macro_rules" {
            self.macros.entry(after.get(1)?.to_string()).or_insert(false);
        } else if name == "FromIterator" && is_punct(after.first()?, '<') {
            // The prelude has it only from edition 2021.
            return Some(quote!(std::iter::FromIterator));
        } else if is_macro_invocation(after) {
            // The solution's own macros precede the crates, and must not shadow those of `std`.
            let (module, definition) = (get_module(self.source), format!("macro_rules ! {name} "));
            return match self.macros.get(&name.to_string()) {
                Some(is_exported) => is_exported.then(|| quote!(crate::#module::#name)),
                None => self.solution.contains(&definition).then(|| quote!(std::#name)),
            };
        }
        let module = match (is_path || is_import).then(|| name.to_string())?.as_str() {
            // On edition 2015, only `std` is in scope, and an import starts at the crate root.
            "std" | "core" | "alloc" => return Some(quote!(std)),
            "Option" if is_import => return Some(quote!(std::option::Option)),
            "self" | "super" => return None,
            "crate" => get_module(self.source),
            other if self.source.dependencies.iter().any(|it| it == other) => {
                self.used_dependencies.extend(self.crates.iter().find(|it| it.name == other));
                get_module(self.used_dependencies.last()?)
            }
            _ => return (is_import && is_path).then(|| quote!(self::#name)),
        };
        Some(quote!(crate::#module))
    }

    /// If `tokens` start with an attribute, handles it and returns the number of tokens consumed.
    fn rewrite_attribute(
        &mut self,
        tokens: &[TokenTree],
        output: &mut Vec<TokenTree>,
    ) -> Option<usize> {
        let length =
            is_punct(&tokens[0], '#').then_some(2 + usize::from(is_punct(tokens.get(1)?, '!')))?;
        let ([prefix @ .., TokenTree::Group(group)], rest) = tokens.split_at_checked(length)?
        else {
            return None;
        };
        let meta: Meta =
            syn::parse2(group.stream()).ok().filter(|_| group.delimiter() == Delimiter::Bracket)?;
        if length == 2
            && is_inactive(&meta, &self.source.features)
            && let Ok(count) = measure_target(rest)
        {
            while matches!(&output[..], [.., hash, _] if is_punct(hash, '#')) {
                output.truncate(output.len() - 2);
            }
            return Some(length + count);
        } else if meta.path().is_ident("macro_export") {
            let name = rest.iter().skip_while(|it| !is_identifier(it, "macro_rules")).nth(2);
            self.macros.extend(name.map(|it| (it.to_string(), true)));
        }
        output
            .extend(self.simplify_attribute(meta).iter().flat_map(|it| quote!(#(#prefix)* [#it])));
        Some(length)
    }

    fn simplify_attribute(&self, meta: Meta) -> Vec<Meta> {
        let name = meta.path().segments[0].ident.to_string();
        let mut arguments = parse_arguments(&meta).into_iter();
        let condition = arguments.next().and_then(|it| evaluate_cfg(&it, &self.source.features));
        match (name.as_str(), condition) {
            ("cfg", Some(true)) | ("cfg_attr", Some(false)) => Vec::new(),
            // Within one crate, the compiler can inline without this hint.
            ("inline", _) if matches!(meta, Meta::Path(_)) => Vec::new(),
            ("cfg", Some(false)) => vec![syn::parse_quote!(cfg(any()))],
            ("cfg_attr", Some(true)) => {
                arguments.flat_map(|it| self.simplify_attribute(it)).collect()
            }
            (name, _) => Vec::from_iter((!REMOVED_ATTRIBUTES.contains(&name)).then_some(meta)),
        }
    }
}

/// Returns true if the attribute marks a test, or code that a judge's `rustc -O` excludes.
pub fn is_inactive(meta: &Meta, features: &[String]) -> bool {
    let is_false = |predicate| evaluate_cfg(&predicate, features) == Some(false);
    let is_cfg = meta.path().is_ident("cfg");
    meta.path().is_ident("test") || is_cfg && parse_arguments(meta).into_iter().any(is_false)
}

/// Returns `None` if the value depends on the judge's platform.
fn evaluate_cfg(predicate: &Meta, features: &[String]) -> Option<bool> {
    let values =
        Vec::from_iter(parse_arguments(predicate).iter().map(|it| evaluate_cfg(it, features)));
    let short_circuit_on = |value: bool| {
        values
            .contains(&Some(value))
            .then_some(value)
            .or((!values.contains(&None)).then_some(!value))
    };
    match predicate.path().get_ident()?.to_string().as_str() {
        "all" => short_circuit_on(false),
        "any" => short_circuit_on(true),
        "not" => short_circuit_on(true).map(|any| !any),
        "feature" => {
            let literal = predicate.require_name_value().ok()?.value.to_token_stream().to_string();
            Some(features.iter().any(|feature| feature == literal.trim_matches('"')))
        }
        "bundle" => Some(true),
        "test" | "doc" | "doctest" | "docsrs" | "debug_assertions" | "miri" => Some(false),
        _ => None,
    }
}

pub fn parse_arguments(meta: &Meta) -> Vec<Meta> {
    let parse_list = Punctuated::<_, Token![,]>::parse_terminated;
    meta.require_list()
        .and_then(|it| it.parse_args_with(parse_list))
        .into_iter()
        .flatten()
        .collect()
}

/// Returns the number of tokens in the item, statement or field at the start of `tokens`.
fn measure_target(tokens: &[TokenTree]) -> syn::Result<usize> {
    let measure = |parse: fn(ParseStream) -> syn::Result<()>| -> syn::Result<usize> {
        let parse_rest =
            |input: ParseStream| parse(input).and_then(|()| input.parse::<TokenStream>());
        Ok(tokens.len() - parse_rest.parse2(tokens.iter().cloned().collect())?.into_iter().count())
    };
    measure(|it| syn::Stmt::parse(it).map(drop))
        .or_else(|_| {
            measure(|it| syn::Field::parse_named(it).and(it.parse::<Token![,]>()).map(drop))
        })
        .or_else(|_| {
            measure(|it| syn::FieldValue::parse(it).and(it.parse::<Token![,]>()).map(drop))
        })
}
