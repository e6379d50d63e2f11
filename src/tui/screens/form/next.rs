//! Where a page of a form wants to go.

use std::path::PathBuf;

use crate::tui::nav::Nav;

pub enum Next {
    Stay,
    /// Beyond the form.
    Nav(Nav),
    Questions,
    /// Back to the questions, ready to start.
    ListChosen,
    Browse(PathBuf),
    Editor,
    /// The list is read as the form now asks, and then comes `ShowPreview`.
    Preview,
    ShowPreview,
    /// The answers are checked and the list is read, and then comes `Begin`.
    Start,
    Begin {
        had_groups: bool,
    },
}
