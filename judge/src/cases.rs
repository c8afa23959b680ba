//! Pairs the files of a directory into cases, under the names that judges give them.

use itertools::Itertools;

/// The name of an input and of its answer, in any letter case. `*` is any text, and `#` a number.
const NAMINGS: [(&str, &str); 7] = [
    ("*.in", "*.out"),             // oj, USACO
    ("*.in", "*.ans"),             // Kattis, ICPC
    ("*.in", "*.sol"),             // BOI
    ("*.inp", "*.out"),            // `01/TASK.INP`
    ("input*.txt", "output*.txt"), // `input1.txt`
    ("i.#", "o.#"),                // older USACO
    ("*", "*.a"),                  // Polygon
];

/// A case, which may lack its input or its answer, or else a file of no known naming.
pub struct FileGroup<'a> {
    pub name: &'a str,
    pub input: Option<&'a str>,
    pub answers: Vec<&'a str>,
}

/// Returns groups that together account for every one of `files`.
pub fn group_files<'a>(files: &[&'a str]) -> Vec<FileGroup<'a>> {
    let answers = files.iter().cartesian_product(NAMINGS).filter_map(|(&file, naming)| {
        let stem = match_pattern(naming.1, file)?;
        Some(((naming, stem.to_lowercase()), (file, stem)))
    });
    let (answers, mut groups) = (answers.into_group_map(), Vec::new());
    for &file in files {
        let (mut name, mut candidates) = (None, Vec::new());
        for naming in NAMINGS {
            let Some(stem) = match_pattern(naming.0, file) else { continue };
            let found = answers.get(&(naming, stem.to_lowercase())).into_iter().flatten();
            candidates.extend(found.map(|&(answer, other)| (answer, other == stem)));
            // Any name fits `*`, so only an answer shows that the file is an input.
            if naming.0 != "*" || !candidates.is_empty() {
                name.get_or_insert(if naming.0.starts_with('*') { stem } else { file });
            }
        }
        // `a.in` and `A.in` can be two cases.
        let answers = candidates.into_iter().max_set_by_key(|&(_, is_exact)| is_exact);
        let answers = answers.into_iter().map(|(answer, _)| answer).collect();
        groups.extend(name.map(|name| FileGroup { name, input: Some(file), answers }));
    }
    let paired = groups.iter().flat_map(|group| group.answers.iter().chain(&group.input));
    let paired: std::collections::HashSet<_> = paired.copied().collect();
    for &file in files.iter().filter(|file| !paired.contains(*file)) {
        let is_answer = NAMINGS.iter().any(|naming| match_pattern(naming.1, file).is_some());
        let name = file.strip_suffix(".out").unwrap_or(file);
        groups.push(FileGroup {
            name,
            input: None,
            answers: Vec::from_iter(is_answer.then_some(file)),
        });
    }
    groups
}

/// Returns the part of `name` that stands for the wildcard of `pattern`.
fn match_pattern<'a>(pattern: &str, name: &'a str) -> Option<&'a str> {
    let (prefix, suffix) = pattern.split_once(['*', '#'])?;
    let stem = name.get(prefix.len()..name.len().checked_sub(suffix.len())?)?;
    let is_match = name.eq_ignore_ascii_case(&format!("{prefix}{stem}{suffix}"));
    (is_match && (pattern.contains('*') || stem.parse::<u64>().is_ok())).then_some(stem)
}
