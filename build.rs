//! Lists assets/packs, so that adding a pack means adding a file.

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/packs");
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("assets/packs");
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    // Seeded games depend on the order.
    paths.sort();

    let mut packs = String::new();
    for path in paths {
        let name = path.file_stem().unwrap_or_default();
        writeln!(packs, "Pack {{ name: {name:?}, text: include_str!({path:?}) }},")?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("packs.rs"), format!("&[{packs}]"))?;
    Ok(())
}
