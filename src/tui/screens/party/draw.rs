//! How a party looks: the word, whose turn it is, and everyone's points.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::PartyScreen;
use crate::game::{PartyWord, Status};
use crate::matches::WordMatch;
use crate::tui::layout::{Scale, rows};
use crate::tui::screens::steps::Step;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Confetti, Icon, Poster, Score, Scores, StatusPane, panel_with_side};
use crate::wording::{self, t};

impl PartyScreen {
    fn colour(&self, player: usize, ui: &Ui) -> Style {
        ui.theme.player(self.game.party().roster().chair(player))
    }

    pub(super) fn draw_step(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let party = self.game.party();
        let number = party.words().len() + usize::from(self.step.is_setting());
        let title = t!("party-title", number = number, total = party.length());
        let (main, side) = panel_with_side(frame, area, [title, t!("party-points")], ui);
        // A small window has no panel, so there the points take the title's row.
        frame.render_widget(self.scores(ui), side.unwrap_or(rows(area, 0, 1)));
        match (&self.step, party.latest()) {
            (Step::MatchOver, _) => self.draw_result(frame, main, ui),
            (step, Some(word)) if step.shows_word() => self.draw_word(frame, main, word, ui),
            (step, _) => step.draw_setting(frame, main, &self.game, |it| self.colour(it, ui), ui),
        }
    }

    /// Those who have left come last.
    fn scores<'a>(&self, ui: &'a Ui) -> Scores<'a> {
        let (party, roster) = (self.game.party(), self.game.party().roster());
        let to_move = self.game.to_move().filter(|_| !matches!(self.step, Step::WordOver));
        let word = party.latest().filter(|_| self.step.shows_word());
        let gain = |player| {
            let word = word?;
            if word.hangman.is_over() {
                return Some(word.points(player));
            }
            word.plays.last().map(|play| word.share(play, player))
        };
        let score = |player| Score {
            name: wording::short_player(self.game.player(player)),
            points: party.points(player),
            gain: gain(player).unwrap_or(0),
            style: if roster.is_present(player) { self.colour(player, ui) } else { ui.theme.muted },
            has_turn: to_move == Some(player),
        };
        let gone = (0..roster.arrived()).filter(|&player| !roster.is_present(player));
        Scores {
            present: roster.present().map(score).collect(),
            gone: gone.map(score).collect(),
            ui,
        }
    }

    fn draw_word(&self, frame: &mut Frame, area: Rect, word: &PartyWord, ui: &Ui) {
        let (game, last) = (&self.game, word.plays.last());
        let whose = match word.hangman.status() {
            Status::Playing => game.to_move(),
            Status::Won => last.map(|play| play.guesser),
            Status::Lost => None,
        };
        let name = whose.map(|player| wording::called(&game.player(player).name));
        let name = name.as_deref();
        let headline = match (name, last) {
            (Some(name), _) if word.hangman.is_over() => t!("party-solved", name = name),
            (Some(name), _) => self.step.prompt(name),
            (None, _) => t!("party-unsolved"),
        };
        let mut counter = vec![t!("solo-tries", count = word.hangman.tries_left())];
        let goes_again = last.is_some_and(|play| play.goes_again);
        match game.party().setter() {
            _ if goes_again => counter.push(t!("party-second-go")),
            Some(setter) if ui.scale > Scale::Small => {
                counter.push(t!("party-set-by", name = wording::called(&game.player(setter).name)));
            }
            _ => {}
        }
        let style = whose.map_or(ui.theme.bad, |player| self.colour(player, ui));
        let status = StatusPane {
            word: &word.hangman,
            headline: Span::styled(headline, style),
            turn: Some(name.unwrap_or_default()),
            counter: counter.join("\n"),
            news: self.step.news(game, &word.hangman),
            ui,
        };
        self.step.draw_word(frame, area, game, status);
    }

    fn draw_result(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (banner, style) = match self.game.party().leaders()[..] {
            [winner] => (wording::called(&self.game.player(winner).name), self.colour(winner, ui)),
            _ => (t!("tie-banner"), ui.theme.title),
        };
        let poster = Poster::new(ui).icon(Icon::Trophy).banner(banner, style);
        frame.render_widget(poster.say(wording::party_result(&self.game), style), area);
        frame.render_widget(Confetti(ui), area);
    }
}
