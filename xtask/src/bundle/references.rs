//! The names that a piece of code mentions. Paths are not resolved: a name refers to every item
//! that has it, so shadowing and globs cannot hide a reference.

use super::tokens::*;
use proc_macro2::{Delimiter, TokenTree};
use std::collections::HashSet;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Usage {
    /// Any mention that is not a field or a method.
    Item,
    /// Followed by `::`.
    Module,
    /// After `.` or `::`.
    Member,
    /// After `:` or `+`.
    Bound,
}

pub type Reference = (Usage, String);

pub fn list_references(tokens: &[TokenTree], is_macro: bool) -> HashSet<Reference> {
    let mut references = HashSet::new();
    scan_tokens(tokens, is_macro, &mut references);
    references
}

/// Inside a macro or an import, a name can have any usage.
fn scan_tokens(tokens: &[TokenTree], mut is_opaque: bool, references: &mut HashSet<Reference>) {
    let (mut is_bound, was_opaque) = (false, is_opaque);
    for (index, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        let follows = |symbol| before.last().is_some_and(|it| is_punct(it, symbol));
        is_opaque = was_opaque || is_identifier(token, "use") || is_opaque && !is_punct(token, ';');
        match token {
            TokenTree::Group(group) => {
                scan_tokens(&collect_tokens(group.stream()), is_opaque || follows('!'), references);
            }
            // A format string can capture a constant.
            TokenTree::Literal(literal) if is_opaque => {
                let text = literal.to_string();
                let fields = text.split('{').skip(1).filter_map(|rest| rest.split('}').next());
                references
                    .extend(fields.flat_map(split_identifiers).map(|it| (Usage::Item, it.into())));
            }
            TokenTree::Ident(name) => {
                let follows_colons = starts_with_colons(&before[index.saturating_sub(2)..]);
                is_bound = if follows_colons { is_bound } else { follows(':') || follows('+') };
                let usages = [
                    (Usage::Item, !is_member(before)),
                    (Usage::Module, is_opaque || starts_with_colons(after)),
                    (Usage::Member, is_opaque || follows_colons || is_member(before)),
                    (Usage::Bound, is_bound),
                ];
                references
                    .extend(usages.iter().filter(|it| it.1).map(|it| (it.0, name.to_string())));
            }
            _ => {}
        }
    }
}

/// For each `impl` in `tokens`, returns the unqualified names in its trait and its type.
pub fn list_impl_headers(tokens: &[TokenTree]) -> Vec<Vec<String>> {
    let list_headers = |(index, token): (usize, &TokenTree)| match token {
        TokenTree::Group(group) => list_impl_headers(&collect_tokens(group.stream())),
        _ if is_identifier(token, "impl") => vec![extract_impl_header(&tokens[index + 1..])],
        _ => Vec::new(),
    };
    tokens.iter().enumerate().flat_map(list_headers).collect()
}

/// Skips the generic parameters, and stops at the `where` clause or the body.
fn extract_impl_header(tokens: &[TokenTree]) -> Vec<String> {
    let (mut start, mut depth) = (0, 0);
    while tokens.get(start).is_some_and(|token| depth > 0 || start == 0 && is_punct(token, '<')) {
        depth += i32::from(is_punct(&tokens[start], '<'));
        depth -= i32::from(is_punct(&tokens[start], '>') && !is_punct(&tokens[start - 1], '-'));
        start += 1;
    }
    let is_body =
        |it: &TokenTree| matches!(it, TokenTree::Group(it) if it.delimiter() == Delimiter::Brace);
    let header = tokens[start..].split(|it| is_identifier(it, "where") || is_body(it)).next();
    let references = list_references(header.unwrap_or_default(), false);
    let is_unqualified = |name: &String| !references.contains(&(Usage::Member, name.clone()));
    references.iter().map(|(_, name)| name.clone()).filter(is_unqualified).collect()
}
