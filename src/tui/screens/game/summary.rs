//! Text to send to a friend: a challenge's code, or how a daily word or a challenge went. It shows
//! no letter of the word, and has no side borders to get in a selection.

use crate::game::{Secret, Status};
use crate::play::Outcome;
use crate::session::{DailyResult, form::Activity};
use crate::tui::screens::prelude::*;
use crate::words::daily::Mark;

const WIDEST: u16 = 78;
/// The sizes of a result's squares, largest first.
const SQUARES: [(u16, u16); 3] = [(7, 3), (5, 3), (3, 1)];

pub struct SummaryScreen {
    /// What is copied.
    text: String,
    /// A code has none.
    result: Option<WordResult>,
    is_copied: bool,
}

struct WordResult {
    /// They stand above and below the marks.
    lines: [String; 2],
    marks: Vec<Mark>,
    is_solved: bool,
    is_daily: bool,
}

impl SummaryScreen {
    fn new(text: String, result: Option<WordResult>, cx: &mut Context) -> Self {
        if !cx.parting_words.contains(&text) {
            cx.parting_words.push(text.clone());
        }
        Self { text, result, is_copied: false }
    }

    pub fn of_code(secret: &Secret, cx: &mut Context) -> Self {
        Self::new(wording::challenge_command(secret), None, cx)
    }

    pub fn of_word(cx: &mut Context) -> Option<Self> {
        (cx.records, cx.are_records_stale) = (cx.session.scores().beside_game(), false);
        let streak = cx.records.daily.as_ref().map(|daily| daily.streak);
        let play = &cx.session.game()?.play;
        let (word, day) = (play.word()?, play.setup().words.source.day());
        let lines = match day {
            Some(day) => wording::daily_summary(day, word, streak),
            None => wording::challenge_summary(word),
        };
        let marks = Mark::of(word).map(if cx.settings.ascii { Mark::ascii } else { Mark::square });
        let text = format!("{}\n{}\n{}", lines[0], String::from_iter(marks), lines[1]);
        let (marks, is_solved) = (Mark::of(word).collect(), word.status() == Status::Won);
        Some(Self::new(
            text,
            Some(WordResult { lines, marks, is_solved, is_daily: day.is_some() }),
            cx,
        ))
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let mut bindings = vec![keys::COPY];
        if let Some(WordResult { is_daily, .. }) = self.result {
            let next = if is_daily { keys::ANOTHER_DAY } else { keys::CHALLENGE_BACK };
            bindings.extend([next, keys::tab(|| t!("do-show-the-word"))]);
        }
        [bindings, vec![keys::enter(keys::MENU.does).minor(), keys::HELP, keys::MENU]].concat()
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
        Nav::Go(match action {
            Action::Copy => {
                (self.is_copied, cx.to_copy) = (true, Some(self.text.clone()));
                return Nav::Stay;
            }
            Action::AnotherDay => Place::Form(Activity::AnotherDay),
            Action::ChallengeBack => Place::MakeChallenge,
            Action::Switch => Place::Word,
            _ => Place::Menu,
        })
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        if let Some(result) = &self.result {
            return self.draw_result(frame, area, result, ui);
        }
        let text = wrap(&self.text, area.width.min(WIDEST), ui.theme.strong);
        let poster = Poster::titled(Icon::Envelope, t!("challenge-banner"), ui);
        let below = poster.render_above(text.len() as u16 + 2, area, frame.buffer_mut());
        let labels = [t!("share-challenge"), t!("share-challenge-hint")];
        let card = self.draw_card(frame, centred(below, WIDEST, u16::MAX), labels, ui);
        frame.render_widget(Paragraph::new(text).centered(), card);
    }

    /// Draws a line above and below `area`, and returns what is between them.
    fn draw_card(
        &self,
        frame: &mut Frame,
        area: Rect,
        [title, hint]: [String; 2],
        ui: &Ui,
    ) -> Rect {
        let hint = if self.is_copied { t!("share-copied") } else { hint };
        let block = Block::new()
            .borders(Borders::TOP | Borders::BOTTOM)
            .border_style(ui.theme.border)
            .title(Line::styled(format!(" {title} "), ui.theme.title).centered())
            .title_bottom(Line::styled(format!(" {hint} "), ui.theme.base).centered());
        frame.render_widget(&block, area);
        block.inner(area)
    }

    fn draw_result(&self, frame: &mut Frame, area: Rect, result: &WordResult, ui: &Ui) {
        let WordResult { lines: [title, last_line], marks, is_solved, is_daily } = result;
        let (theme, daily, count) = (&ui.theme, ui.records.daily.as_ref(), marks.len() as u16);
        let fits = |&(width, height): &(u16, u16)| {
            (width + 1) * count <= area.width && 6 * height < area.height
        };
        let (width, height) = SQUARES.into_iter().find(fits).unwrap_or((1, 1));
        let pitch = (width + 1).min(area.width / count.max(1)).max(1);
        let columns = (pitch * count).max(WIDEST).min(area.width);
        // A challenge's title holds its code, which may need several lines.
        let (labels, code) = match is_daily {
            true => ([title.clone(), t!("share-daily-hint")], Vec::new()),
            false => (
                [t!("challenge-banner"), t!("share-back-hint")],
                wrap(title, columns, theme.strong),
            ),
        };
        let last_line = wrap(last_line, columns, theme.strong);
        let inside = [code.len() as u16, height, last_line.len() as u16];
        let card = inside.iter().sum::<u16>() + 2 + 3 * u16::from(ui.is_roomy);
        let news = daily.map(|daily| wording::daily_news(daily, ui.records.next_daily));
        let news = news.map_or_else(Vec::new, |news| wrap(&news, columns, theme.accent));
        let text = card + news.len() as u16 + ui.scale.pick(0, 2, 2);
        let room = area.height.saturating_sub(text + ui.scale.pick(0, 6, 12));
        let days = daily.map_or(0, |_| room.min(if area.height >= 44 { 15 } else { 8 }));

        let icon = if *is_daily { Icon::Calendar } else { Icon::Envelope };
        let poster = match is_solved {
            true => Poster::new(ui).icon(Icon::Trophy).banner(t!("solo-won-banner"), theme.good),
            false => Poster::new(ui).icon(icon).banner(t!("solo-lost-banner"), theme.bad),
        };
        let below = poster.render_above(text + days, area, frame.buffer_mut());
        let [card, streak, days] =
            stack(centred(below, columns, u16::MAX), [card, news.len() as u16, days], 1);
        let [top, squares, bottom] = stack(self.draw_card(frame, card, labels, ui), inside, 1);
        // They are drawn, and only copied as emoji, since terminals disagree about the width of those.
        for (&mark, square) in marks.iter().zip(across(squares, marks.len(), width, pitch)) {
            let symbol = symbol(mark, ui);
            frame.buffer_mut().set_style(square, symbol.style);
            frame.render_widget(symbol, centred(square, 1, 1));
        }
        for (lines, place) in [(code, top), (last_line, bottom), (news, streak)] {
            frame.render_widget(Paragraph::new(lines).centered(), place);
        }
        draw_days(frame, days, ui);
    }

    pub fn rules(&self) -> Vec<String> {
        vec![t!("share-help")]
    }
}

fn symbol(mark: Mark, ui: &Ui) -> Span<'static> {
    match mark {
        Mark::Hit => Span::styled("✓", ui.theme.good.reversed()),
        Mark::Clue => Span::styled("?", ui.theme.gold.reversed()),
        Mark::Miss => Span::styled("✗", ui.theme.bad.reversed()),
    }
}

/// Everyone's results for the day, and beside them the player's calendar if there is room.
fn draw_days(frame: &mut Frame, area: Rect, ui: &Ui) {
    let Some(daily) = &ui.records.daily else { return };
    let calendar_width = if ui.scale == Scale::Small { 0 } else { 36 };
    let layout = Layout::horizontal([Length(38), Length(calendar_width)]).flex(Flex::SpaceAround);
    let [household, calendar] = layout.areas(area);
    let row = |DailyResult { name, outcome, marks }: &DailyResult| {
        let is_own = ui.session.game().is_some_and(|game| game.names[0].is(name));
        let name = marked(*outcome == Outcome::Won, wording::called(name));
        let marks = marks.chars().filter_map(Mark::from_ascii).map(|mark| symbol(mark, ui));
        Row::new([
            Line::styled(name, if is_own { ui.theme.accent } else { ui.theme.base }),
            marks.collect(),
        ])
    };
    let columns = [(t!("daily-everyone"), Fill(2)), (String::new(), Fill(3))];
    let rows = ui.records.daily_results.iter().map(row).collect();
    frame.render_widget(table(&columns, rows, area.height, ui), household);
    frame.render_widget(Calendar { days: &daily.days, theme: &ui.theme }, calendar);
}
