//! Reads paths from tokens. A macro body has no syntax tree, so every pass that handles paths
//! works on tokens.

use proc_macro2::{Spacing, TokenStream, TokenTree};
use std::ops::Range;
use syn::UseTree;

/// A byte range and its replacement.
pub type Edit = (Range<usize>, String);

/// The keywords that can precede a path.
const KEYWORDS: &str =
    "as break const dyn else for if impl in let match mut return use where while";

pub fn collect_tokens(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

pub fn is_punct(token: &TokenTree, symbol: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == symbol)
}

pub fn is_identifier(token: &TokenTree, name: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == name)
}

pub fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(first), second, ..]
        if first.as_char() == ':' && first.spacing() == Spacing::Joint && is_punct(second, ':'))
}

/// Returns true if the tokens `after` a name make it a macro invocation.
pub fn is_macro_invocation(after: &[TokenTree]) -> bool {
    matches!(after, [bang, TokenTree::Group(_), ..] if is_punct(bang, '!'))
}

/// Returns true if the name that follows `before` is a field or a method.
pub fn is_member(before: &[TokenTree]) -> bool {
    before.iter().rev().take(2).take_while(|token| is_punct(token, '.')).count() == 1
}

/// If the name that follows `before` starts a path, returns the number of its leading colons.
pub fn count_leading_colons(before: &[TokenTree]) -> Option<usize> {
    let (rest, last_two) = before.split_at(before.len().saturating_sub(2));
    if !starts_with_colons(last_two) {
        return (!is_member(before)).then_some(0);
    }
    let follows_segment = match rest {
        [.., arrow, end] if is_punct(end, '>') => !is_punct(arrow, '-') && !is_punct(arrow, '='),
        [.., TokenTree::Ident(name)] => !KEYWORDS.split(' ').any(|keyword| name == keyword),
        _ => false,
    };
    (!follows_segment).then_some(2)
}

/// Returns the path and the name of each binding of a `use`. The name of a glob is `*`.
pub fn flatten_use_tree(tree: &UseTree, prefix: &[String]) -> Vec<(Vec<String>, String)> {
    let append_segment = |segment: &syn::Ident| match segment.to_string() {
        segment if segment == "self" && !prefix.is_empty() => prefix.to_vec(),
        segment => [prefix, &[segment]].concat(),
    };
    match tree {
        UseTree::Path(it) => flatten_use_tree(&it.tree, &append_segment(&it.ident)),
        UseTree::Group(it) => {
            it.items.iter().flat_map(|tree| flatten_use_tree(tree, prefix)).collect()
        }
        UseTree::Glob(_) => vec![(prefix.to_vec(), "*".into())],
        UseTree::Rename(it) => vec![(append_segment(&it.ident), it.rename.to_string())],
        UseTree::Name(it) => {
            vec![(append_segment(&it.ident), append_segment(&it.ident).pop().unwrap_or_default())]
        }
    }
}

/// Returns the identifiers in `text`, which need not be code.
pub fn split_identifiers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Of edits that overlap, applies the one that starts first.
pub fn apply_edits(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let (mut result, mut offset) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.start >= offset {
            result.extend([&text[offset..range.start], &replacement]);
            offset = range.end;
        }
    }
    result + &text[offset..]
}
