//! A game's options, asked one at a time.

use std::io;

use super::players::picked_name;
use super::prompt::Shown;
use super::{Plain, objections};
use crate::game::{Coin, Gestures, NightGames, text::printable};
use crate::matches::Plan;
use crate::session::form::{
    Activity, Answer, Choice, Dialogue, Field, Figure, Form, Objection, Options, Question, Toggle,
    Typing,
};
use crate::wording::form as words;
use crate::wording::t;

/// A question's label, where the text menu was released with another than the full screen has.
fn released_label(field: Field, dialogue: Dialogue) -> Option<&'static str> {
    Some(match (field, dialogue) {
        (Field::Coin, Dialogue::Brief) => "Coin",
        (Field::Repeats, Dialogue::Brief) => "Repeats",
        (Field::Length, Dialogue::Brief) => "Match",
        (Field::Gestures, Dialogue::Brief) => "Gestures",
        (Field::Shifty, Dialogue::Brief) => "Setter",
        (Field::Shifty, _) => "The word",
        (Field::WholeList, _) => "Stop at the end",
        (Field::Language, _) => "Language",
        _ => return None,
    })
}

/// The same for an answer.
fn released_answer(choice: &Choice, dialogue: Dialogue) -> Option<&'static str> {
    Some(match (choice, dialogue) {
        (Choice::Coin(None), Dialogue::Brief) => "Toss it",
        (Choice::Coin(Some(Coin::Heads)), Dialogue::Brief) => "Heads",
        (Choice::Coin(Some(Coin::Tails)), Dialogue::Brief) => "Tails",
        (Choice::FreeRepeats(false), Dialogue::Brief) => "Cost a try",
        (Choice::FreeRepeats(true), Dialogue::Brief) => "Free",
        (Choice::Gestures(Gestures::Traditional), Dialogue::Brief) => "Traditional",
        (Choice::Shifty(false), Dialogue::Brief) => "Honest",
        (Choice::Shifty(true), Dialogue::Brief) => "Shifty",
        (Choice::Shifty(false), _) => "Stays the same",
        (Choice::Shifty(true), _) => "Dodges you",
        (Choice::WholeList(Toggle::Off), _) => "No",
        (Choice::WholeList(Toggle::Auto), _) => "Only my own lists",
        (Choice::WholeList(Toggle::On), _) => "Yes",
        (Choice::Games(NightGames::Both), Dialogue::Piped) => "Both games",
        (Choice::Language(language), _) if !language.is_named() => "Not set",
        _ => return None,
    })
}

impl Plain<'_> {
    /// A form with every question that suits whoever is answering.
    pub fn form(&mut self, activity: Activity) -> Form {
        let dialogue = if self.is_piped() { Dialogue::Piped } else { Dialogue::Text };
        Form::new(Options::plain(activity), dialogue, self.session)
    }

    pub fn fill_in(&mut self, mut form: Form) -> io::Result<Plan> {
        self.io.say("An empty line keeps the answer in brackets.")?;
        if form.dialogue != Dialogue::Brief {
            self.offer_names(&form.known)?;
        }
        if form.options.activity == Activity::Night {
            self.io.say("To leave a player out, type a hyphen.")?;
        }
        // An answer can add or drop later questions, so the list is read afresh each time.
        for place in 0.. {
            self.look_at_new_list(&mut form);
            let Some(question) = form.questions().into_iter().nth(place) else { break };
            self.put(question, &mut form)?;
        }
        loop {
            let Objection(field, reason) = match form.options.plan() {
                Ok(plan) => {
                    form.remember_group(self.session);
                    if let (Some(minutes), Dialogue::Text) = (plan.minutes(), form.dialogue) {
                        self.io.say(t!("night-minutes", count = minutes))?;
                    }
                    return Ok(plan);
                }
                Err(objection) => objection,
            };
            self.io.object(objections::reason(reason))?;
            form.question(field).map_or(Ok(()), |question| self.put(question, &mut form))?;
        }
    }

    /// Finds the groups to ask about. Scripts are never asked, since they count their lines.
    fn look_at_new_list(&mut self, form: &mut Form) {
        if form.dialogue == Dialogue::Text
            && form.has_new_list()
            && let Some(request) = form.request_list(self.session)
            && request.is_at_hand()
        {
            // A refusal is given when the game starts.
            form.read_list(request, self.session).ok();
        }
    }

    fn put(&mut self, question: Question, form: &mut Form) -> io::Result<()> {
        let (field, dialogue) = (question.field, form.dialogue);
        let label = released_label(field, dialogue)
            .map_or_else(|| words::label(field, &form.options), str::to_owned);
        let line = match &question.answer {
            Answer::OneOf { choices, chosen } => {
                let lines: Vec<_> = choices.iter().map(|choice| offer_line(choice, form)).collect();
                form.options.choose(choices[self.choose(&label, &lines, *chosen)?].clone());
                return Ok(());
            }
            Answer::Typed { kind: Typing::Secret, .. } => {
                self.io.ask(&format!("{label}: "), Shown::Not)?
            }
            Answer::Typed { text, .. } => {
                let prompt = match printable(text).as_str() {
                    "" => format!("{label} ({}): ", words::note(&question, form.options.activity)),
                    kept => format!("{label} [{kept}]: "),
                };
                self.io.ask(&prompt, Shown::AsTyped)?
            }
        };
        let can_pick = dialogue != Dialogue::Brief && question.typing() == Some(Typing::Name);
        match if can_pick { picked_name(&line, &form.known).to_owned() } else { line } {
            text if text.trim().is_empty() => {}
            // An empty line keeps a name, so leaving a player out needs a mark of its own.
            text if can_pick && text.trim() == "-" => form.options.set_text(field, String::new()),
            text => form.options.set_text(field, text),
        }
        Ok(())
    }

    /// Lists numbered choices and returns the index of the one picked.
    pub(super) fn choose(
        &mut self,
        what: &str,
        choices: &[String],
        usual: usize,
    ) -> io::Result<usize> {
        self.io
            .say_each((1..).zip(choices).map(|(number, choice)| format!("{number}) {choice}")))?;
        self.io.insist(&format!("{what} [{}]: ", usual + 1), Shown::AsTyped, |line| {
            match line.trim().parse() {
                _ if line.trim().is_empty() => Ok(usual),
                Ok(number) if (1..=choices.len()).contains(&number) => Ok(number - 1),
                _ => Err(format!("please enter a number from 1 to {}", choices.len())),
            }
        })
    }
}

fn offer_line(choice: &Choice, form: &Form) -> String {
    let (label, note) = words::label_and_note(choice, form.options.activity);
    let label = released_answer(choice, form.dialogue).unwrap_or(&label);
    match (choice, form.figure(choice), form.dialogue) {
        // Every language has the same note, which is tiring to listen to.
        (Choice::Language(language), _, Dialogue::Text) if language.is_named() => label.to_owned(),
        (_, None, _) | (.., Dialogue::Brief) | (Choice::Group(_), ..) => {
            format!("{label} - {note}")
        }
        (_, Some(Figure::Solved { solved, words }), _) => {
            format!("{label} - {note} ({solved}/{words} solved)")
        }
        (_, Some(count), _) => format!("{label} - {note} ({})", words::figure(count)),
    }
}
