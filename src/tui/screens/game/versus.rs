//! What a duel and RPSLK share as matches for two: the panel, the hand-over and the trophy.

use super::{colours, moves, night};
use crate::game::{Night, Seat};
use crate::play::{Kind, Play};
use crate::session::Session;
use crate::tui::screens::prelude::*;

/// The frame round a match, and the scoreboard beside it.
pub struct MatchPanel<'a> {
    pub kind: Kind,
    pub title: String,
    pub scores: [u32; 2],
    pub to_move: Option<Seat>,
    pub history: Vec<Section<'a>>,
    pub night: Option<&'a Night>,
}

impl MatchPanel<'_> {
    /// Returns the room for the match itself.
    pub fn draw(self, frame: &mut Frame, area: Rect, game: &Game, ui: &Ui) -> Rect {
        let Self { kind, mut title, scores: scores @ [first, second], to_move, history, .. } = self;
        if ui.scale == Scale::Small {
            title = format!("{title} · {first} – {second}");
        }
        let (main, side) = panel_with_side(frame, area, [title, t!("scoreboard")], ui);
        let score = |seat| {
            let marker = if to_move == Some(seat) { "▸" } else { " " };
            let name = format!("{marker}{}", wording::player(game, game.play.seated(seat)));
            (Span::styled(name, ui.theme.seat(seat)), scores[seat.index()].to_string())
        };
        let mut sections = vec![Section::default().rows(Seat::BOTH.map(score))];
        sections.extend(history);
        sections.push(match (self.night, ui.records.head_to_head) {
            (Some(night), _) => night::standings(game, night, ui),
            (_, Some(tally)) => {
                let names = Seat::BOTH.map(|seat| format!(" {}", name(game, seat)));
                let wins = [tally.wins, tally.losses].map(|wins| wins.to_string());
                let title = t!("panel-head-to-head", game = wording::short_title(kind));
                Section::titled(title).rows(names.into_iter().zip(wins))
            }
            (_, None) => practice(ui),
        });
        let figure = format!("{first}-{second}");
        let scoreboard = Scoreboard::new(sections, ui).figure(figure, t!("panel-this-match"));
        side.inspect(|&side| frame.render_widget(scoreboard, side));
        main
    }
}

pub fn name(game: &Game, seat: Seat) -> String {
    wording::called(game.seated(seat))
}

/// It stands in the place of a record.
pub fn practice<'a>(ui: &Ui) -> Section<'a> {
    let note = Span::styled(t!("panel-not-recorded"), ui.theme.muted);
    Section::titled(t!("panel-practice")).row(note, "")
}

pub fn hand_over<'a>(done: &str, game: &Game, next: usize, ui: &'a Ui) -> Poster<'a> {
    let (name, style) = (wording::called(&game.names[next]), colours::of(game, next, ui));
    let poster = Poster::new(ui).icon(Icon::Keyboard).banner(&name, style).say(done, ui.theme.base);
    match game.play.players()[next].is_computer() {
        true => poster.say(t!("coin-first", name = name), style),
        false => poster.say(t!("hand-over", name = name), style),
    }
}

/// The trophy, and how it was won.
pub fn draw_victory(frame: &mut Frame, area: Rect, game: &Game, scores: [u32; 2], ui: &Ui) {
    let (play, Some(winner)) = (&game.play, game.play.match_winner()) else { return };
    let conceded = play.duel().map_or_else(|| play.rpslk()?.conceded(), |duel| duel.conceded());
    let how = match (conceded, play.duel().and_then(|duel| wording::won_on_tries(game, duel))) {
        (Some(loser), _) => t!("match-conceded", name = name(game, loser)),
        (_, Some(on_tries)) => on_tries,
        _ => format!("{} – {}", scores[winner.index()], scores[winner.other().index()]),
    };
    let (name, style) = (name(game, winner), ui.theme.seat(winner));
    let poster = Poster::new(ui).icon(Icon::Trophy).banner(&name, style);
    let poster = poster.say(t!("match-won", name = name), style).say(how, ui.theme.strong);
    frame.render_widget(poster, area);
    frame.render_widget(Confetti(ui), area);
}

/// The keys once a match is over.
pub fn last_bindings(play: &Play) -> Vec<Binding> {
    let enter = if play.night().is_some() { keys::GO_ON } else { keys::enter(|| t!("do-rematch")) };
    vec![enter, keys::HELP, keys::MENU]
}

/// From a finished match to the night's table, or else to a rematch.
pub fn go_on(cx: &mut Context) -> Nav {
    match cx.session.game().and_then(|game| game.play.night()) {
        Some(_) => moves::TO_GAME,
        None => moves::start(Session::play_again, cx),
    }
}
