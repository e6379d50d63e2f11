//! What nearly every widget is built from.

pub use ratatui::buffer::{Buffer, CellWidth};
pub use ratatui::layout::{Constraint::Length, Flex, Layout, Margin, Offset, Position, Rect, Size};
pub use ratatui::style::Style;
pub use ratatui::text::{Line, Span};
pub use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Row, Table, Widget};

pub use crate::tui::{layout::*, ui::Ui};
