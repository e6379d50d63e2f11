//! A form's answers from one time to the next.

use super::{Activity, Field, Form, Input, Origin, Rounds, Switch};
use crate::game::{Name, Player, Seat};
use crate::play::{Mode, Source};
use crate::session::Session;
use crate::store::{Change, Game};

impl Form {
    /// For a person to answer: it starts from the last players, and knows who is a child.
    pub fn asked(mut self, session: &mut Session) -> Self {
        let (last, is_for_one) =
            (session.people().last_players(), self.options.activity.is_for_one());
        let names = match is_for_one {
            true => [last.solo.or(last.first), None],
            false => {
                let soloist = last.solo.filter(|name| Some(name) != last.second.as_ref());
                [last.first.or(soloist), last.second]
            }
        };
        for (seat, name) in Seat::BOTH.into_iter().zip(names) {
            self.options.names[seat.index()] = name.unwrap_or(Name::of_seat(seat)).to_string();
        }
        self.options.children = session.people().children();
        self.known = session.people().offered();
        if is_for_one {
            self.missed = session.scores().missed_words(None);
            for player in self.known.iter().chain([&Name::of_seat(Seat::One)]) {
                self.solved
                    .insert(player.key(), session.storage.read(|store| store.solved_words(player)));
            }
        }
        Self { is_asked: true, ..self }
    }

    /// As [`Self::asked`], with the answers that it was last given. Plain mode recalls none.
    pub fn recalled(self, session: &mut Session) -> Self {
        let mut form = self.asked(session);
        let (stored, known) = (session.preferences().all(), session.people().known());
        for &field in Field::ALL.iter().filter(|field| field.is_remembered) {
            let Some(text) =
                stored.get(&key(form.options.activity, field)).filter(|text| !text.is_empty())
            else {
                continue;
            };
            // A player, a pack or the words to practise may be gone since.
            let is_gone = match (field.input, Origin::of(text)) {
                (Input::Name(_), _) => known.iter().all(|name| name.as_str() != text),
                (_, Some(Origin::Pack(name))) if field == Field::WORDS => {
                    form.listing(&name).is_none()
                }
                _ => field == Field::WORDS && !form.origins().contains(text),
            };
            if !is_gone {
                form.answer(field, text);
            }
        }
        Self { recalled: Some(form.options.clone()), ..form }
    }

    /// Fills in the choices of a night that has ended, and those who stayed to its end.
    pub fn after(mut self, game: &Game) -> Self {
        let setup = game.play.setup();
        let (Mode::Night { games, rounds, ties }, Some(night)) = (setup.mode, game.play.night())
        else {
            return self;
        };
        self.options.words = match &setup.words.source {
            Source::File(path) => {
                self.options.file.clone_from(path);
                self.own_pack_at(path).unwrap_or(Origin::File)
            }
            Source::Pack(name) => Origin::Pack(name.clone()),
            Source::AllPacks => Origin::AllPacks,
            _ => Origin::Players,
        };
        let options = &mut self.options;
        let stayed = game.people().filter(|&(number, _)| night.roster().is_present(number));
        options.names = Default::default();
        for (place, (number, name)) in stayed.enumerate() {
            options.names[place] = name.to_string();
            options.set_child(place, game.play.players()[number] == Player::Child);
        }
        options.computer = night.roster().present().find_map(|it| game.play.players()[it].level());
        (options.games, options.rounds, options.ties) = (games, Rounds(rounds), ties);
        options.house = setup.house;
        options.language = setup.words.language;
        if self.settled(self.options.clone()).gentle.is_on() != setup.house.gentle {
            self.options.gentle = Switch::chosen(setup.house.gentle);
        }
        self.options.group = setup.words.layout.group.clone().unwrap_or_default();
        Self { recalled: Some(self.options.clone()), ..self }
    }

    /// Keeps who is a child, and the answers that were changed. A usual one is kept as nothing, so
    /// that a later change in Settings still shows.
    pub(in crate::session) fn remember(&self, session: &mut Session) {
        self.remember_list(session);
        for place in self.options.places() {
            let is_child = self.options.is_child(place);
            if let Ok(name) = self.options.name(place)
                && (is_child || self.is_asked)
                && !session.is_all_practice
            {
                session.storage.push(Change::Child(name, is_child));
            }
        }
        // These words are played once, and would stand in the way of the next game.
        let is_one_off = matches!(self.options.words, Origin::Word | Origin::Missed);
        let Some(recalled) = self.recalled.as_ref().filter(|_| !is_one_off) else { return };
        let unusual = self.changed_from(&self.usual);
        let changed = self.changed_from(recalled).into_iter().filter(|it| it.field.is_remembered);
        let answers = changed.map(|question| {
            let answer = if unusual.contains(&question) { question.answer } else { String::new() };
            (key(self.options.activity, question.field), answer)
        });
        session.preferences().save(answers);
    }
}

pub(super) fn key(activity: Activity, field: Field) -> String {
    format!("form.{}.{}", <&str>::from(activity), field.id)
}
