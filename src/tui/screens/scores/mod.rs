//! The scoreboard: one table of everyone, and a card for each player.

mod card;
mod practice;

use std::cmp::Reverse;

pub use self::card::CardScreen;
pub use self::practice::PracticeScreen;
use super::standings;
use crate::game::{Name, Seat};
use crate::play::Kind;
use crate::session::form::Reason;
use crate::session::{Standing, StoreError, Tally};
use crate::tui::screens::prelude::*;

pub struct ScoresScreen {
    /// Most matches won first.
    standings: Vec<Standing>,
    selected: usize,
    /// The selected player's new name while it is typed, and why it will not do.
    renaming: Option<(Input, String)>,
    has_words_to_practise: bool,
}

impl ScoresScreen {
    pub fn new(cx: &mut Context) -> Self {
        let mut scores = cx.session.scores();
        let mut standings = scores.standings(u32::MAX);
        standings.sort_by_key(|standing| Reverse((standing.tally.wins, standing.nights.wins)));
        let has_words_to_practise = !scores.missed_words(None).is_empty();
        cx.records = scores.for_menu();
        Self { standings, selected: 0, renaming: None, has_words_to_practise }
    }

    /// While a new name is typed for `old`. One that is in use is an offer to merge the two.
    fn rename(&mut self, old: Name, action: Action, cx: &mut Context) -> Nav {
        let Some((input, objection)) = &mut self.renaming else { return Nav::Stay };
        match (action, Name::new(input.value(), Seat::One)) {
            (Action::Back, _) => self.renaming = None,
            (Action::Confirm, _) if input.value().trim().is_empty() => {
                *objection = t!("rename-blank")
            }
            (Action::Confirm, Err(_)) => *objection = wording::objection(&Reason::NameTooLong),
            (Action::Confirm, Ok(new)) => match cx.session.people().rename(&old, &new) {
                Err(StoreError::NameTaken(owner)) => {
                    let text = wording::merge_question(&old, &owner);
                    return Dialog::cautious(
                        t!("merge-title"),
                        Icon::Disk,
                        text,
                        t!("merge-decline"),
                    )
                    .or(t!("merge-accept"), Action::Agree)
                    .ask();
                }
                renamed => return after_change(renamed, cx),
            },
            (Action::Agree, Ok(new)) => {
                return after_change(cx.session.people().merge(&old, &new), cx);
            }
            _ => action.edit(input),
        }
        Nav::Stay
    }

    fn draw_table(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        // A party counts only towards its night, so without these a family may see only zeros.
        let has_nights = ui.scale > Scale::Small
            && self.standings.iter().any(|standing| standing.nights != Tally::default());
        let row = |standing: &Standing| {
            let tallies = Kind::GAMES.map(|kind| standing.of(kind)).into_iter();
            let figures =
                tallies.chain(has_nights.then_some(standing.nights)).map(card::won_and_lost);
            let name = wording::called(&standing.name);
            Row::new([name].into_iter().chain(figures)).style(ui.theme.strong)
        };
        let games = Kind::GAMES.map(|kind| match ui.scale {
            Scale::Large => (wording::game_title(kind), Length(12)),
            _ => (wording::short_title(kind), Length(7)),
        });
        let mut columns = [&[(t!("scores-won-lost"), Fill(1))], &games[..]].concat();
        columns.extend(has_nights.then(|| (t!("scores-nights"), Length(7))));
        let table = table(&columns, self.standings.iter().map(row).collect(), area.height, ui);
        show_table(frame, area, table, self.standings.len(), self.selected, ui);
    }

    pub fn bindings(&self) -> Vec<Binding> {
        if self.renaming.is_some() {
            return vec![keys::enter(|| t!("do-rename")), keys::TEXT, keys::F1_HELP, keys::BACK];
        }
        let mut bindings = Vec::new();
        if !self.standings.is_empty() {
            bindings.push(keys::enter(|| t!("do-card")));
            bindings.extend(self.has_words_to_practise.then_some(keys::tab(|| t!("do-practice"))));
            bindings.extend([keys::MOVE.minor(), keys::RENAME, keys::REMOVE]);
        }
        [bindings, vec![keys::HELP, keys::MENU]].concat()
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
        if let Action::Choose(place) = action {
            self.selected = place;
        }
        let Some(player) = self.standings.get(self.selected) else { return Nav::Go(Place::Menu) };
        match action {
            _ if self.renaming.is_some() => return self.rename(player.name.clone(), action, cx),
            Action::Back => return Nav::Go(Place::Menu),
            Action::Confirm | Action::Choose(_) => return Nav::Open(Popup::Card(player.clone())),
            Action::Switch => return Nav::Open(Popup::PracticeTable),
            Action::Rename => self.renaming = Some(Default::default()),
            Action::Remove => {
                let text = wording::removal_warning(&player.name);
                return Dialog::cautious(
                    t!("removal-title"),
                    Icon::Disk,
                    text,
                    t!("removal-decline"),
                )
                .or(t!("removal-accept"), Action::Agree)
                .ask();
            }
            Action::Agree => return after_change(cx.session.people().remove(&player.name), cx),
            _ => self.selected = action.step(self.selected, self.standings.len()),
        }
        Nav::Stay
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (main, side) =
            panel_with_side(frame, area, [t!("scoreboard"), t!("panel-tonight")], ui);
        if let Some(side) = side {
            let sections = vec![standings::tonight(ui), standings::high_scores(ui)];
            frame.render_widget(Scoreboard::new(sections, ui), side);
        }
        let poster = Poster::titled(Icon::Trophy, t!("scoreboard"), ui);
        match (self.standings.get(self.selected), &self.renaming) {
            (None, _) => frame.render_widget(poster.say(t!("no-scores"), ui.theme.strong), main),
            (Some(player), Some((input, objection))) => {
                let poster = poster.say(
                    t!("rename-prompt", name = wording::called(&player.name)),
                    ui.theme.accent,
                );
                let remark = Span::styled(objection, ui.theme.bad);
                prompt(frame, main, poster, TextField { input, ui }, remark);
            }
            (Some(_), None) => {
                let height = 2 * self.standings.len().min(15) as u16 + 2;
                let below = poster.render_above(height.min(main.height), main, frame.buffer_mut());
                let width = ui.scale.pick(56, 56, 80);
                self.draw_table(frame, centred(below, width, u16::MAX), ui);
            }
        }
    }

    pub fn rules(&self) -> Vec<String> {
        vec![t!("scores-help")]
    }
}

/// Shows the scoreboard afresh, or else why a player could not be changed.
fn after_change(changed: Result<(), StoreError>, cx: &mut Context) -> Nav {
    let Err(error) = changed else { return Nav::Go(Place::Scoreboard) };
    cx.notify(wording::apology(&error));
    Nav::Stay
}
