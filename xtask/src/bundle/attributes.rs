//! Evaluates attributes as a judge's `rustc -O` does.

use super::tokens::*;
use proc_macro2::{TokenStream, TokenTree, TokenTree::Group};
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Meta, Token};

/// Iterates over the attributes that `tokens` start with, each of which is `width` tokens.
pub fn parse_attributes(tokens: &[TokenTree], width: usize) -> impl Iterator<Item = Meta> {
    tokens.chunks_exact(width).map_while(|attribute| match attribute {
        [hash, .., Group(group)] if is_punct(hash, '#') => syn::parse2(group.stream()).ok(),
        _ => None,
    })
}

/// Returns the attributes that `meta` stands for, which differ from it for a `cfg_attr`.
pub fn expand_attribute(meta: Meta, features: &[String]) -> Vec<Meta> {
    let is_conditional = meta.path().is_ident("cfg_attr");
    let mut arguments = parse_arguments(&meta).into_iter().filter(|_| is_conditional);
    match arguments.next().and_then(|predicate| evaluate_cfg(&predicate, features)) {
        Some(true) => arguments.flat_map(|meta| expand_attribute(meta, features)).collect(),
        Some(false) => Vec::new(),
        None => vec![meta],
    }
}

/// Returns what a bundle needs of `meta`, which is nothing of documentation or lint errors.
pub fn simplify_attribute(meta: &Meta, features: &[String]) -> Option<String> {
    let format_meta = || meta.to_token_stream().to_string();
    match meta.path().segments[0].ident.to_string().as_str() {
        "cfg" if is_inactive(meta, features) => Some("cfg(any())".into()),
        "cfg" if evaluate_cfg(meta, features) == Some(true) => None,
        "doc" | "must_use" | "deprecated" | "clippy" | "warn" | "deny" | "forbid" => None,
        "allow" if format_meta().contains("clippy") || format_meta().contains("unused") => None,
        _ => Some(format_meta()),
    }
}

/// Returns true if the attribute marks a test, or code that a judge's `rustc -O` excludes.
pub fn is_inactive(meta: &Meta, features: &[String]) -> bool {
    let is_false = || evaluate_cfg(meta, features) == Some(false);
    meta.path().is_ident("test") || meta.path().is_ident("cfg") && is_false()
}

/// Returns `None` if the value depends on the judge's platform.
pub fn evaluate_cfg(predicate: &Meta, features: &[String]) -> Option<bool> {
    let arguments = parse_arguments(predicate);
    let values = Vec::from_iter(arguments.iter().map(|operand| evaluate_cfg(operand, features)));
    let short_circuit_on = |value: bool| match values.contains(&Some(value)) {
        true => Some(value),
        false => (!values.contains(&None)).then_some(!value),
    };
    match predicate.path().get_ident()?.to_string().as_str() {
        "cfg" => *values.first()?,
        "all" => short_circuit_on(false),
        "any" => short_circuit_on(true),
        "not" => values.first()?.map(|value| !value),
        "feature" => {
            let literal = predicate.require_name_value().ok()?.value.to_token_stream().to_string();
            Some(features.iter().any(|feature| feature == literal.trim_matches('"')))
        }
        "bundle" => Some(true),
        "test" | "doc" | "doctest" | "docsrs" | "debug_assertions" | "miri" => Some(false),
        _ => None,
    }
}

fn parse_arguments(meta: &Meta) -> Vec<Meta> {
    let parse_list = Punctuated::<_, Token![,]>::parse_terminated;
    let list = meta.require_list().and_then(|list| list.parse_args_with(parse_list));
    list.into_iter().flatten().collect()
}

/// Returns the number of tokens in the item or statement at the start of `tokens`.
pub fn measure_statement(tokens: &[TokenTree]) -> syn::Result<usize> {
    let parse_rest = |input: ParseStream| input.parse::<syn::Stmt>().and_then(|_| input.parse());
    let rest: TokenStream = parse_rest.parse2(tokens.iter().cloned().collect())?;
    Ok(tokens.len() - rest.into_iter().count())
}
