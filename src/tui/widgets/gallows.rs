//! The picture that changes with every miss: a gallows that grows, or balloons that pop.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::drawing::{Sheet, Stroke, Subject};
use crate::game::{Seat, Status};
use crate::tui::layout::centred;
use crate::tui::theme::Theme;

const TIMBER: [&str; 4] = ["base", "post", "beam", "rope"];
const FIGURE: [&str; 6] = ["head", "body", "left-arm", "right-arm", "left-leg", "right-leg"];
/// There are as many balloons as parts of the gallows and its figure.
const PARTS: usize = TIMBER.len() + FIGURE.len();

pub struct Gallows<'a> {
    pub misses: u16,
    pub tries: u16,
    pub status: Status,
    /// Balloons in place of the gallows.
    pub gentle: bool,
    /// Which of two poses a saved figure cheers in.
    pub pose: u32,
    pub theme: &'a Theme,
}

impl Gallows<'_> {
    /// The strokes that the misses have earned.
    fn gallows(&self, sheet: Sheet) -> Vec<Stroke> {
        let (misses, tries) = (usize::from(self.misses), usize::from(self.tries.max(1)));
        let parts = TIMBER.iter().chain(&FIGURE).map(|part| sheet.strokes(part));
        if tries > PARTS {
            let mut strokes: Vec<_> = parts.flatten().collect();
            strokes.truncate(misses * strokes.len() / tries);
            return strokes;
        }
        // With few tries, the timber is there from the start.
        let steps = tries.max(FIGURE.len());
        parts.take(PARTS - steps + misses * steps / tries).flatten().collect()
    }

    fn balloons(&self, sheet: Sheet) -> Vec<Stroke> {
        let tries = usize::from(self.tries.max(1));
        let left = ((tries - usize::from(self.misses)) * tries.min(PARTS)).div_ceil(tries);
        let balloons = (1..=left).flat_map(|number| sheet.strokes(&format!("balloon-{number}")));
        sheet.strokes("child").chain(balloons).collect()
    }

    fn face(&self) -> &'static str {
        match (self.status, self.tries - self.misses) {
            (Status::Lost, _) => "face-dead",
            (_, ..=2) => "face-scared",
            (_, left) if left <= 4 && self.misses > 0 => "face-worried",
            _ => "face-calm",
        }
    }

    /// What is drawn over the scenery.
    fn strokes(&self, sheet: Sheet) -> Vec<Stroke> {
        let mut strokes = match (self.gentle, self.status) {
            (true, _) => self.balloons(sheet),
            (false, Status::Lost) => Self { misses: self.tries, ..*self }.gallows(sheet),
            (false, _) => self.gallows(sheet),
        };
        let has_head = sheet.strokes("head").all(|stroke| strokes.contains(&stroke));
        if self.status == Status::Won {
            let figure = FIGURE.iter().chain(&["child"]).flat_map(|part| sheet.strokes(part));
            let figure: Vec<_> = figure.collect();
            strokes.retain(|stroke| !figure.contains(stroke));
            strokes.extend(sheet.strokes(&format!("saved-{}", self.pose % 2 + 1)));
        } else if has_head {
            strokes.extend(sheet.strokes(self.face()));
        }
        strokes
    }

    pub fn subject(&self) -> Subject {
        if self.gentle { Subject::Balloons } else { Subject::Gallows }
    }
}

impl Widget for Gallows<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(sheet) = self.subject().sheet(area.as_size()) else { return };
        let strokes = self.strokes(sheet);
        sheet.draw(sheet.strokes("scenery").chain(strokes), Seat::One, self.theme, area, buf);
        // With many tries a miss may add no stroke, so a count in the corner changes too.
        if usize::from(self.tries) > PARTS {
            let picture = centred(area, sheet.size().width, sheet.size().height);
            let count = Line::styled(self.misses.to_string(), self.theme.muted).right_aligned();
            count.render(picture, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::ThemeName;

    fn picture(misses: u16, tries: u16, gentle: bool, area: Rect) -> Buffer {
        let (mut buffer, theme) = (Buffer::empty(area), Theme::new(ThemeName::Monochrome));
        let status = if misses == tries { Status::Lost } else { Status::Playing };
        Gallows { misses, tries, status, gentle, pose: 0, theme: &theme }.render(area, &mut buffer);
        buffer
    }

    #[test]
    fn every_miss_changes_the_picture() {
        for (width, height) in [(11, 5), (22, 9), (42, 16), (60, 26)] {
            for (tries, gentle) in (1..=12).chain([40]).flat_map(|n| [(n, false), (n, true)]) {
                let area = Rect::new(0, 0, width, height);
                let stages: Vec<_> = (0..=tries).map(|n| picture(n, tries, gentle, area)).collect();
                assert!(
                    stages.windows(2).all(|pair| pair[0] != pair[1]),
                    "{tries} {area} {gentle}"
                );
            }
        }
    }
}
