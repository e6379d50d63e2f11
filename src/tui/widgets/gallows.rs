//! The picture that changes with every miss: a figure on the gallows, or balloons that pop.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::drawing::Subject;
use crate::game::{Hangman, Seat, Status};
use crate::tui::animation::Effect;
use crate::tui::layout::centred;
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;

/// Stands for whichever face suits the moment.
const FACE: &str = "face";
/// The figure's parts in order, each with the fewest tries at which it takes a miss of its own.
/// With fewer, it comes with the part before it.
const FIGURE: [(&str, usize); 13] = [
    ("head", 1),
    (FACE, 13),
    ("chest", 2),
    ("shirt", 12),
    ("belt", 11),
    ("left-arm", 4),
    ("left-hand", 7),
    ("right-arm", 5),
    ("right-hand", 8),
    ("left-leg", 3),
    ("left-foot", 9),
    ("right-leg", 6),
    ("right-foot", 10),
];
/// Any more tries than this are shown as a number.
const BALLOONS: u16 = 10;

pub struct Gallows<'a> {
    pub misses: u16,
    pub tries: u16,
    pub status: Status,
    /// Balloons in place of the gallows.
    pub gentle: bool,
    pub ascii: bool,
    /// Which of two poses a saved figure cheers in.
    pub pose: u32,
    pub theme: &'a Theme,
}

impl<'a> Gallows<'a> {
    pub fn of(word: &Hangman, ui: &'a Ui) -> Self {
        Self {
            misses: word.misses(),
            tries: word.rules().tries(),
            status: word.status(),
            gentle: word.rules().is_gentle(),
            ascii: ui.settings.ascii,
            pose: ui.frame_of(Effect::Win).unwrap_or(0) / 2,
            theme: &ui.theme,
        }
    }

    pub fn subject(&self) -> Subject {
        match (self.gentle, self.ascii) {
            (false, _) => Subject::Gallows,
            (true, false) => Subject::Balloons,
            (true, true) => Subject::AsciiBalloons,
        }
    }

    fn tries_left(&self) -> u16 {
        if self.status == Status::Lost { 0 } else { self.tries.saturating_sub(self.misses) }
    }

    /// How many of the figure's parts the misses have earned.
    fn parts_earned(&self) -> usize {
        let (tries, misses) = (self.tries.into(), usize::from(self.tries - self.tries_left()));
        if tries > FIGURE.len() && misses > 0 {
            // The face comes with the head, to change at the misses that earn no part.
            return 2 + (misses - 1) * (FIGURE.len() - 2) / (tries - 1);
        }
        let mut steps = (0..FIGURE.len()).filter(|&part| FIGURE[part].1 <= tries);
        steps.nth(misses).unwrap_or(FIGURE.len())
    }

    fn face(&self) -> &'static str {
        let is_short_of_parts = !self.gentle && usize::from(self.tries) > FIGURE.len();
        match self.tries_left() {
            0 => "face-lost",
            _ if is_short_of_parts && self.misses.is_multiple_of(2) => "face-aside",
            _ if self.misses == 0 => "face-calm",
            1..=2 => "face-scared",
            3..=4 => "face-worried",
            _ => "face-calm",
        }
    }

    /// The frames to draw, from the back to the front.
    fn frames(&self) -> Vec<String> {
        let saved = format!("saved-{}", self.pose % 2 + 1);
        let figure = match (self.gentle, self.status, self.parts_earned()) {
            (true, Status::Won, _) => vec![saved.as_str()],
            (true, ..) => vec!["child", FACE],
            (false, Status::Won, _) => vec!["rope", &saved],
            (false, _, 0) => vec!["rope"],
            (false, _, earned) => FIGURE[..earned].iter().map(|&(part, _)| part).collect(),
        };
        let balloons = if self.gentle { self.tries_left().min(BALLOONS) } else { 0 };
        let mut frames = vec!["scenery".to_owned()];
        frames.extend((1..=balloons).rev().map(|number| format!("balloon-{number}")));
        for part in figure {
            frames.push(if part == FACE { self.face() } else { part }.to_owned());
        }
        frames
    }
}

impl Widget for Gallows<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(sheet) = self.subject().sheet(area.as_size()) else { return };
        let strokes = self.frames().into_iter().flat_map(|frame| sheet.strokes(&frame));
        sheet.draw(strokes, Seat::One, self.theme, area, buf);
        if self.gentle && self.tries_left() > BALLOONS {
            let picture = centred(area, sheet.size().width, sheet.size().height);
            let ground = picture.rows().next_back().unwrap_or_default();
            let more = format!("+{}", self.tries_left() - BALLOONS);
            Span::styled(more, self.theme.strong).render(ground, buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use ratatui::layout::Size;

    use super::*;
    use crate::game::Rules;
    use crate::session::ThemeName;

    const SIZES: [Size; 4] =
        [Size::new(11, 5), Size::new(22, 9), Size::new(42, 16), Size::new(60, 26)];
    static THEME: LazyLock<Theme> = LazyLock::new(|| Theme::new(ThemeName::Monochrome));

    fn gallows(misses: u16, tries: u16) -> Gallows<'static> {
        let status = if misses == tries { Status::Lost } else { Status::Playing };
        Gallows { misses, tries, status, gentle: false, ascii: false, pose: 0, theme: &THEME }
    }

    fn picture(gallows: Gallows, size: Size) -> String {
        let mut buffer = Buffer::empty(size.into());
        gallows.render(size.into(), &mut buffer);
        buffer.content.iter().map(|cell| cell.symbol()).collect()
    }

    #[test]
    fn every_miss_changes_the_picture() {
        for (size, tries) in SIZES.into_iter().flat_map(|size| [1, 6, 13, 27].map(|n| (size, n))) {
            for (gentle, ascii) in [(false, false), (true, false), (true, true)] {
                let stage = |n| picture(Gallows { gentle, ascii, ..gallows(n, tries) }, size);
                let stages: Vec<_> = (0..=tries).map(stage).collect();
                let case = format!("{size} {tries} {gentle} {ascii}");
                assert!(stages.windows(2).all(|pair| pair[0] != pair[1]), "{case}");
                assert!(!ascii || stages.concat().is_ascii(), "{case}");
            }
        }
    }

    #[test]
    fn the_figure_changes_with_every_miss_and_is_whole_only_at_the_last() {
        for tries in (1..=30).chain([Rules::MAX_TRIES]) {
            assert_eq!(gallows(0, tries).frames(), ["scenery", "rope"]);
            for misses in 1..=tries {
                let (before, now) = (gallows(misses - 1, tries), gallows(misses, tries));
                assert_ne!(before.frames(), now.frames(), "{misses} of {tries}");
                assert!(tries > 13 || before.parts_earned() < now.parts_earned());
                assert_eq!(now.parts_earned() == FIGURE.len(), misses == tries);
            }
        }
    }

    #[test]
    fn six_tries_draw_the_usual_six_parts() {
        let last_parts = (1..=6).map(|misses| FIGURE[gallows(misses, 6).parts_earned() - 1].0);
        let expected = [FACE, "belt", "left-hand", "right-hand", "left-foot", "right-foot"];
        assert_eq!(last_parts.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_gallows_stands_before_the_first_miss() {
        let rows = ["#======+   ", "#/     |   ", "#          ", "#          ", "#####,.,.,."];
        assert_eq!(picture(gallows(0, 10), SIZES[0]), rows.concat());
    }

    #[test]
    fn there_is_a_balloon_for_each_try_left() {
        for (misses, tries, drawn, more) in
            [(0, 6, 6, false), (3, 13, 10, false), (0, 13, 10, true)]
        {
            let picture = picture(Gallows { gentle: true, ..gallows(misses, tries) }, SIZES[0]);
            assert_eq!((picture.matches('O').count(), picture.contains("+3")), (drawn, more));
        }
    }
}
