//! The end of a party: its winner, an award for every player, and who set and finished each word.

use std::cmp::Reverse;

use crate::game::{Party, PartyWord, Status};
use crate::tui::screens::game::{colours, word::outcome};
use crate::tui::screens::prelude::*;

const NARROWEST_CARD: u16 = 20;
const WIDEST_CARD: u16 = 34;

/// What is said of one player.
struct Honours {
    name: String,
    points: u32,
    award: (String, String),
    style: Style,
    is_leader: bool,
}

pub fn draw_awards(frame: &mut Frame, area: Rect, game: &Game, party: &Party, ui: &Ui) {
    let titles = [t!("game-party"), t!("party-words")];
    let side_width = (area.width / 4).max(36);
    let (main, side) =
        panel_with_wide_side(frame, area, titles.each_ref().map(String::as_str), side_width, ui);
    if let Some(side) = side {
        let side = side.inner(Margin::new(0, 1));
        frame.render_widget(words(game, party, side, ui), side);
    }
    let leaders = party.leaders();
    let mut order: Vec<_> = party.awards().into_iter().enumerate().collect();
    order.sort_by_key(|&(player, _)| Reverse((party.points(player), leaders.contains(&player))));
    let everyone = Vec::from_iter(order.into_iter().map(|(player, award)| Honours {
        name: wording::short_player(game, player),
        points: party.points(player),
        award: wording::award(award),
        style: colours::of(game, player, ui),
        is_leader: leaders.contains(&player),
    }));

    let (banner, style) = match leaders[..] {
        [winner] => (wording::called(&game.names[winner]), colours::of(game, winner, ui)),
        _ => (t!("tie-banner"), ui.theme.title),
    };
    let result = match game.play.night() {
        Some(night) if night.is_over() && leaders.len() > 1 => wording::night_result(game, night),
        _ => wording::party_result(game, party),
    };
    let poster = Poster::new(ui).icon(Icon::Trophy).banner(banner, style).say(result, style);
    let lines = (everyone.len() as u16).div_ceil((main.width / NARROWEST_CARD).max(1));
    let height = if main.height >= 44 { 11 } else { ui.scale.pick(5, 5, 7) };
    if ui.scale == Scale::Small || lines * height + 2 > main.height {
        let list = as_lines(&everyone, main, ui);
        let height = (list.len() as u16).min(main.height - 1);
        let below = poster.render_above(height, main, frame.buffer_mut());
        frame.render_widget(Paragraph::new(list), below);
    } else {
        let below = poster.render_above(lines * height, main, frame.buffer_mut());
        let per_line = everyone.len().div_ceil(lines.into());
        let width = (below.width / per_line as u16).min(WIDEST_CARD);
        for (number, line) in (0..).zip(everyone.chunks(per_line)) {
            let places = across(rows(below, number * height, height), line.len(), width, width);
            line.iter().zip(places).for_each(|(one, place)| draw_card(frame, place, one, ui));
        }
    }
    frame.render_widget(Confetti(ui), main);
}

fn draw_card(frame: &mut Frame, area: Rect, player: &Honours, ui: &Ui) {
    let Honours { name, points, award: (title, note), style, is_leader } = player;
    let label = |text: &str| Line::raw(format!(" {} ", shorten(text, area.width - 4))).centered();
    let block = Block::bordered()
        .border_type(if *is_leader { BorderType::Thick } else { BorderType::Rounded })
        .border_style(*style)
        .title(label(name).style(*style))
        .title_bottom(label(&wording::points(*points)).style(ui.theme.strong));
    let inner = block.inner(area);
    let title = Line::styled(format!("★ {title}"), *style);
    let text = [vec![title], wrap(note, inner.width, ui.theme.base)].concat();
    frame.render_widget(block, area);
    let room = Size::new(inner.width, inner.height.saturating_sub(5));
    let figure = Banner::fit(&points.to_string(), *style, room, ui);
    let [top, bottom] = stack(inner, [3, figure.as_ref().map_or(0, |it| it.size().height)], 1);
    frame.render_widget(Paragraph::new(text).centered(), top);
    frame.render_widget(figure, bottom);
}

/// Where cards do not fit. What an award was for is left out if that does not fit either.
fn as_lines(everyone: &[Honours], room: Rect, ui: &Ui) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for Honours { name, points, award: (title, note), style, .. } in everyone {
        let left = Span::styled(format!("{} ★ {title}", shorten(name, 9)), *style);
        lines.push(justified(
            left,
            Span::styled(wording::points(*points), ui.theme.strong),
            room.width,
        ));
        if 2 * everyone.len() < room.height.into() {
            lines.push(Line::raw(shorten(&format!("  {note}"), room.width)));
        }
    }
    lines
}

pub fn draw_all_words(
    frame: &mut Frame,
    area: Rect,
    game: &Game,
    party: &Party,
    row: usize,
    ui: &Ui,
) {
    let inner = panel(frame, area, &t!("game-party"), ui);
    let height = (2 * party.words().len() as u16 + 2).min(inner.height);
    let poster = Poster::titled(Icon::Book, t!("party-words"), ui);
    let place = centred(poster.render_above(height, inner, frame.buffer_mut()), 72, height);
    let mut state = TableState::new().with_selected(row);
    frame.render_stateful_widget(words(game, party, place, ui), place, &mut state);
}

fn words<'a>(game: &Game, party: &Party, room: Rect, ui: &Ui) -> Table<'a> {
    let name = |player: usize| {
        Span::styled(wording::called(&game.names[player]), colours::of(game, player, ui))
    };
    let has_setters = party.words().iter().any(|word| word.setter.is_some());
    let row = |word: &PartyWord| {
        let style = if word.hangman.status() == Status::Won { ui.theme.good } else { ui.theme.bad };
        let text = shorten(&outcome(&word.hangman), (room.width - 2) * 3 / 7);
        let mut cells = vec![Span::styled(text, style)];
        cells.extend(word.setter.map(name));
        cells.push(word.finisher().map_or(Span::styled("–", ui.theme.muted), name));
        Row::new(cells)
    };
    let mut columns = vec![(t!("column-word"), Fill(3))];
    columns.extend(has_setters.then(|| (t!("column-set-by"), Fill(2))));
    columns.push((t!("column-solved-by"), Fill(2)));
    table(&columns, party.words().iter().map(row).collect(), room.height, ui)
}
