//! Game night between matches: the table and who is next, and at the end the podium.

use super::{colours, moves, rules};
use crate::game::{Contest, Night, NightGames, Pairing, Placing};
use crate::play::Move;
use crate::session::form::Activity;
use crate::tui::screens::prelude::*;

pub struct NightScreen;

impl NightScreen {
    pub fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let mut bindings = vec![keys::enter(|| t!("do-another-night"))];
        if let Some(game) = cx.session.game().filter(|game| !game.play.is_over()) {
            bindings = vec![keys::enter(|| t!("do-play"))];
            bindings.extend(moves::join_or_leave(&game.play));
            bindings.push(keys::GIVE_UP.doing(|| t!("do-end")));
        }
        [bindings, vec![keys::HELP, keys::MENU]].concat()
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
        let is_over = cx.session.game().is_none_or(|game| game.play.is_over());
        match action {
            Action::Back => Nav::Go(Place::Menu),
            Action::Confirm if is_over => Nav::Go(Place::AnotherNight),
            Action::Confirm => moves::make_and_go(Move::Next, moves::TO_GAME, cx),
            Action::OfferToGiveUp => {
                let (title, warning) = (t!("end-night-title"), t!("end-night-warning"));
                let dialog = Dialog::cautious(title, Icon::Moon, warning, t!("keep-playing"));
                dialog.or(t!("end-night"), Action::End).ask()
            }
            _ => moves::usual(action, cx),
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let Some(game) = ui.session.game() else { return };
        let (title, Some(night)) = (t!("activity-night"), game.play.night()) else { return };
        if let Some(pairing) = night.next() {
            let main = panel(frame, area, &title, ui);
            return draw_table(frame, main, game, night, pairing, ui);
        }
        let (main, side) = panel_with_side(frame, area, [title, t!("scoreboard")], ui);
        if let Some(side) = side {
            frame.render_widget(Scoreboard::new(vec![standings(game, night, ui)], ui), side);
        }
        draw_podium(frame, main, game, night, ui);
    }

    pub fn rules(&self) -> Vec<String> {
        rules::of(Activity::Party)
    }
}

fn placed<'a>(game: &Game, line: &Placing, ui: &Ui) -> Span<'a> {
    let name = format!("{} {}", line.place, wording::called(&game.names[line.player]));
    Span::styled(name, colours::of(game, line.player, ui))
}

/// The table in short, for a side panel.
pub fn standings<'a>(game: &Game, night: &Night, ui: &Ui) -> Section<'a> {
    let row = |line: Placing| {
        (placed(game, &line, ui), night.points(line.player).unwrap_or(line.won as u32).to_string())
    };
    let title = match night.games() {
        NightGames::Party => t!("party-points"),
        _ => t!("panel-night", played = night.played(), total = night.length()),
    };
    Section::titled(title).rows(night.table().into_iter().map(row))
}

fn draw_table(frame: &mut Frame, area: Rect, game: &Game, night: &Night, next: Pairing, ui: &Ui) {
    let icon = if next.contest == Contest::Duel { Icon::Duel } else { Icon::Rpslk };
    let poster = Poster::titled(icon, wording::versus(next.players.map(|it| &game.names[it])), ui);
    let poster = poster.say(wording::next_match(game, night).unwrap_or_default(), ui.theme.accent);
    let height = (game.names.len() as u16 + 1) * ui.scale.pick(1, 1, 2);
    let below = poster.render_above(height, area, frame.buffer_mut());
    let row = |line: Placing| {
        let name = placed(game, &line, ui);
        let figures = match night.points(line.player) {
            Some(points) => vec![format!("{points:4}")],
            None => vec![format!("{:3}", line.won), format!("{:4}", line.lost)],
        };
        Row::new([name.to_string()].into_iter().chain(figures)).style(name.style)
    };
    let mut columns = vec![(format!("  {}", t!("column-player")), Fill(1))];
    match night.games() {
        NightGames::Party => columns.push((t!("party-points"), Length(4))),
        _ => columns.extend([t!("panel-won"), t!("panel-lost")].map(|title| (title, Length(4)))),
    }
    let table = table(&columns, night.table().into_iter().map(row).collect(), height, ui);
    frame.render_widget(table, centred(below, 48, height));
}

fn draw_podium(frame: &mut Frame, area: Rect, game: &Game, night: &Night, ui: &Ui) {
    let (theme, placings) = (&ui.theme, night.table());
    let banner = match night.winners()[..] {
        [winner] => wording::called(&game.names[winner]),
        _ => t!("tie-banner"),
    };
    let poster = Poster::new(ui).icon(Icon::Trophy).banner(banner, theme.gold);
    let poster = poster.say(wording::night_result(game, night), theme.good);
    let (step, height) = ui.scale.pick((1, 7), (1, 7), (2, 12));
    let below = poster.render_above(height, area, frame.buffer_mut());

    // The winner stands in the middle.
    let steps: Vec<_> = [1, 0, 2].into_iter().filter_map(|rank| placings.get(rank)).collect();
    let width = (below.width / 3).min(26);
    for (line, place) in steps.iter().zip(across(below, steps.len(), width, width)) {
        let rank = line.place.min(3) - 1;
        let (drop, style) = (step * rank as u16, [theme.gold, theme.accent, theme.title][rank]);
        let name = shorten(&wording::called(&game.names[line.player]), width - 1);
        let name = Line::styled(name, colours::of(game, line.player, ui));
        let points = night.points(line.player).map(wording::points);
        let record = points.unwrap_or_else(|| t!("podium-won", count = line.won));
        let label = Paragraph::new(vec![name, record.into()]).centered();
        frame.render_widget(label, rows(place, drop, 2));
        let block = Block::bordered().border_type(BorderType::Thick).border_style(style);
        let (face, number) = (block.inner(rows(place, drop + 2, height)), line.place.to_string());
        frame.render_widget(block, rows(place, drop + 2, height));
        let plain = Line::styled(&number, theme.strong).centered();
        match Banner::fit(&number, style, Size::new(face.width, face.height.min(4)), ui) {
            Some(banner) => frame.render_widget(banner, face),
            None => frame.render_widget(plain, centred(face, width, 1)),
        }
    }
    frame.render_widget(Confetti(ui), area);
}
