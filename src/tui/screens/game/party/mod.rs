//! The party: each word with everyone's points beside it, and then its ending.

mod ending;

use super::word::WordView;
use super::{colours, moves};
use crate::game::{Party, PartyPhase, Verdict};
use crate::tui::screens::prelude::*;

pub enum PartyScreen {
    Word(Box<WordView>),
    Awards,
    /// Every word of the party, scrolled to this one.
    AllWords(usize),
}

impl PartyScreen {
    pub fn new(game: &Game) -> Self {
        match game.play.is_match_over() {
            true => Self::Awards,
            false => Self::Word(WordView::new(&game.play).into()),
        }
    }

    pub fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let Some(play) = cx.session.game().map(|game| &game.play) else { return Vec::new() };
        let enter = if play.is_over() { keys::enter(|| t!("do-play-again")) } else { keys::GO_ON };
        match self {
            Self::Word(word) => {
                let mut bindings = word.bindings(play);
                if let (Some(key), false) = (moves::join_or_leave(play), play.is_match_over()) {
                    bindings.insert(1, if word.is_over() { key } else { key.minor() });
                }
                bindings
            }
            Self::Awards => vec![keys::tab(|| t!("do-words")), enter, keys::HELP, keys::MENU],
            Self::AllWords(_) => {
                vec![keys::tab(|| t!("do-awards")), enter, keys::SCROLL, keys::HELP, keys::MENU]
            }
        }
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
        let Some(play) = cx.session.game().map(|game| &game.play) else { return Nav::Stay };
        match (&mut *self, action) {
            (Self::Word(word), _) => return word.update(action, cx),
            (_, Action::Back) => return Nav::Go(Place::Menu),
            (_, Action::Confirm) if play.is_over() => return Nav::Go(Place::AnotherNight),
            (_, Action::Confirm) => return Nav::Go(Place::NightTable),
            (Self::Awards, _) => *self = Self::AllWords(0),
            (Self::AllWords(_), Action::Switch) => *self = Self::Awards,
            (Self::AllWords(row), _) => {
                *row = action.step(*row, play.party().map_or(0, |party| party.words().len()));
            }
        }
        Nav::Stay
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let Some(game) = ui.session.game() else { return };
        match (self, game.play.party()) {
            (Self::Word(view), Some(party)) => {
                let main = draw_panel(frame, area, game, party, view, ui);
                draw_word(frame, main, game, party, view, ui);
            }
            (Self::Awards, Some(party)) => ending::draw_awards(frame, area, game, party, ui),
            (&Self::AllWords(row), Some(party)) => {
                ending::draw_all_words(frame, area, game, party, row, ui);
            }
            (_, None) => {}
        }
    }

    pub fn waits_for(&self) -> Option<Wait> {
        if let Self::Word(word) = self { word.waits_for() } else { None }
    }
}

fn to_move(party: &Party, view: &WordView) -> Option<usize> {
    match party.phase() {
        PartyPhase::Setting(player) | PartyPhase::Guessing(player) if !view.is_over() => {
            Some(player)
        }
        _ => None,
    }
}

/// Draws the frame and everyone's points, and returns the room for the word.
fn draw_panel(
    frame: &mut Frame,
    area: Rect,
    game: &Game,
    party: &Party,
    view: &WordView,
    ui: &Ui,
) -> Rect {
    let number = party.words().len() + usize::from(view.is_setting());
    let title = t!("party-title", number = number, total = party.length());
    let (main, side) = panel_with_side(frame, area, [title, t!("party-points")], ui);
    // A small window has no panel, so there the points take the title's row.
    let mut place = side.unwrap_or(rows(area, 0, 1));
    if side.is_some() && number == 1 {
        let scoring = wrap(
            &wording::party_scoring(game.play.setup().words.source.is_list()),
            place.width,
            ui.theme.base,
        );
        let top = place.height.saturating_sub(scoring.len() as u16);
        frame.render_widget(Paragraph::new(scoring), rows(place, top, place.height));
        place.height = top.saturating_sub(1);
    }
    let gain = |player| match party.latest() {
        Some(_) if view.is_setting() => 0,
        Some(word) if view.is_over() => word.points(player),
        word => word.and_then(|word| Some(word.share(word.turns.last()?, player))).unwrap_or(0),
    };
    let name =
        ui.scale.pick(wording::short_player as fn(_, _) -> _, wording::player, wording::player);
    let points = |player| PlayerPoints {
        name: name(game, player),
        points: party.points(player),
        gain: gain(player),
        style: colours::of(game, player, ui),
        has_turn: to_move(party, view) == Some(player),
    };
    let roster = party.roster();
    let gone = (0..roster.arrived()).filter(|&player| !roster.is_present(player));
    let (present, gone) = (roster.present().map(points).collect(), gone.map(points).collect());
    frame.render_widget(PartyPoints { present, gone, ui }, place);
    main
}

fn draw_word(frame: &mut Frame, area: Rect, game: &Game, party: &Party, view: &WordView, ui: &Ui) {
    let name = |player: usize| wording::called(&game.names[player]);
    let finisher = party.latest().and_then(|word| word.finisher());
    let on_band = &to_move(party, view).or(finisher).map(name).unwrap_or_default();
    view.draw(frame, area, game, ui, |status| {
        status.name_on_band = Some(on_band);
        if let Some(player) = finisher {
            let style = colours::of(game, player, ui);
            status.headline = Span::styled(t!("party-solved", name = on_band), style);
        } else if view.is_over() {
            status.headline = Span::styled(t!("party-unsolved"), ui.theme.bad);
        }
        let Some(word) = party.latest() else { return };
        match (word.turns.last(), word.setter) {
            (Some(turn), _) if turn.goes_again => status.counters.push(t!("party-second-go")),
            (_, Some(setter)) if ui.scale > Scale::Small => {
                status.counters.push(t!("party-set-by", name = name(setter)));
            }
            _ => {}
        }
        if let (Some(turn), false) = (word.turns.last(), view.is_over())
            && turn.verdict == Verdict::GaveUp
        {
            status.news = News::Notice(t!("party-dropped-out", name = name(turn.guesser)));
        }
    });
}
