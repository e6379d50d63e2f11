//! The rules as help words them.

use crate::game::{Gestures, Goal, Player, Rules, Ties};
use crate::play::Stage;
use crate::session::form::Activity;
use crate::tui::context::Context;
use crate::wording::{self, t};

/// For a form's help, when the game's options are not yet known.
pub fn of(activity: Activity) -> Vec<String> {
    match activity {
        Activity::Rpslk => rpslk(Gestures::Five),
        Activity::Party => [wording::party_basics(false), vec![t!("night-rules")]].concat(),
        Activity::Duel => [duel(Ties::Round), costs(Rules::DUEL, true)].concat(),
        Activity::Run => [solo(activity), costs(Rules::DUEL.with_free_repeats(), false)].concat(),
        _ => [solo(activity), costs(Rules::solo(Rules::SOLO_TRIES), false)].concat(),
    }
}

/// Those of the match in play.
pub fn in_play(cx: &Context) -> Vec<String> {
    let Some(game) = cx.session.game() else { return Vec::new() };
    let (play, setup) = (&game.play, game.play.setup());
    let in_force = play.word().map_or(Rules::DUEL.under(setup.house), |word| word.rules());
    let (mut paragraphs, costs) = match play.stage() {
        Stage::Rpslk(game) => return rpslk(game.gestures()),
        Stage::Party(_) => {
            return [wording::party_rules(game), costs(in_force.with_free_repeats(), false)]
                .concat();
        }
        Stage::Duel(game) => (duel(game.ties()), costs(in_force, true)),
        Stage::Solo(_) if setup.words.source.day().is_some() => {
            return [solo(Activity::Daily), costs(in_force, false)].concat();
        }
        Stage::Solo(run) if run.goal() == Goal::HighScore => {
            (solo(Activity::Run), costs(in_force, false))
        }
        Stage::Solo(_) => (solo(Activity::Solo), costs(in_force, false)),
    };
    paragraphs.extend(costs);
    let has_child = play.players().contains(&Player::Child);
    paragraphs.extend(has_child.then(|| t!("rules-helped", tries = Rules::CHILDS_EXTRA_TRIES)));
    paragraphs.extend(setup.is_shifty().then(|| t!("shifty")));
    paragraphs
}

fn duel(ties: Ties) -> Vec<String> {
    let scoring = match ties {
        Ties::Round => t!("rules-duel-scoring"),
        Ties::Misses => t!("rules-duel-scoring-by-tries"),
    };
    vec![t!("rules-duel", tries = Rules::DUEL_TRIES), scoring]
}

fn solo(activity: Activity) -> Vec<String> {
    match activity {
        Activity::Daily | Activity::AnotherDay => vec![t!("rules-daily")],
        Activity::Run => vec![t!("run-rules"), wording::scoring()],
        _ => vec![t!("rules-solo")],
    }
}

/// What costs a try.
fn costs(rules: Rules, is_duel: bool) -> Vec<String> {
    let repeats = match (rules.has_free_repeats(), is_duel) {
        (true, _) => t!("rules-repeats-free"),
        (false, true) => t!("rules-repeats-duel"),
        (false, false) => t!("rules-repeats-solo"),
    };
    let clue = if rules.has_free_clue() { t!("rules-clue-free") } else { t!("rules-clue") };
    vec![[t!("rules-costs"), repeats, clue].join(" "), t!("rules-accents")]
}

fn rpslk(gestures: Gestures) -> Vec<String> {
    vec![wording::who_beats_what(gestures), t!("rules-rpslk-ties"), t!("rules-rpslk-at-once")]
}
