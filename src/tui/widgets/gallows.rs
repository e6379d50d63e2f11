//! The picture that changes with every miss: a gallows that grows, or balloons that pop.
//!
//! Each picture has a map that gives every stroke a part from 0 to 9, or `.` for scenery.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::art::{BALLOONS, CHEER, GALLOWS};
use crate::tui::theme::Theme;

const PARTS: u16 = 10;
/// The gallows itself; the other six parts are the figure.
const FRAME_PARTS: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Large,
    Small,
}

impl Size {
    pub fn columns_and_rows(self) -> (u16, u16) {
        if self == Self::Large { (20, 9) } else { (9, 5) }
    }

    fn first_frame(self) -> usize {
        2 * self as usize
    }
}

pub fn picture(
    misses: u16,
    tries: u16,
    size: Size,
    gentle: bool,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let art = if gentle { BALLOONS } else { GALLOWS };
    let (rows, map) = (art.rows(size.first_frame()), art.rows(size.first_frame() + 1));
    let mut strokes = Vec::new();
    for (y, row) in map.iter().enumerate() {
        let parts =
            row.chars().enumerate().filter_map(|(x, part)| Some((part.to_digit(10)? as u16, y, x)));
        strokes.extend(parts);
    }
    strokes.sort_unstable();
    // With many tries the gallows grows stroke by stroke, but half a balloon cannot pop.
    let (reached, stages) = if tries > PARTS && !gentle {
        (usize::from(misses) * strokes.len() / usize::from(tries), strokes.len())
    } else {
        let steps = tries.clamp(PARTS - FRAME_PARTS, PARTS);
        let parts = PARTS - steps + misses * steps / tries.max(1);
        (strokes.partition_point(|stroke| stroke.0 < parts), PARTS.into())
    };
    let next_stroke = strokes.get(reached).copied();
    let look = |y: usize, x: usize, c: char, part: char| {
        let Some(part) = part.to_digit(10).map(|part| part as u16) else {
            let is_grass = y + 1 == rows.len() && ".,'\"".contains(c);
            return (c, if is_grass { theme.festive[3] } else { theme.muted });
        };
        match (gentle, next_stroke.is_none_or(|next| (part, y, x) < next), part < FRAME_PARTS) {
            (true, false, _) => (c, theme.festive[usize::from(part % 5)].bold()),
            (false, true, true) => (c, theme.strong),
            (false, true, false) => (c, theme.bad),
            (false, false, true) => ('·', theme.muted),
            _ => (' ', theme.muted),
        }
    };
    let mut cells: Vec<Vec<_>> = (rows.iter().zip(&map).enumerate())
        .map(|(y, (row, parts))| {
            let places = row.chars().zip(parts.chars()).enumerate();
            places.map(|(x, (c, part))| look(y, x, c, part)).collect()
        })
        .collect();
    // With more tries than stages, a count in the corner is what changes.
    if let Some(row) = cells.get_mut(3).filter(|_| usize::from(tries) > stages) {
        for (cell, digit) in row.iter_mut().zip(format!("{misses:<3}").chars()) {
            *cell = (digit, theme.muted);
        }
    }
    cells.iter().map(|row| line_of(row)).collect()
}

fn line_of(cells: &[(char, Style)]) -> Line<'static> {
    let runs = cells.chunk_by(|a, b| a.1 == b.1);
    runs.map(|run| Span::styled(String::from_iter(run.iter().map(|cell| cell.0)), run[0].1))
        .collect()
}

/// The figure, free and jumping.
pub fn cheer(size: Size, frame: u32, theme: &Theme) -> Vec<Line<'static>> {
    let rows = CHEER.rows(size.first_frame() + frame as usize / 2 % 2);
    let style = |y: usize, x: usize, c: char| match c {
        _ if y + 1 == rows.len() => theme.festive[3],
        '*' | '+' | '.' => theme.festive[(x + y + frame as usize) % theme.festive.len()],
        _ => theme.good,
    };
    let line = |(y, row): (usize, &String)| {
        line_of(&Vec::from_iter(row.chars().enumerate().map(|(x, c)| (c, style(y, x, c)))))
    };
    rows.iter().enumerate().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::ThemeName;

    #[test]
    fn every_miss_changes_the_picture() {
        let theme = Theme::new(ThemeName::Monochrome);
        for (size, gentle) in
            [Size::Large, Size::Small].into_iter().flat_map(|size| [(size, false), (size, true)])
        {
            for tries in (1..=45).chain([150]) {
                let text = |misses| -> Vec<_> {
                    picture(misses, tries, size, gentle, &theme)
                        .iter()
                        .map(Line::to_string)
                        .collect()
                };
                let stages: Vec<_> = (0..=tries).map(text).collect();
                assert!(
                    stages.windows(2).all(|pair| pair[0] != pair[1]),
                    "{tries} {size:?} {gentle}"
                );
            }
        }
    }
}
