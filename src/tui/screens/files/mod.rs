//! Choosing a word list: a browser, and a preview of how the file is read.

mod browser;
mod preview;

pub use browser::BrowserScreen;
pub use preview::PreviewScreen;
