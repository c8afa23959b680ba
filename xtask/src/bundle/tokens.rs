//! Reads paths and declarations from tokens. A macro body has no syntax tree, so every pass that
//! handles paths works on tokens.

use proc_macro2::{Ident, Spacing, TokenStream, TokenTree};
use std::ops::Range;
use syn::UseTree;

/// A byte range and its replacement.
pub type Edit = (Range<usize>, String);

/// The keywords that can precede a path.
const KEYWORDS: &str =
    "as break const dyn else for if impl in let match mut return use where while";
/// The keywords that declare a name with which a path can start.
pub const TYPE_KEYWORDS: [&str; 6] = ["mod", "struct", "enum", "union", "trait", "type"];

pub fn collect_tokens(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

/// Iterates over `tokens`, each between those before it and those after it.
pub fn iter_in_context(
    tokens: &[TokenTree],
) -> impl Iterator<Item = (&[TokenTree], &TokenTree, &[TokenTree])> {
    (0..tokens.len()).map(|index| (&tokens[..index], &tokens[index], &tokens[index + 1..]))
}

pub fn get_range(token: &TokenTree) -> Range<usize> {
    token.span().byte_range()
}

/// Returns the range of the attribute `name`, if the item that follows `before` has it.
pub fn find_attribute(before: &[TokenTree], name: &str) -> Option<Range<usize>> {
    let mut attributes = before.rchunks_exact(2).take_while(|pair| is_punct(&pair[0], '#'));
    let pair =
        attributes.find(|pair| split_identifiers(&pair[1].to_string()).next() == Some(name))?;
    Some(get_range(&pair[0]).start..get_range(&pair[1]).end)
}

pub fn is_punct(token: &TokenTree, symbol: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == symbol)
}

pub fn is_identifier(token: &TokenTree, name: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == name)
}

/// Returns true if the last of `tokens` is the identifier `name`.
pub fn ends_with_identifier(tokens: &[TokenTree], name: &str) -> bool {
    tokens.last().is_some_and(|last| is_identifier(last, name))
}

pub fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(first), second, ..]
        if first.as_char() == ':' && first.spacing() == Spacing::Joint && is_punct(second, ':'))
}

pub fn ends_with_colons(tokens: &[TokenTree]) -> bool {
    starts_with_colons(&tokens[tokens.len().saturating_sub(2)..])
}

/// Returns true if the name that follows `before` is a field or a method.
pub fn is_member(before: &[TokenTree]) -> bool {
    before.iter().rev().take(2).take_while(|token| is_punct(token, '.')).count() == 1
}

/// Returns true if `before` ends with `name!` or `macro_rules! name`.
pub fn precedes_macro_body(before: &[TokenTree]) -> bool {
    match before {
        [.., keyword, _, _] if is_identifier(keyword, "macro_rules") => true,
        [.., TokenTree::Ident(name), bang] => is_punct(bang, '!') && !is_keyword(name),
        _ => false,
    }
}

fn is_keyword(name: &Ident) -> bool {
    KEYWORDS.split(' ').any(|keyword| name == keyword)
}

/// Returns true if `before` ends with `mod name` or `mod $name`.
pub fn follows_module_name(before: &[TokenTree]) -> bool {
    let keyword = before.iter().rev().skip(1).find(|token| !is_punct(token, '$'));
    keyword.is_some_and(|keyword| is_identifier(keyword, "mod"))
}

/// If the name that follows `before` starts a path, returns the number of its leading colons.
pub fn count_leading_colons(before: &[TokenTree]) -> Option<usize> {
    if !ends_with_colons(before) {
        return (!is_member(before)).then_some(0);
    }
    let follows_segment = match &before[..before.len() - 2] {
        [.., arrow, end] if is_punct(end, '>') => !is_punct(arrow, '-') && !is_punct(arrow, '='),
        [.., TokenTree::Ident(name)] => !is_keyword(name),
        _ => false,
    };
    (!follows_segment).then_some(2)
}

/// If `tokens` start with `extern crate`, returns the crate and the name that it gets.
pub fn parse_extern_crate(tokens: &[TokenTree]) -> Option<(String, String)> {
    let [keyword, kind, source, rest @ ..] = tokens else { return None };
    (is_identifier(keyword, "extern") && is_identifier(kind, "crate")).then_some(())?;
    let name = if is_identifier(rest.first()?, "as") { rest.get(1)? } else { source };
    Some((source.to_string(), name.to_string()))
}

/// Returns the names that `tokens`, a module or a block, declare and that can shadow a crate. The
/// name of a glob is `*`.
pub fn list_declared_names(tokens: &[TokenTree]) -> Vec<String> {
    let mut names = Vec::new();
    for (before, token, after) in iter_in_context(tokens) {
        names.extend(parse_extern_crate(&tokens[before.len()..]).map(|(_, name)| name));
        if matches!(token, TokenTree::Ident(word) if TYPE_KEYWORDS.iter().any(|name| word == name))
        {
            names.extend(after.first().map(ToString::to_string));
        } else if is_identifier(token, "use") {
            let tree = after.iter().take_while(|token| !is_punct(token, ';'));
            let tree =
                syn::parse2(tree.skip_while(|token| is_punct(token, ':')).cloned().collect());
            names.extend(
                tree.iter().flat_map(|tree| flatten_use_tree(tree, &[])).map(|(_, name)| name),
            );
        }
    }
    names
}

/// Returns the path and the name of each binding of a `use`. The name of a glob is `*`.
pub fn flatten_use_tree(tree: &UseTree, prefix: &[String]) -> Vec<(Vec<String>, String)> {
    let append = |segment: &Ident| match segment.to_string() {
        segment if segment == "self" && !prefix.is_empty() => prefix.to_vec(),
        segment => [prefix, &[segment]].concat(),
    };
    match tree {
        UseTree::Path(path) => flatten_use_tree(&path.tree, &append(&path.ident)),
        UseTree::Group(group) => {
            group.items.iter().flat_map(|tree| flatten_use_tree(tree, prefix)).collect()
        }
        UseTree::Glob(_) => vec![(prefix.to_vec(), "*".into())],
        UseTree::Rename(leaf) => vec![(append(&leaf.ident), leaf.rename.to_string())],
        UseTree::Name(leaf) => vec![(append(&leaf.ident), append(&leaf.ident).pop().unwrap())],
    }
}

/// Returns the identifiers in `text`, which need not be code.
pub fn split_identifiers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Of edits that overlap, applies the one that starts first.
pub fn apply_edits(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let mut result = String::new();
    let mut offset = 0;
    for (range, replacement) in edits {
        if range.start >= offset {
            result.extend([&text[offset..range.start], &replacement]);
            offset = range.end;
        }
    }
    result + &text[offset..]
}
