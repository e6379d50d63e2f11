//! What nearly every screen is built from.

pub use ratatui::layout::Constraint::{self, Fill, Length};
pub use ratatui::layout::{Flex, Layout, Margin, Offset, Rect, Size};
pub use ratatui::text::{Line, Span, Text};
pub use ratatui::widgets::{Block, BorderType, Borders, Gauge, Paragraph, Row, Table, TableState};
pub use ratatui::{Frame, style::Style};
pub use tui_input::Input;

pub use crate::session::Game;
pub use crate::tui::job::{Job, Wait};
pub(super) use crate::tui::keys::{self, Binding};
pub use crate::tui::nav::{Dialog, Nav, Place, Popup};
pub use crate::tui::text::{addressed, justified, marked, shorten, spaced, widest, wrap};
pub use crate::tui::{action::Action, animation::Effect, context::Context, ui::Ui};
pub use crate::tui::{layout::*, widgets::*};
pub(crate) use crate::wording::{self, t};
