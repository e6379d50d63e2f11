//! The party: the steps of each word, between which players come and go, and everyone's points.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::give_up::{Ends, Stakes};
use super::steps::WordStep;
use super::{comings, rules};
use crate::game::{PartyWord, Status};
use crate::matches::{MatchView, PartyMatch, Reseating, SeatError, WordMatch};
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::{Scale, rows};
use crate::tui::ui::Ui;
use crate::tui::view::{Finding, Job, View};
use crate::tui::widgets::{
    Confetti, Icon, PartyPoints, PlayerPoints, Poster, StatusPane, panel_with_side,
};
use crate::wording::{self, t};

pub struct PartyScreen {
    pub game: PartyMatch,
    /// Then its result is the night's, and is shown only once.
    is_whole_night: bool,
    step: WordStep,
}

impl PartyScreen {
    pub fn new(game: PartyMatch, is_whole_night: bool) -> Self {
        Self { game, is_whole_night, step: WordStep::Waiting }
    }

    /// Returns what follows from it.
    pub fn reseat(&mut self, change: &Reseating) -> Result<Option<Command>, SeatError> {
        self.game.reseat(change)?;
        // A finished word stays on show, since more than one may be coming or going.
        if matches!(self.step, WordStep::WordOver) {
            return Ok(Command::save_then(None));
        }
        self.step = WordStep::Waiting;
        Ok(Command::save_then(Some(Command::Act(Action::Confirm))))
    }

    fn name(&self, player: usize) -> String {
        wording::called(&self.game.player(player).name)
    }

    fn colour(&self, player: usize, ui: &Ui) -> Style {
        ui.theme.player(self.game.party().roster().chair(player))
    }

    /// Those who have left come last.
    fn scores<'a>(&self, ui: &'a Ui) -> PartyPoints<'a> {
        let (party, roster) = (self.game.party(), self.game.party().roster());
        let to_move = self.game.to_move().filter(|_| !matches!(self.step, WordStep::WordOver));
        let word = party.latest().filter(|_| self.step.shows_word());
        let gain = |player| {
            let word = word?;
            if word.hangman.is_over() {
                return Some(word.points(player));
            }
            word.plays.last().map(|play| word.share(play, player))
        };
        let score = |player| PlayerPoints {
            name: match ui.scale {
                Scale::Small => wording::short_player(self.game.player(player)),
                _ => wording::player(self.game.player(player)),
            },
            points: party.points(player),
            gain: gain(player).unwrap_or(0),
            style: if roster.is_present(player) { self.colour(player, ui) } else { ui.theme.muted },
            has_turn: to_move == Some(player),
        };
        let gone = (0..roster.arrived()).filter(|&player| !roster.is_present(player));
        let present = roster.present().map(score).collect();
        PartyPoints { present, gone: gone.map(score).collect(), ui }
    }

    fn draw_word(&self, frame: &mut Frame, area: Rect, word: &PartyWord, ui: &Ui) {
        let (game, last) = (&self.game, word.plays.last());
        let whose = match word.hangman.status() {
            Status::Playing => game.to_move(),
            Status::Won => last.map(|play| play.guesser),
            Status::Lost => None,
        };
        let name = whose.map(|player| self.name(player));
        let name = name.as_deref();
        let headline = match (name, last) {
            (Some(name), _) if word.hangman.is_over() => t!("party-solved", name = name),
            (Some(name), _) => self.step.prompt(name),
            (None, _) => t!("party-unsolved"),
        };
        let mut counters = vec![t!("solo-tries", count = word.hangman.tries_left())];
        let goes_again = last.is_some_and(|play| play.goes_again);
        match game.party().setter() {
            _ if goes_again => counters.push(t!("party-second-go")),
            Some(setter) if ui.scale > Scale::Small => {
                counters.push(t!("party-set-by", name = self.name(setter)));
            }
            _ => {}
        }
        let style = whose.map_or(ui.theme.bad, |player| self.colour(player, ui));
        let status = StatusPane {
            word: &word.hangman,
            headline: Span::styled(headline, style),
            name_on_band: Some(name.unwrap_or_default()),
            counters,
            news: self.step.news(game, &word.hangman),
            clue: super::guess_pad::clue(&word.hangman),
            ui,
        };
        self.step.draw_word(frame, area, game, status);
    }

    fn draw_result(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (banner, style) = match self.game.party().leaders()[..] {
            [winner] => (self.name(winner), self.colour(winner, ui)),
            _ => (t!("tie-banner"), ui.theme.title),
        };
        let poster = Poster::new(ui).icon(Icon::Trophy).banner(banner, style);
        frame.render_widget(poster.say(wording::party_result(&self.game), style), area);
        frame.render_widget(Confetti(ui), area);
    }
}

impl View for PartyScreen {
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = self.step.bindings(&self.game);
        let players = match self.step {
            WordStep::WordOver => Some(keys::PLAYERS),
            WordStep::Secret(_) | WordStep::HandOver | WordStep::Guessing(_) => {
                Some(keys::PLAYERS.minor())
            }
            _ => None,
        };
        if let Some(players) = players.filter(|_| self.game.can_reseat()) {
            bindings.insert(1, players);
        }
        bindings
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        match (&self.step, action) {
            (_, Action::OfferToGiveUp) => {
                let has_word = matches!(self.step, WordStep::Guessing(_));
                Some(Stakes { has_word, seats: None, series: Some(Ends::Party) }.offer())
            }
            (_, Action::OfferToReseat) => {
                let present = self.game.party().roster().present();
                Some(comings::offer(present.map(|player| self.game.player(player))))
            }
            (_, Action::EndParty) => {
                self.game.end_early();
                Command::save_then(Some(Command::ShowSeries))
            }
            (WordStep::MatchOver, Action::Confirm) => Some(Command::ShowSeries),
            (_, Action::Confirm) if self.is_whole_night && self.game.is_over() => {
                Some(Command::ShowSeries)
            }
            _ => self.step.update(action, &mut self.game),
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let party = self.game.party();
        let number = party.words().len() + usize::from(self.step.is_setting());
        let title = t!("party-title", number = number, total = party.length());
        let (main, side) = panel_with_side(frame, area, [title, t!("party-points")], ui);
        // A small window has no panel, so there the points take the title's row.
        frame.render_widget(self.scores(ui), side.unwrap_or(rows(area, 0, 1)));
        match (&self.step, party.latest()) {
            (WordStep::MatchOver, _) => self.draw_result(frame, main, ui),
            (step, Some(word)) if step.shows_word() => self.draw_word(frame, main, word, ui),
            (step, _) => step.draw_setting(frame, main, &self.game, |it| self.colour(it, ui), ui),
        }
    }

    fn rules(&self) -> Vec<String> {
        rules::party(&self.game)
    }

    fn game(&self) -> Option<MatchView<'_>> {
        Some(self.game.view())
    }

    fn job(&self) -> Option<Job> {
        self.step.job(&self.game)
    }

    fn receive(&mut self, finding: Finding) {
        self.step.receive(finding, &mut self.game);
    }

    fn pause(&self) -> Option<Duration> {
        self.step.pause()
    }
}
