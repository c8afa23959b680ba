//! A copy of the project, to add solutions to.

use crate::{get_project_root, read_project_file};
use std::fs;
use std::path::Path;
use tempfile::TempDir;
use walkdir::WalkDir;

/// Returns the path and the text of each block of a page that follows a line ending in "`path`:".
pub fn extract_files(page: &str) -> Vec<(String, String)> {
    let text = read_project_file(&format!("docs/{page}.md"));
    let extract_file = |[prose, block]: &[&str; 2]| {
        let path = prose.trim_end().strip_suffix("`:")?.rsplit('`').next()?;
        Some((path.into(), block.split_once('\n')?.1.into()))
    };
    Vec::from_iter(text.split("```")).as_chunks().0.iter().filter_map(extract_file).collect()
}

/// Returns the name of each solution among `files`.
pub fn list_solution_names(files: &[(String, String)]) -> Vec<String> {
    let get_name =
        |(path, _): &(String, _)| Some(path.strip_prefix("src/bin/")?.strip_suffix(".rs")?.into());
    files.iter().filter_map(get_name).collect()
}

pub struct Project(TempDir);

impl Project {
    pub fn create_empty() -> Project {
        Project(tempfile::tempdir().unwrap())
    }

    pub fn copy_original() -> Project {
        let project = Project::create_empty();
        for path in "Cargo.toml Cargo.lock LICENSE-MIT benchmark judge src tests xtask".split(' ') {
            project.copy_recursively(get_project_root(), path, "\n");
        }
        project
    }

    pub fn with_files(files: &[(String, String)]) -> Project {
        let project = Project::copy_original();
        project.write_files(files);
        project
    }

    pub fn get_root(&self) -> &Path {
        self.0.path()
    }

    pub fn copy_recursively(&self, source_root: &Path, relative_path: &str, line_end: &str) {
        for entry in WalkDir::new(source_root.join(relative_path)) {
            let path = entry.unwrap().into_path();
            if path.is_file() {
                let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).replace("\r\n", "\n");
                self.write_file(
                    path.strip_prefix(source_root).unwrap(),
                    &text.replace('\n', line_end),
                );
            }
        }
    }

    pub fn remove_directory(&self, relative_path: &str) {
        fs::remove_dir_all(self.get_root().join(relative_path)).unwrap();
    }

    pub fn write_files(&self, files: &[(String, String)]) {
        files.iter().for_each(|(path, text)| self.write_file(path, text));
    }

    pub fn write_file(&self, relative_path: impl AsRef<Path>, text: &str) {
        let path = self.get_root().join(relative_path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}
