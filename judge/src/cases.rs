//! Pairs files into cases. Two files are a case if their paths differ only in that words for an
//! input become words for an answer, as in `in/1.txt` and `out/1.txt`.

use crate::excerpt::escape_bytes;
use itertools::{Itertools, iproduct};
use std::collections::BTreeSet;

/// A word precedes any that it starts with.
const INPUT_WORDS: [&str; 3] = ["input", "inp", "in"];
const ANSWER_WORDS: [&str; 4] = ["output", "out", "ans", "sol"];
/// Problem packages hold these under names such as `input_validator.py` and `sol/main.cpp`.
const NON_DATA_EXTENSIONS: [&str; 12] =
    ["c", "cc", "cpp", "h", "hpp", "java", "py", "rs", "sh", "pdf", "png", "zip"];

/// The indices of the files that pair with each other. A file without a partner has a group of its
/// own, in which it is neither an input nor an answer unless its name says so.
#[derive(Default)]
pub struct FileGroup {
    pub files: BTreeSet<usize>,
    pub inputs: BTreeSet<usize>,
    pub answers: BTreeSet<usize>,
}

/// Returns groups that hold each of `paths` once. A path is relative, with `/` between its parts.
pub fn group_files(paths: &[Vec<u8>]) -> Vec<FileGroup> {
    let names = paths.iter().map(|path| Name::parse(path)).collect_vec();
    let candidates = (0..names.len()).into_group_map_by(|&index| names[index].compute_key());
    let mut groups =
        candidates.values().flat_map(|indices| pair_files(&names, indices)).collect_vec();
    let paired: BTreeSet<usize> = groups.iter().flat_map(|group| &group.files).copied().collect();
    let data_extensions = paired.iter().map(|&index| &names[index].extension).unique();
    let data_extensions = data_extensions.collect_vec();
    for (index, name) in names.iter().enumerate().filter(|(index, _)| !paired.contains(index)) {
        let role = name.infer_role(&data_extensions);
        let select = |expected| BTreeSet::from_iter((role == Some(expected)).then_some(index));
        let inputs = select(Role::Input);
        let answers = select(Role::Answer);
        groups.push(FileGroup { files: [index].into(), inputs, answers });
    }
    groups
}

/// Each file keeps only its closest partners, so that `in.in`, `in.out`, `out.in` and `out.out` are
/// two cases, and so are `a.in` and `A.in`.
fn pair_files(names: &[Name], indices: &[usize]) -> Vec<FileGroup> {
    let pairs = iproduct!(indices, indices).map(|(&input, &answer)| [input, answer]);
    let pairs = pairs.filter(|&[input, answer]| names[input].has_answer(&names[answer]));
    let pairs = pairs.collect_vec();
    let mut groups = Vec::new();
    for index in indices {
        let own_pairs = pairs.iter().filter(|pair| pair.contains(index));
        let get_similarity =
            |&&[input, answer]: &&[usize; 2]| names[input].measure_similarity(&names[answer]);
        for &[input, answer] in own_pairs.max_set_by_key(get_similarity) {
            let mut merged = FileGroup {
                files: [input, answer].into(),
                inputs: [input].into(),
                answers: [answer].into(),
            };
            let overlaps = |group: &mut FileGroup| {
                group.files.contains(&input) || group.files.contains(&answer)
            };
            for group in groups.extract_if(.., overlaps) {
                merged.files.extend(group.files);
                merged.inputs.extend(group.inputs);
                merged.answers.extend(group.answers);
            }
            groups.push(merged);
        }
    }
    groups
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    Answer,
}

struct Word {
    text: &'static str,
    /// `None` within another word, as the `in` of `main` is.
    role: Option<Role>,
}

struct Name<'a> {
    path: &'a [u8],
    /// `path` with a NUL for each of `words`.
    template: Vec<u8>,
    words: Vec<Word>,
    /// In lower case, and empty if there is none.
    extension: String,
}

impl Name<'_> {
    fn parse(path: &[u8]) -> Name<'_> {
        let file_name = path.rsplit(|&byte| byte == b'/').next().unwrap_or_default();
        let extension = file_name.split(|&byte| byte == b'.').skip(1).last().unwrap_or_default();
        let extension = escape_bytes(extension).to_lowercase();
        let mut name = Name { path, template: Vec::new(), words: Vec::new(), extension };
        let mut offset = 0;
        while offset < path.len() {
            let word = find_word(path, offset);
            name.template.push(if word.is_some() { 0 } else { path[offset] });
            offset += word.as_ref().map_or(1, |word| word.text.len());
            name.words.extend(word);
        }
        name
    }

    /// Files that can pair have equal keys.
    fn compute_key(&self) -> String {
        escape_bytes(&self.template).to_lowercase().trim_end_matches(".a").into()
    }

    /// `other` has the same key.
    fn has_answer(&self, other: &Name) -> bool {
        let changes = self.words.iter().zip(&other.words).filter(|(old, new)| old.text != new.text);
        let roles = changes.map(|(old, new)| [old.role, new.role]).dedup().collect_vec();
        match [&self.extension, &other.extension].map(|extension| extension == "a") {
            _ if NON_DATA_EXTENSIONS.contains(&&*other.extension) => false,
            // Polygon's answer to `01` is `01.a`.
            [false, true] => roles.is_empty(),
            [false, false] => roles == [[Some(Role::Input), Some(Role::Answer)]],
            [true, _] => false,
        }
    }

    /// Returns whether the letter case agrees, and the length of the common prefix.
    fn measure_similarity(&self, answer: &Name) -> (bool, usize) {
        let prefix = self.path.iter().zip(answer.path).take_while(|(left, right)| left == right);
        (answer.template.starts_with(&self.template), prefix.count())
    }

    /// Returns the role of a file that has no partner, unless it is not test data.
    fn infer_role(&self, data_extensions: &[&String]) -> Option<Role> {
        let is_data =
            ["txt"].iter().chain(&INPUT_WORDS).chain(&ANSWER_WORDS).contains(&&*self.extension)
                || self.path.last().is_some_and(u8::is_ascii_digit)
                || data_extensions.contains(&&self.extension);
        match self.extension.as_str() {
            "a" => Some(Role::Answer),
            _ => self.words.iter().rev().find_map(|word| word.role).filter(|_| is_data),
        }
    }
}

/// Returns the word that starts at `offset` of `path`, in any letter case.
fn find_word(path: &[u8], offset: usize) -> Option<Word> {
    let (before, rest) = path.split_at(offset);
    // Older USACO data has `I.1` and `O.1`.
    if let [letter, b'.', number @ ..] = rest
        && matches!(before, [] | [.., b'/'])
        && !number.is_empty()
        && number.iter().all(u8::is_ascii_digit)
    {
        return match letter.to_ascii_lowercase() {
            b'i' => Some(Word { text: "i", role: Some(Role::Input) }),
            b'o' => Some(Word { text: "o", role: Some(Role::Answer) }),
            _ => None,
        };
    }
    let is_next = |word: &&str| {
        rest.get(..word.len()).is_some_and(|text| text.eq_ignore_ascii_case(word.as_bytes()))
    };
    let text = INPUT_WORDS.into_iter().chain(ANSWER_WORDS).find(is_next)?;
    let role = if INPUT_WORDS.contains(&text) { Role::Input } else { Role::Answer };
    // The long words are never an accident, so `inputs` and `inputa.txt` have one.
    let is_whole = matches!(text, "input" | "output")
        || is_word_boundary(path, offset) && is_word_boundary(path, offset + text.len());
    Some(Word { text, role: is_whole.then_some(role) })
}

fn is_word_boundary(path: &[u8], offset: usize) -> bool {
    match (path[..offset].last(), path.get(offset)) {
        (Some(left), Some(right)) if left.is_ascii_alphabetic() && right.is_ascii_alphabetic() => {
            left.is_ascii_lowercase() && right.is_ascii_uppercase()
        }
        _ => true,
    }
}
