//! Every screen in every language: whatever is whole in English is whole in the others.

use std::collections::{BTreeMap, BTreeSet};

use ratatui::buffer::CellWidth;

use super::tours::{self, Tour};
use super::{Tester, with_player};
use crate::session::form::{Activity, Form, Options};
use crate::session::{Interface, Library, Settings};
use crate::tui::action::Action;
use crate::tui::screens::Overlay;
use crate::wording;

/// What one frame shows, and the latest text of each message that it may be showing.
struct Shot {
    name: String,
    screen: String,
    messages: BTreeMap<String, String>,
}

fn words(text: &str) -> BTreeSet<&str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect()
}

impl Shot {
    /// A message may be wrapped, so its words are looked for one by one.
    fn has_words_of(&self, id: &str) -> bool {
        self.messages.get(id).is_none_or(|text| words(text).is_subset(&words(&self.screen)))
    }

    /// The words of a short message could be on the screen by chance.
    fn surely_shows(&self, id: &str) -> bool {
        self.messages.get(id).is_some_and(|text| {
            (self.screen.contains(text) || words(text).len() > 3) && self.has_words_of(id)
        })
    }
}

/// `clicks` are those of the English tour, or are filled in by it.
fn take(tour: &Tour, language: Interface, clicks: &mut Vec<Action>) -> Vec<Shot> {
    wording::speak(language);
    let (mut shots, mut earlier) = (Vec::new(), BTreeMap::new());
    with_player(Settings::default(), |player: &mut Tester| {
        player.to_click = clicks.iter().copied().collect();
        for (keys, stop) in tour.stops {
            player.press(keys);
            // A screen may have fetched its sentences long before it is drawn.
            earlier.extend(wording::SAID.take().into_iter().filter(|it| words(&it.1).len() > 2));
            for size in [(40, 12), (80, 24)] {
                let (name, screen) = (format!("{} {stop} {size:?}", tour.name), player.text(size));
                let mut messages = earlier.clone();
                messages.extend(wording::SAID.take());
                // The footer drops hints to fit, and help scrolls.
                let is_help = matches!(player.app.overlays.last(), Some(Overlay::Help(_)));
                messages
                    .retain(|id, _| !is_help && !id.starts_with("do-") && !id.starts_with("key-"));
                // A game goes by its short title where its whole one does not fit.
                messages.retain(|id, _| !["game-duel", "game-solo"].contains(&id.as_str()));
                // The guessed letters give way to a long clue, since the keys show them too.
                messages.remove("board-guessed");
                // Block letters are not text, and are left out where they do not fit.
                messages.retain(|id, _| !id.ends_with("-banner") && !id.ends_with("-short"));
                shots.push(Shot { name, screen, messages });
            }
        }
        clicks.clone_from(&player.clicked);
    });
    shots
}

#[test]
fn no_translation_is_cut_off() {
    let mut cut = Vec::new();
    for tour in tours::all() {
        let mut clicks = Vec::new();
        let english = take(tour, Interface::En, &mut clicks);
        for language in [Interface::De, Interface::Es, Interface::Fr] {
            for (english, shot) in english.iter().zip(take(tour, language, &mut clicks)) {
                let is_lost = |id: &str| english.surely_shows(id) && !shot.has_words_of(id);
                let lost = shot.messages.iter().filter(|(id, _)| is_lost(id));
                let dots = |shot: &Shot| shot.screen.matches('…').count();
                if shot.name.ends_with("(80, 24)") && dots(&shot) > dots(english) {
                    cut.push(format!("{language:?} {}:\n{}", shot.name, shot.screen));
                }
                cut.extend(
                    lost.map(|(id, text)| format!("{language:?} {}: {id} {text:?}", shot.name)),
                );
            }
        }
    }
    assert!(cut.is_empty(), "{}", cut.join("\n"));
}

#[test]
fn every_answer_of_a_form_fits_its_row() {
    const WIDEST_ANSWER: u16 = 17;
    for language in [Interface::En, Interface::De, Interface::Es, Interface::Fr] {
        wording::speak(language);
        let mut wide = BTreeSet::new();
        for activity in [Activity::Duel, Activity::Solo, Activity::Rpslk, Activity::Party] {
            let form = Form::new(Options::plain(activity), &Library::new(None));
            for question in form.questions() {
                let labels = question
                    .choices
                    .iter()
                    .map(|it| wording::form::choice(question.field, it, &form).0);
                wide.extend(labels.filter(|label| label.cell_width() > WIDEST_ANSWER));
            }
        }
        assert!(wide.is_empty(), "{language:?}: {wide:?}");
    }
}
