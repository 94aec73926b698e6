//! Every link and picture in the manual leads to a file, and every anchor to a heading.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages_in(folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// The page without its blocks of code.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

fn targets(page: &Path) -> Vec<String> {
    let text: String = prose(page).split('`').step_by(2).collect();
    let between = |start, end| text.split(start).skip(1).filter_map(move |rest| rest.split(end).next());
    let all = between("](", ')').chain(between("src=\"", '"'));
    all.filter(|target| !target.starts_with("https://")).map(str::to_owned).collect()
}

/// As GitHub makes them.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&c| c.is_alphanumeric() || c == '-' || c == '_').collect()
    };
    prose(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn every_link_leads_somewhere() {
    let (mut followed, mut broken) = (0, Vec::new());
    for page in ["", "docs", "tests/cases", "tests/fixtures"].into_iter().flat_map(pages_in) {
        for target in targets(&page) {
            let (file, anchor) = target.split_once('#').unwrap_or((&target, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = || anchors(&path).iter().any(|known| known == anchor);
            let is_found = path.exists() && (anchor.is_empty() || has_anchor());
            if !is_found {
                broken.push(format!("{}: {target}", page.display()));
            }
            followed += 1;
        }
    }
    assert!(followed > 100 && broken.is_empty(), "of {followed} links, these are broken: {broken:#?}");
}

#[test]
fn the_readme_links_to_every_page() {
    let linked = targets(&Path::new(ROOT).join("README.md"));
    for page in pages_in("docs") {
        assert!(linked.iter().any(|target| page.ends_with(target)), "{}", page.display());
    }
}
