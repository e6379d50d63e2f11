//! The picture that changes with every miss: a figure on the gallows, or balloons that pop.

use super::drawing::{Drawing, Subject};
use super::prelude::*;
use crate::game::{Hangman, Status};
use crate::tui::animation::Effect;
use crate::tui::theme::Theme;

/// The figure's parts in order, each with the fewest tries at which it takes a miss of its own.
/// With fewer, it comes with the part before it.
const FIGURE: [(&str, usize); 10] = [
    ("head", 1),
    ("body", 2),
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
    subject: Subject,
    tries: u16,
    tries_left: u16,
    /// Once the word is won, the figure cheers in pose 1 or 2.
    cheer: Option<u32>,
    theme: &'a Theme,
}

impl<'a> Gallows<'a> {
    pub fn new(word: &Hangman, has_balloons: bool, ui: &'a Ui) -> Self {
        let balloons = if ui.settings.ascii { Subject::AsciiBalloons } else { Subject::Balloons };
        let pose = 1 + ui.frame_of(Effect::Win).unwrap_or(0) / 2 % 2;
        Self {
            subject: if has_balloons { balloons } else { Subject::Gallows },
            tries: word.rules().tries(),
            tries_left: if word.status() == Status::Lost { 0 } else { word.tries_left() },
            cheer: (word.status() == Status::Won).then_some(pose),
            theme: &ui.theme,
        }
    }

    pub fn size_in(&self, room: Size) -> Size {
        self.subject.size_in(room)
    }

    /// How many of the figure's parts the misses have earned.
    fn parts_earned(&self) -> usize {
        let (tries, misses) = (self.tries.into(), usize::from(self.tries - self.tries_left));
        if tries > FIGURE.len() && misses > 0 {
            return 1 + (misses - 1) * (FIGURE.len() - 1) / (tries - 1);
        }
        let mut steps = (0..FIGURE.len()).filter(|&part| FIGURE[part].1 <= tries);
        steps.nth(misses).unwrap_or(FIGURE.len())
    }

    fn face(&self) -> &'static str {
        // With more tries than parts, the eyes move, so that every miss still shows.
        let glances = self.subject == Subject::Gallows && usize::from(self.tries) > FIGURE.len();
        match self.tries_left {
            0 => "face-lost",
            left if glances && left.is_multiple_of(2) => "face-aside",
            left if left == self.tries => "face-calm",
            1..=2 => "face-scared",
            3..=4 => "face-worried",
            _ => "face-calm",
        }
    }

    /// The frames to draw, from the back to the front.
    fn frames(&self) -> Vec<String> {
        let mut frames = vec!["scenery".to_owned()];
        if self.subject != Subject::Gallows {
            let balloons = (1..=self.tries_left.min(BALLOONS)).rev();
            frames.extend(balloons.map(|number| format!("balloon-{number}")));
        }
        match (self.cheer, self.subject, self.parts_earned()) {
            (Some(pose), ..) => frames.push(format!("saved-{pose}")),
            (None, Subject::Gallows, 0) => frames.push("rope".into()),
            (None, Subject::Gallows, earned) => {
                frames.extend(FIGURE[..earned].iter().map(|&(part, _)| part.into()));
                frames.push(self.face().into());
            }
            (None, ..) => frames.extend(["child".into(), self.face().into()]),
        }
        frames
    }
}

impl Widget for Gallows<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let size = self.size_in(area.as_size());
        Drawing::layered(self.subject, self.frames(), self.theme).render(area, buf);
        if self.subject != Subject::Gallows && self.tries_left > BALLOONS {
            let ground = centred(area, size.width, size.height).rows().next_back();
            Span::styled(format!("+{}", self.tries_left - BALLOONS), self.theme.strong)
                .render(ground.unwrap_or_default(), buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;

    const SIZES: [(u16, u16); 5] = [(11, 5), (22, 11), (42, 14), (46, 20), (64, 30)];

    /// The picture's cells at each number of misses, from none to the last.
    fn stages(subject: Subject, tries: u16, size: (u16, u16)) -> Vec<Buffer> {
        let theme = &Theme::new(Default::default());
        let stage = |tries_left| {
            let mut buffer = Buffer::empty(Size::from(size).into());
            let gallows = Gallows { subject, tries, tries_left, cheer: None, theme };
            gallows.render(buffer.area, &mut buffer);
            buffer
        };
        (0..=tries).rev().map(stage).collect()
    }

    fn text(picture: &Buffer) -> String {
        picture.content.iter().map(|cell| cell.symbol()).collect()
    }

    #[test]
    fn every_miss_changes_the_picture() {
        for subject in [Subject::Gallows, Subject::Balloons, Subject::AsciiBalloons] {
            for (size, tries) in SIZES.iter().flat_map(|&size| [1, 6, 13, 27].map(|n| (size, n))) {
                let stages = Vec::from_iter(stages(subject, tries, size).iter().map(text));
                let case = format!("{subject:?} {size:?} {tries}");
                assert!(stages.windows(2).all(|pair| pair[0] != pair[1]), "{case}");
                assert!(subject == Subject::Balloons || stages.concat().is_ascii(), "{case}");
            }
        }
    }

    #[test]
    fn the_figure_gains_a_part_with_every_miss_and_is_whole_only_at_the_last() {
        let (subject, theme) = (Subject::Gallows, &Theme::new(Default::default()));
        for tries in (1..=30).chain([Rules::MAX_TRIES]) {
            let stage = |tries_left| Gallows { subject, tries, tries_left, cheer: None, theme };
            let parts = Vec::from_iter((0..=tries).rev().map(|left| stage(left).parts_earned()));
            assert!(parts.is_sorted_by(|before, now| before < now || tries > 10 && before == now));
            assert_eq!(parts.iter().position(|&earned| earned == 10), Some(tries.into()));
            assert_eq!(parts[0], 0);
            // Head, body, two arms with their hands, and two legs with their feet.
            assert!(tries != 6 || parts == [0, 1, 2, 4, 6, 8, 10]);
        }
    }

    #[test]
    fn there_is_a_balloon_for_each_try_left() {
        for (misses, tries, drawn, more) in
            [(0, 6, 6, false), (3, 13, 10, false), (0, 13, 10, true)]
        {
            let picture = text(&stages(Subject::Balloons, tries, SIZES[0])[misses]);
            assert_eq!((picture.matches('O').count(), picture.contains("+3")), (drawn, more));
        }
    }
}
