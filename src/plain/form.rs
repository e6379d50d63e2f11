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
        form.read_list(self.session).map_err(|error| Stop::CannotStart(error.into()))?;
        if !self.accepts_list(form)? {
            return Ok(());
        }
        self.session.begin(form).map_err(Stop::CannotStart)?;
        self.play(false)
    }

    /// A doubtful list waits once for a person. A script is only told of the doubt.
    fn accepts_list(&mut self, form: &Form) -> Asked<bool> {
        let Some(file) = form.doubtful_list(self.session) else { return Ok(true) };
        let advice = wording::list_notices(&file.reading);
        if self.session.is_piped() {
            self.io.flush()?;
            advice.into_iter().for_each(terminal::complain);
            return Ok(true);
        }
        self.io
            .say_each(file.reading.doubts.iter().map(|it| wording::list_doubt(it, &file.reading)));
        let is_accepted = self.io.confirm(&t!("plain-play-doubtful"), true)?;
        match is_accepted {
            true => form.accept_list(self.session),
            false => self.io.say_each(advice.into_iter().chain([t!("plain-check-list")])),
        }
        Ok(is_accepted)
    }

    /// Asks for a duel's names, as the transcripts do.
    pub fn ask_names(&mut self, form: &mut Form) -> Asked {
        if self.switches.voice().asks_more() {
            form.known =
                Form::new(form.options.clone(), &self.session.library).asked(self.session).known;
        }
        self.offer_names(form);
        for Question { field, .. } in form.questions() {
            let Input::Name(place) = field.input else { continue };
            loop {
                let line =
                    self.io.ask(&format!("Enter player {} name", place + 1), Shown::AsTyped)?;
                form.answer(field, &picked_name(line, &form.known));
                match form.plan(self.session.today()) {
                    Err(Objection(at, why)) if at == field => {
                        self.io.object(wording::objection(&why))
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
            self.io.say(wording::start_error_with_advice(&error));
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
                wants_extras = self.io.confirm(&t!("plain-more-options"), false)?;
                if !wants_extras {
                    break;
                }
            }
            self.ask_row(&question, form)?;
        }
        let minutes = form.plan(self.session.today()).ok().and_then(|plan| plan.setup.minutes());
        self.io.say_each(minutes.map(|count| t!("night-minutes", count = count)));
        Ok(())
    }

    fn ask_row(&mut self, question: &Question, form: &mut Form) -> Asked {
        let Question { field, answer, choices } = question;
        let label = wording::form::label(*field, form);
        if field.input == Input::Choice {
            let lines = Vec::from_iter(choices.iter().map(|id| choice_line(*field, id, form)));
            let usual = choices.iter().position(|id| id == answer).unwrap_or(0);
            form.answer(*field, &choices[self.io.choose(&label, &lines, usual)?]);
            return if form.options.words == Origin::NewList {
                self.type_list(form)
            } else {
                Ok(())
            };
        }
        let line = match (field.input, printable(answer).as_str()) {
            (Input::Secret, _) => self.io.ask(&label, Shown::Not)?,
            (_, "") => {
                let note = wording::form::note(question, form);
                self.io.ask(&format!("{label} ({note})"), Shown::AsTyped)?
            }
            (_, kept) => self.io.ask(&format!("{label} [{kept}]"), Shown::AsTyped)?,
        };
        match (field.input, line.as_str()) {
            (_, "") => {}
            // An empty line keeps a name, so leaving a player out needs a mark of its own.
            (Input::Name(_), "-") => form.answer(*field, ""),
            (Input::Name(_), _) => form.answer(*field, &picked_name(line, &form.known)),
            _ => form.answer(*field, &line),
        }
        if let Input::Name(place) = field.input { self.ask_if_child(place, form) } else { Ok(()) }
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
            options.set_child(place, self.io.confirm(&question, options.is_child(place))?);
        }
        Ok(())
    }
}

/// The row as it stands, if the answers so far call for it.
fn row(field: Field, form: &Form) -> Option<Question> {
    form.questions().into_iter().find(|question| question.field == field)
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
