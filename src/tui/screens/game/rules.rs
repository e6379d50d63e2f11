//! The rules as help words them.

use crate::session::form::Activity;

/// For a form's help, when the game's options are not yet known.
pub fn of(_: Activity) -> Vec<String> {
    Vec::new()
}
