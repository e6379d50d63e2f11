//! Lists the packs.

use std::path::{Path, PathBuf};
use std::{env, error::Error, fmt::Write, fs, io};

/// Adding a pack means adding a file to assets/packs. A pack in a folder is in the language whose
/// code names that folder, and its name begins with that code.
fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/packs");
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("assets/packs");
    let languages = sorted_contents(&root)?.into_iter().filter(|path| path.is_dir());

    let mut packs = String::new();
    for folder in [root.clone()].into_iter().chain(languages) {
        let code = folder.strip_prefix(&root)?.to_string_lossy();
        for path in sorted_contents(&folder)? {
            if path.extension().is_some_and(|extension| extension == "txt") {
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                let name = if code.is_empty() { stem.into() } else { format!("{code}-{stem}") };
                let text = format!("include_str!({path:?})");
                writeln!(packs, "Pack {{ name: {name:?}, folder: {code:?}, text: {text} }},")?;
            }
        }
    }
    let code = format!("static CATEGORIES: &[Pack] = &[{packs}];");
    fs::write(Path::new(&env::var("OUT_DIR")?).join("packs.rs"), code)?;
    Ok(())
}

/// Seeded games depend on the order.
fn sorted_contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
