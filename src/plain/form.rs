//! A game's form, asked a row at a time, and the start of its game.

use super::Plain;
use super::prompt::{Asked, Shown, Stop};
use crate::game::{Name, text::printable};
use crate::session::StartError;
use crate::session::form::{Activity, Field, Figure, Form, Input, Objection, Origin, Question};
use crate::terminal;
use crate::wording::{self, t};

impl Plain<'_> {
    /// Plays the game that a form asks for.
    pub fn start(&mut self, form: &mut Form) -> Asked {
        form.read_list(self.session).map_err(StartError::List)?;
        self.check_list(form)?;
        self.session.begin(form)?;
        self.play(false)
    }

    /// A doubtful list waits once for a person. A script is only told of the doubt.
    fn check_list(&mut self, form: &Form) -> Asked {
        let Some(file) = form.doubtful_list(self.session) else { return Ok(()) };
        let advice = wording::list_notices(&file.reading);
        if self.session.is_piped() {
            self.io.flush()?;
            advice.into_iter().for_each(terminal::complain);
            return Ok(());
        }
        self.io.say_each(wording::list_card(&file.reading));
        if !self.io.confirm(t!("plain-play-doubtful"), true)? {
            self.io.say_each(advice.into_iter().chain([t!("plain-check-list")]));
            return Err(Stop::Menu);
        }
        form.accept_list(self.session);
        Ok(())
    }

    /// Without a form, a duel asks for its names and a game for one goes to the last solo player.
    pub fn name_players(&mut self, form: &mut Form) -> Asked {
        match form.options.activity {
            Activity::Duel => self.ask_names(form)?,
            Activity::Rpslk | Activity::Party => {}
            _ => form.options.names[0] = self.session.people().last_players().soloist().to_string(),
        }
        Ok(())
    }

    fn ask_names(&mut self, form: &mut Form) -> Asked {
        if self.switches.voice().asks_more() {
            form.known = self.session.people().offered();
            self.offer_names(form);
        }
        for Question { field, .. } in form.questions() {
            let Input::Name(place) = field.input else { continue };
            loop {
                let line =
                    self.io.ask(format!("Enter player {} name", place + 1), Shown::AsTyped)?;
                form.answer(field, &picked_name(line, &form.known));
                match form.plan(self.session) {
                    Err(Objection(at, reason)) if at == field => {
                        self.io.object(wording::objection(&reason))
                    }
                    _ => break,
                }
            }
        }
        Ok(())
    }

    fn offer_names(&mut self, form: &Form) {
        let offer =
            |(number, name): (u32, &Name)| t!("plain-offer", number = number, name = name.as_str());
        let offers = Vec::from_iter((1..).zip(&form.known).map(offer)).join(", ");
        self.io.say_each((!offers.is_empty()).then(|| t!("plain-offers", offers = offers)));
    }

    /// Asks a form's questions and plays its game. An answer that will not do is asked for again,
    /// with those after it.
    pub fn fill_in(&mut self, form: &mut Form) -> Asked {
        self.io.say(t!("plain-form", activity = <&str>::from(form.options.activity)));
        self.offer_names(form);
        let mut first = Field::ALL[0];
        loop {
            self.ask_rows(first, form)?;
            let error = match self.start(form) {
                Err(Stop::CannotStart(error)) => error,
                ending => return ending,
            };
            first = match &error {
                StartError::Answer(Objection(field, _)) => *field,
                StartError::List(_) if row(Field::WORDS, form).is_some() => Field::WORDS,
                StartError::List(_) => return Err(Stop::CannotStart(error)),
            };
            self.io.say(wording::start_advice(&error));
        }
    }

    fn ask_rows(&mut self, first: Field, form: &mut Form) -> Asked {
        let mut wants_extras = first.is_extra;
        for &field in Field::ALL.iter().skip_while(|&&field| field != first) {
            if field == Field::GROUP {
                // This finds the groups. A refusal is given when the game starts.
                form.read_list(self.session).ok();
            }
            let Some(question) = row(field, form) else { continue };
            if field.is_extra && !wants_extras {
                wants_extras = self.io.confirm(t!("plain-more-options"), false)?;
                if !wants_extras {
                    break;
                }
            }
            self.ask_row(&question, form)?;
            match field.input {
                Input::Name(place) => self.ask_if_child(place, form)?,
                _ if field == Field::WORDS && form.options.words == Origin::NewList => {
                    self.type_list(form)?
                }
                _ => {}
            }
        }
        let minutes = form.plan(self.session).ok().and_then(|plan| plan.setup.minutes());
        self.io.say_each(minutes.map(|count| t!("night-minutes", count = count)));
        Ok(())
    }

    fn ask_row(&mut self, question: &Question, form: &mut Form) -> Asked {
        let Question { field, answer, choices } = question;
        let label = wording::form::label(*field, form);
        if field.input == Input::Choice {
            let lines = Vec::from_iter(choices.iter().map(|id| choice_line(*field, id, form)));
            let usual = choices.iter().position(|id| id == answer).unwrap_or(0);
            form.answer(*field, &choices[self.io.choose(label, &lines, usual)?]);
            return Ok(());
        }
        let line = match (field.input, printable(answer).as_str()) {
            (Input::Secret, _) => self.io.ask(label, Shown::Not)?,
            (_, "") => {
                let note = wording::form::note(question, form);
                self.io.ask(format!("{label} ({note})"), Shown::AsTyped)?
            }
            (_, kept) => self.io.ask(format!("{label} [{kept}]"), Shown::AsTyped)?,
        };
        match (field.input, line.as_str()) {
            (_, "") => {}
            // An empty line keeps a name, so leaving a player out needs a mark of its own.
            (Input::Name(_), "-") => form.answer(*field, ""),
            (Input::Name(_), _) => form.answer(*field, &picked_name(line, &form.known)),
            _ => form.answer(*field, &line),
        }
        Ok(())
    }

    /// Nobody is helped in RPSLK or with the daily word, so those do not ask.
    fn ask_if_child(&mut self, place: usize, form: &mut Form) -> Asked {
        let options = &mut form.options;
        if !matches!(options.activity, Activity::Rpslk | Activity::Daily)
            && !options.names[place].is_empty()
            && let Ok(name) = options.name(place)
            && !name.is(&Name::computer())
        {
            let question = t!("plain-ask-child", name = name.as_str());
            options.set_child(place, self.io.confirm(question, options.is_child(place))?);
        }
        Ok(())
    }
}

/// The row as it stands, if the answers so far call for it.
fn row(field: Field, form: &Form) -> Option<Question> {
    form.asks(field).then(|| form.question(field))
}

/// The known player whose number was typed, or else the line itself.
fn picked_name(line: String, known: &[Name]) -> String {
    let place = line.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    place.and_then(|place| known.get(place)).map_or(line, Name::to_string)
}

fn choice_line(field: Field, id: &str, form: &Form) -> String {
    let (label, note) = wording::form::choice(field, id, form);
    match form.figure(field, id) {
        // Every language has the same note, which is tiring to listen to.
        _ if field == Field::LANGUAGE => label,
        Some(Figure::Solved { solved: solved @ 1.., words }) => {
            format!("{label} - {note} ({})", t!("plain-solved-of", solved = solved, words = words))
        }
        _ => format!("{label} - {note}"),
    }
}
