//! A form's answers from one time to the next.

use super::Form;
use super::question::{Answer, Choice, Field, LengthKind, Origin, Question, Toggle, Typing};
use crate::game::{Coin, Gestures, NightGames};
use crate::matches::{Night, Source};
use crate::session::{Listing, Session};

impl Form {
    /// Fills in the answers that it was last given, and who gets extra help.
    pub fn recalled(mut self, session: &mut Session) -> Self {
        self.options.helped = session.people().helped();
        let stored = session.preferences().all();
        for place in 0.. {
            let Some(question) = self.questions().into_iter().nth(place) else { break };
            let Some(key) = self.key(question.field) else { continue };
            let (id, label) = (stored.get(&format!("form.{key}")), stored.get(&key));
            let Some(text) = id.or(label).filter(|text| !text.is_empty()) else { continue };
            let is_it = |choice: &Choice| match id {
                Some(id) => choice.id() == *id,
                None => label_in_release_1_1(choice).as_ref() == Some(text),
            };
            // A player may have been renamed or removed since.
            let is_gone = self.known.iter().all(|known| known.as_str() != text);
            match question.answer {
                Answer::OneOf { choices, .. } => {
                    if let Some(choice) = choices.into_iter().find(is_it) {
                        self.options.choose(choice);
                    }
                }
                Answer::Typed { kind: Typing::Name, .. } if is_gone => {}
                Answer::Typed { .. } => self.options.set_text(question.field, text.clone()),
            }
        }
        self.opening = self.options.clone();
        self
    }

    /// Fills in the choices of a night that has ended, and those who stayed to its end.
    pub fn after(mut self, night: &Night) -> Self {
        let (options, words, house) =
            (&mut self.options, &night.choices.words, night.choices.house);
        options.names = Default::default();
        options.computer = night.present().find_map(|player| player.computer);
        for (place, player) in night.present().filter(|it| it.computer.is_none()).enumerate() {
            options.set_text(Field::Name(place), player.name.to_string());
            options.choose(Choice::Helped(place, player.is_helped));
        }
        let pack = |name| self.packs.iter().find(|pack| pack.name() == name).cloned();
        match &words.source {
            Source::File(path) => {
                options.choose(Choice::Words(Origin::File));
                options.set_text(Field::File, path.to_string_lossy().into_owned());
                options.layout = words.layout.clone();
            }
            Source::Pack(name) => {
                options.choose(Choice::Words(pack(name).map_or(Origin::AllPacks, Origin::Pack)));
            }
            Source::AllPacks => options.choose(Choice::Words(Origin::AllPacks)),
            Source::Players => options.choose(Choice::Words(Origin::Players)),
            _ => {}
        }
        (options.games, options.rounds) = (Some(night.options.games), night.options.rounds);
        (options.ties, options.language) = (night.options.ties, words.language);
        options.free_repeats = house.free_repeats;
        if options.plan().is_ok_and(|plan| plan.choices.house.gentle != house.gentle) {
            options.gentle = if house.gentle { Toggle::On } else { Toggle::Off };
        }
        self.opening = self.options.clone();
        self
    }

    /// Keeps the answers that were changed. A usual one is kept as nothing, so that a later change
    /// in Settings still shows.
    pub fn remember(&self, session: &mut Session) {
        self.remember_group(session);
        let changed = self.changed_from(&self.opening);
        for question in &changed {
            if let Some(&Choice::Helped(place, is_helped)) = question.chosen()
                && let Ok(name) = self.options.name(place)
            {
                session.people().set_helped(name, is_helped);
            }
        }
        // A typed word is played once, and would stand in the way of the next game.
        if matches!(self.options.words, Origin::Word) {
            return;
        }
        let unusual = self.changed_from(&self.usual);
        let remembered = |question: &Question| {
            let unusual = unusual.iter().find(|unusual| unusual.field == question.field);
            let key = format!("form.{}", self.key(question.field)?);
            Some((key, unusual.map(Question::stored).unwrap_or_default()))
        };
        session.preferences().save(changed.iter().filter_map(remembered));
    }

    /// Release 1.1 kept an answer's English label under this key. Its id goes under `form.` and this.
    fn key(&self, field: Field) -> Option<String> {
        Some(format!("{}.{}", <&str>::from(self.options.activity), field.id()?))
    }
}

fn label_in_release_1_1(choice: &Choice) -> Option<String> {
    let label = match choice {
        Choice::Opponent(level) => return level.map(|level| format!("Computer ({level})")),
        Choice::Difficulty(level) => ["Easy", "Medium", "Hard"][(*level)? as usize],
        Choice::Words(Origin::Pack(Listing::BuiltIn(pack))) => pack.title(),
        Choice::Words(Origin::Pack(own)) => own.name(),
        Choice::Words(Origin::File) => "A file",
        Choice::Language(language) => language.name()?,
        Choice::FreeRepeats(false) => "Costs a try",
        Choice::FreeRepeats(true) => "Is free",
        Choice::Gentle(Toggle::Off) | Choice::WholeList(Toggle::Off) => "No",
        Choice::Gentle(Toggle::On) | Choice::WholeList(Toggle::On) => "Yes",
        Choice::Gentle(Toggle::Auto) => "Only First Words",
        Choice::Coin(Some(Coin::Heads)) => "Player 1",
        Choice::Coin(Some(Coin::Tails)) => "Player 2",
        Choice::Shifty(true) => "Dodges you",
        Choice::Length(LengthKind::BestOf) => "Best of",
        Choice::Length(LengthKind::Throws) => "Fixed throws",
        Choice::Gestures(Gestures::Traditional) => "The classic three",
        Choice::Games(NightGames::Duel) => "Hangman Duel",
        Choice::Games(NightGames::Rpslk) => "RPSLK",
        _ => return None,
    };
    Some(label.to_owned())
}
