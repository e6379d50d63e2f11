//! Each player's colour, which stays theirs for the whole of a night.

use ratatui::style::Style;

use crate::game::{Name, Night, Seat};
use crate::session::Game;
use crate::tui::theme::{Hue, Theme};
use crate::tui::ui::Ui;

/// In the game's four languages, whichever is spoken.
const COLOUR_WORDS: [(Hue, &str); 9] = [
    (Hue::Blue, "blue blau azul bleu"),
    (Hue::Purple, "purple violet violett lila morado morada violeta"),
    (Hue::Orange, "orange naranja"),
    (Hue::Teal, "teal cyan turquoise türkis turquesa"),
    (Hue::Red, "red rot rojo roja rouge"),
    (Hue::Green, "green grün gruen verde vert"),
    (Hue::Yellow, "yellow gelb amarillo amarilla jaune"),
    (Hue::Pink, "pink rosa rose"),
    (Hue::Grey, "grey gray grau gris"),
];
const ENDINGS: [&str; 5] = ["", "s", "e", "es", "en"];

/// The colour in a name such as `Red`, `Team Grün` or `Les Verts`.
fn named_hue(name: &Name) -> Option<Hue> {
    name.key().split([' ', '-']).find_map(|word| {
        let is_it = |colour| word.strip_prefix(colour).is_some_and(|end| ENDINGS.contains(&end));
        COLOUR_WORDS.iter().find(|(_, words)| words.split(' ').any(is_it)).map(|&(hue, _)| hue)
    })
}

/// `None` once they have left.
fn chair(game: &Game, player: usize) -> Option<usize> {
    match game.play.night().map(Night::roster) {
        Some(roster) => roster.is_present(player).then(|| roster.chair(player)),
        None => Some(player),
    }
}

/// Before each frame, gives the game's players and seats their colours.
pub fn colour_players(theme: &mut Theme, game: &Game) {
    let named = |(player, name)| Some((chair(game, player)?, named_hue(name)?));
    theme.reserve(&Vec::from_iter(game.names.iter().enumerate().filter_map(named)));
    theme.seated_players = Seat::BOTH.map(|seat| chair(game, game.play.seated(seat)).unwrap_or(0));
}

/// It fades once they have left.
pub fn of(game: &Game, player: usize, ui: &Ui) -> Style {
    chair(game, player).map_or(ui.theme.muted, |chair| ui.theme.player(chair))
}
