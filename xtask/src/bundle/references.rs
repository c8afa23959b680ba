//! The names that a piece of code mentions. Paths are not resolved: a name refers to every item
//! that has it, so shadowing and globs cannot hide a reference.

use super::tokens::*;
use itertools::Itertools;
use proc_macro2::{Delimiter, TokenTree};
use std::collections::HashSet;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Reference {
    /// Any mention that is not a field, a method or the definition of a function.
    Item(String),
    /// A name after `.` or `::`.
    Member(String),
}

/// Inside a macro, which `is_opaque` marks, a name can be either kind of reference.
pub fn add_references(tokens: &[TokenTree], is_opaque: bool, found: &mut HashSet<Reference>) {
    for (before, token, _) in iter_in_context(tokens) {
        match token {
            TokenTree::Group(group) => {
                let is_macro = before.iter().rev().take(2).any(|token| is_punct(token, '!'));
                let is_opaque = is_opaque || is_macro;
                add_references(&collect_tokens(group.stream()), is_opaque, found);
            }
            // A format string can capture a constant.
            TokenTree::Literal(literal) if is_opaque => {
                let text = literal.to_string();
                let fields = text.split('{').skip(1).filter_map(|rest| rest.split('}').next());
                found.extend(fields.flat_map(split_identifiers).map_into().map(Reference::Item));
            }
            TokenTree::Ident(name) => {
                if is_opaque || ends_with_colons(before) || is_member(before) {
                    found.insert(Reference::Member(name.to_string()));
                }
                if !is_member(before) && !ends_with_identifier(before, "fn") {
                    found.insert(Reference::Item(name.to_string()));
                }
            }
            _ => {}
        }
    }
}

/// For each item that `tokens` may define, returns its keyword and the names in its header.
pub fn list_item_headers(mut tokens: &[TokenTree]) -> Vec<(String, Vec<String>)> {
    let is_end = |token: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        _ => is_punct(token, ';'),
    };
    let keywords = [&TYPE_KEYWORDS[..], &["impl", "fn", "const", "static", "use"]].concat();
    let mut headers = Vec::new();
    while let Some(token) = tokens.split_off_first() {
        if let TokenTree::Group(group) = token {
            headers.extend(list_item_headers(&collect_tokens(group.stream())));
        } else if keywords.iter().any(|keyword| is_identifier(token, keyword)) {
            let length = tokens.iter().position(is_end).unwrap_or(tokens.len());
            headers.push((token.to_string(), list_header_names(&tokens[..length])));
            tokens = tokens.get(length + 1..).unwrap_or_default();
        }
    }
    headers
}

/// Returns the unqualified names and the `$names` in `header`, without parameters and bounds.
fn list_header_names(header: &[TokenTree]) -> Vec<String> {
    let mut parameters = Vec::new();
    let mut names = Vec::new();
    let mut depth = 0;
    for (before, token, after) in iter_in_context(header) {
        let follows = |symbol| before.last().is_some_and(|last| is_punct(last, symbol));
        if depth > 0 || before.is_empty() && is_punct(token, '<') {
            parameters.extend((follows('<') || follows(',')).then(|| token.to_string()));
            depth += i32::from(is_punct(token, '<'));
            depth -= i32::from(is_punct(token, '>') && !follows('-'));
        } else if is_identifier(token, "as") {
            // `<A as B>::C` can be any type.
            return Vec::new();
        } else if is_identifier(token, "where") {
            break;
        } else if !follows(':') && !starts_with_colons(after) {
            names.push(format!("{}{token}", if follows('$') { "$" } else { "" }));
        }
    }
    names.into_iter().filter(|name| name != "$" && !parameters.contains(name)).collect()
}
