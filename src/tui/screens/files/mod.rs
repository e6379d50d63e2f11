//! Choosing a word list: a browser, and a preview of how the file is read.

mod browser;
mod preview;
mod reading;

use std::path::Path;

pub use browser::BrowserScreen;
pub use preview::PreviewScreen;
pub use reading::{Purpose, ReadingScreen};

use crate::game::text::clean;

fn file_name(path: &Path) -> String {
    clean(&path.file_name().unwrap_or_default().to_string_lossy())
}
