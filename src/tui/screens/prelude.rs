//! What nearly every screen is built from.

pub use ratatui::layout::Constraint::{Fill, Length};
pub use ratatui::layout::{Layout, Rect, Size};
pub use ratatui::text::{Line, Span, Text};
pub use ratatui::widgets::{Paragraph, Row, Table, TableState};
pub use ratatui::{Frame, style::Style};
pub use tui_input::Input;

pub use crate::tui::job::{Job, Wait};
pub(super) use crate::tui::keys::{self, Binding};
pub use crate::tui::nav::{Dialog, Nav, Place, Popup};
pub use crate::tui::text::{addressed, justified, marked, shorten, spaced, widest, wrap};
pub use crate::tui::{action::Action, context::Context, layout::*, ui::Ui, widgets::*};
pub(crate) use crate::wording::{self, t};
