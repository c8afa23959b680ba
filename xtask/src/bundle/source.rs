//! Joins the files of a crate or a solution into one text, without its tests and inactive code.

use super::attributes::*;
use super::tokens::*;
use crate::workspace::Crate;
use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::Meta;

/// A file and a line number in it.
pub type Origin = (PathBuf, usize);

#[derive(Default)]
pub struct Source {
    pub text: String,
    /// By line of `text`.
    pub origins: Vec<Origin>,
}

/// Where the files of a module's submodules are, without a `#[path]` and with one.
type Directories = [PathBuf; 2];

impl Source {
    pub fn read_crate(source: &Crate) -> Result<Source> {
        let mut result = Source::default();
        result.append_file(source, &source.root_file, source.root_file.with_file_name(""))?;
        Ok(result)
    }

    fn append_file(&mut self, source: &Crate, file: &Path, directory: PathBuf) -> Result<()> {
        let name = file.display();
        let text = fs::read_to_string(file).with_context(|| format!("cannot read {name}"))?;
        let text = &text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let code: TokenStream = syn::parse_str(text)
            .map_err(|error| anyhow!("{name}:{}: {error}", error.span().start().line))?;
        let mut copier =
            Copier { output: self, source, file, text, offset: 0, line: 1, is_in_macro: false };
        copier.scan_tokens(&collect_tokens(code), &[directory, file.with_file_name("")])?;
        copier.replace_range(text.len()..text.len(), "");
        Ok(())
    }
}

/// Copies one file. A solution keeps its comments and layout.
struct Copier<'a> {
    output: &'a mut Source,
    source: &'a Crate,
    file: &'a Path,
    text: &'a str,
    /// The end of the text that is copied, and its line number.
    offset: usize,
    line: usize,
    /// Within a macro, code that looks like a statement may not be one, so none is removed.
    is_in_macro: bool,
}

impl Copier<'_> {
    fn scan_tokens(&mut self, tokens: &[TokenTree], directories: &Directories) -> Result<()> {
        let mut index = 0;
        let mut path = None;
        while let Some(token) = tokens.get(index) {
            let before = &tokens[..index];
            if is_punct(token, '#') {
                index += self.copy_attributes(&tokens[index..], &mut path)?.max(1);
                continue;
            } else if follows_module_name(before) && !is_punct(&before[index - 2], '$') {
                let directory =
                    directories[0].join(before[index - 1].to_string().replace("r#", ""));
                self.copy_module(
                    token,
                    directory,
                    path.take().map(|path| directories[1].join(path)),
                )?;
            } else if let TokenTree::Group(group) = token {
                let name = before.iter().rfind(|token| !is_punct(token, '!'));
                let is_cfg = name.is_some_and(|name| is_identifier(name, "cfg"));
                let evaluate =
                    || evaluate_cfg(&syn::parse2(group.stream()).ok()?, &self.source.features);
                match (is_cfg && !self.source.is_solution()).then(evaluate).flatten() {
                    Some(true) => self.replace_range(get_range(token), "(all())"),
                    Some(false) => self.replace_range(get_range(token), "(any())"),
                    None => {
                        let was_in_macro = self.is_in_macro;
                        self.is_in_macro |= precedes_macro_body(before);
                        self.scan_tokens(&collect_tokens(group.stream()), directories)?;
                        self.is_in_macro = was_in_macro;
                    }
                }
            }
            index += 1;
        }
        Ok(())
    }

    /// `body` is the token after the name of the module.
    fn copy_module(
        &mut self,
        body: &TokenTree,
        directory: PathBuf,
        path: Option<PathBuf>,
    ) -> Result<()> {
        if let TokenTree::Group(group) = body {
            let directory = path.unwrap_or(directory);
            self.scan_tokens(&collect_tokens(group.stream()), &[directory.clone(), directory])?;
        } else if is_punct(body, ';') {
            self.replace_range(get_range(body), " {\n");
            match path.or(Some(directory.join("mod.rs")).filter(|file| file.exists())) {
                Some(file) => {
                    self.output.append_file(self.source, &file, file.with_file_name(""))?
                }
                None => self.output.append_file(
                    self.source,
                    &directory.with_extension("rs"),
                    directory,
                )?,
            }
            self.replace_range(self.offset..self.offset, "\n}");
        }
        Ok(())
    }

    /// Sets `path` from the attributes that `tokens` start with, and returns the number of tokens
    /// consumed. If the attributes make their item inactive, that includes the item.
    fn copy_attributes(
        &mut self,
        tokens: &[TokenTree],
        path: &mut Option<String>,
    ) -> Result<usize> {
        let is_inner = tokens.get(1).is_some_and(|token| is_punct(token, '!'));
        let (prefix, width, max_count) = if is_inner { ("#!", 3, 1) } else { ("#", 2, usize::MAX) };
        let metas = parse_attributes(tokens, width).take(max_count).collect_vec();
        let length = width * metas.len();
        let features = &self.source.features;
        let metas =
            metas.into_iter().flat_map(|meta| expand_attribute(meta, features)).collect_vec();
        let get_extent =
            |length: usize| get_range(&tokens[0]).start..get_range(&tokens[length - 1]).end;
        let is_excluded = !is_inner && metas.iter().any(|meta| is_inactive(meta, features));
        if is_excluded
            && !self.is_in_macro
            && let Ok(item_length) = measure_statement(&tokens[length..])
        {
            self.replace_range(get_extent(length + item_length), "");
            return Ok(length + item_length);
        }
        let code = metas.iter().filter_map(|meta| simplify_attribute(meta, features));
        let code = code.map(|meta| format!("{prefix}[{meta}]")).join("");
        if let Some(meta) = metas.iter().find(|meta| meta.path().is_ident("path")) {
            let literal = meta.require_name_value()?.value.to_token_stream();
            *path = Some(syn::parse2::<syn::LitStr>(literal)?.value());
        } else if code.contains("cfg_attr") && code.contains(", path =") {
            let file = self.file.display();
            let line = tokens[0].span().start().line;
            bail!("{file}:{line}: `cfg_attr(.., path = ..)` depends on the judge's platform");
        }
        // A solution's lint errors would apply to the crates too.
        let is_lint_error =
            |meta: &Meta| ["deny", "forbid"].iter().any(|name| meta.path().is_ident(name));
        let keeps_layout = self.source.is_solution()
            && !is_excluded
            && !(is_inner && metas.iter().any(is_lint_error));
        if length > 0 && !keeps_layout {
            self.replace_range(get_extent(length), &code);
        }
        Ok(length)
    }

    /// Copies the text before `range`, and then `replacement`.
    fn replace_range(&mut self, range: Range<usize>, replacement: &str) {
        let Source { text, origins } = &mut *self.output;
        let copied = [&self.text[self.offset..range.start], replacement].concat();
        for (number, line) in (self.line..).zip(copied.split_inclusive('\n')) {
            let is_new_line = text.is_empty() || text.ends_with('\n');
            origins.extend(is_new_line.then(|| (self.file.into(), number)));
            *text += line;
        }
        self.line += self.text[self.offset..range.end].matches('\n').count();
        self.offset = range.end;
    }
}
