//! The numbered text menu.

use std::io::{self, ErrorKind};

use super::{Plain, scores};
use crate::game::{Name, Seat};
use crate::matches::{DuelSetup, Kind, RpslkSetup, Setup, SoloSetup, Source};
use crate::session::{Exit, MenuItem, today};
use crate::words::challenge;
use crate::{terminal, wording};

#[derive(Clone, Copy)]
enum Item {
    Shared(MenuItem),
    Options,
    FullScreen,
    Players,
    Continue,
    Quit,
}

impl Plain<'_> {
    pub fn menu(&mut self) -> io::Result<Exit> {
        loop {
            match self.choose_item() {
                // Input that ends here has not ended mid-game.
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(Exit::Quit),
                Err(error) => return Err(error),
                Ok(Item::Quit) => return Ok(Exit::Quit),
                Ok(Item::FullScreen) if terminal::can_go_full_screen() => return Ok(Exit::Switch),
                Ok(Item::FullScreen) => self.io.say("The full-screen game needs a terminal!")?,
                Ok(Item::Shared(entry)) => self.open(entry)?,
                Ok(Item::Options) => self.game_with_options()?,
                Ok(Item::Players) => self.change_player()?,
                Ok(Item::Continue) => match self.session.resume() {
                    Some(game) => self.resume(game)?,
                    None => self.io.say("There is no unfinished game.")?,
                },
            }
            self.io.say("")?;
        }
    }

    fn choose_item(&mut self) -> io::Result<Item> {
        let unfinished = self.session.unfinished().map(|game| format!("Continue {game}"));
        self.tell_notices()?;
        let mut items: Vec<_> =
            MenuItem::ALL.map(|entry| (entry.title(), Item::Shared(entry))).into();
        items.extend([
            ("A game with options", Item::Options),
            ("Full-screen mode", Item::FullScreen),
            ("Rename or remove a player", Item::Players),
        ]);
        items.extend(unfinished.as_deref().map(|title| (title, Item::Continue)));
        self.io.say("Gallows Arcade")?;
        for (number, (title, _)) in (1..).zip(&items) {
            self.io.say(format_args!("{number}) {title}"))?;
        }
        self.io.say("0) Quit")?;
        self.io.insist("Enter a number: ", false, |line| match line.trim().parse::<usize>() {
            Ok(0) => Ok(Item::Quit),
            Ok(number) if number <= items.len() => Ok(items[number - 1].1),
            _ if line.trim().eq_ignore_ascii_case("q") => Ok(Item::Quit),
            _ => Err(format!("please enter a number from 0 to {}", items.len())),
        })
    }

    fn open(&mut self, entry: MenuItem) -> io::Result<()> {
        let setup = match entry {
            MenuItem::Game(Kind::Duel) => {
                Setup::Duel(DuelSetup { seats: self.ask_names(None)?, ..DuelSetup::default() })
            }
            MenuItem::Game(Kind::Rpslk) => Setup::Rpslk(RpslkSetup::default()),
            MenuItem::Game(Kind::Solo) => self.usual_solo(Source::AllPacks),
            MenuItem::Daily => self.usual_solo(Source::Daily(today())),
            MenuItem::PlayChallenge => {
                match challenge::decode(&self.io.ask("Enter the code: ", false)?) {
                    Ok(secret) => self.usual_solo(Source::Challenge(secret)),
                    Err(error) => return self.io.object(error),
                }
            }
            MenuItem::MakeChallenge => return self.challenge(),
            MenuItem::Scoreboard => {
                let cards = self.session.all_cards().unwrap_or_default();
                return self.io.say(scores::text(&cards));
            }
        };
        self.start(&setup)
    }

    fn usual_solo(&mut self, source: Source) -> Setup {
        Setup::Solo(SoloSetup::new(self.session.last_players().soloist(), source, false))
    }

    fn start(&mut self, setup: &Setup) -> io::Result<()> {
        match self.session.start(setup) {
            Ok(game) => self.play(game),
            Err(error) => self.io.object(error),
        }
    }

    fn game_with_options(&mut self) -> io::Result<()> {
        let kind = Kind::ALL[self.choose("Game", &Kind::ALL.map(|kind| kind.title().into()), 0)?];
        let form = self.session.form(kind, false);
        let setup = self.fill_in(form)?;
        let usual = self.options;
        if kind != Kind::Solo {
            self.options.hide_secrets =
                usual.hide_secrets || self.io.confirm("Hide what is secret?")?;
        }
        if kind != Kind::Rpslk {
            self.options.show_clue =
                usual.show_clue || self.io.confirm("Show the clue after a word?")?;
            self.options.review = usual.review || self.io.confirm("Review each word?")?;
        }
        let played = self.start(&setup);
        self.options = usual;
        played
    }

    fn change_player(&mut self) -> io::Result<()> {
        let standings = self.session.standings(u32::MAX);
        if standings.is_empty() {
            return self.io.say(wording::NO_SCORES);
        }
        let names: Vec<_> = standings.iter().map(|standing| standing.name.to_string()).collect();
        let old = &standings[self.choose("Player", &names, 0)?].name;
        let changed = match self.choose("Change", &["Rename".into(), "Remove".into()], 0)? {
            0 => {
                let new = self.io.insist("New name: ", false, |text| Name::new(text, Seat::One))?;
                let sure = self.io.confirm(&wording::rename_question(old, &new))?;
                sure.then(|| self.session.rename_player(old, &new))
            }
            _ => {
                let sure = self.io.confirm(&wording::removal_warning(old))?;
                sure.then(|| self.session.remove_player(old))
            }
        };
        match changed {
            Some(Ok(())) => self.io.say("Done."),
            Some(Err(error)) => self.io.object(error),
            None => self.io.say("Nothing was changed."),
        }
    }
}
