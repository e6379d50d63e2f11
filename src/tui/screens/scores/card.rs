//! One player's record in one game, set out in pages.

use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::matches::Kind;
use crate::session::Card;
use crate::tui::canvas::justified;
use crate::tui::theme::Theme;
use crate::tui::widgets::text::fit;
use crate::tui::widgets::{chart, scoreboard};
use crate::wording;

type Section = Vec<Line<'static>>;

/// There is always at least one page.
pub fn pages(card: &Card, kind: Kind, area: Rect, theme: &Theme) -> Vec<Section> {
    let is_wide = area.width >= 54;
    let record = card.record;
    let totals = vec![
        Line::styled(wording::tally(record.tally), theme.strong),
        Line::raw(wording::streak(record)),
    ];
    let mut chart = vec![Line::styled(wording::chart_title(kind), theme.title)];
    chart.extend(chart::columns(
        &card.chart,
        area.width,
        if area.height > 12 { 4 } else { 2 },
        theme,
    ));
    let mut sections = vec![totals, chart];
    if is_wide && !card.rivals.is_empty() {
        let left = area.width * 9 / 20;
        let (rivals, recent) =
            (rivals(card, left - 2, theme), recent(card, area.width - left, theme));
        let rows = (0..rivals.len().max(recent.len())).map(|row| {
            let mut spans = rivals.get(row).map(styled_spans).unwrap_or_default();
            let used: usize = spans.iter().map(Span::width).sum();
            spans.push(" ".repeat(usize::from(left).saturating_sub(used)).into());
            spans.extend(recent.get(row).map(styled_spans).unwrap_or_default());
            Line::from(spans)
        });
        sections.push(rows.collect());
    } else {
        sections.extend([rivals(card, area.width - 4, theme), recent(card, area.width, theme)]);
    }
    paginate(sections, area.height.max(1).into())
}

fn styled_spans(line: &Line<'static>) -> Vec<Span<'static>> {
    line.spans.iter().map(|span| span.clone().patch_style(line.style)).collect()
}

/// A section starts a new page if it does not fit, and is cut only if it is longer than one.
fn paginate(sections: Vec<Section>, rows: usize) -> Vec<Section> {
    let (mut pages, mut page) = (Vec::new(), Section::new());
    for part in sections.iter().flat_map(|section| section.chunks(rows)) {
        if page.len() + 1 + part.len() > rows && !page.is_empty() {
            pages.push(std::mem::take(&mut page));
        } else if !page.is_empty() {
            page.push(Line::default());
        }
        page.extend_from_slice(part);
    }
    pages.push(page);
    pages
}

fn rivals(card: &Card, columns: u16, theme: &Theme) -> Section {
    let title = card.rivals.first().map(|_| Line::styled("Head to head", theme.title));
    let rows = card.rivals.iter().map(|(rival, tally)| {
        let ties = if tally.ties > 0 { format!("-{}", tally.ties) } else { String::new() };
        let score = Span::styled(format!("{}-{}{ties}", tally.wins, tally.losses), theme.strong);
        justified(rival.to_string().into(), score, columns)
    });
    title.into_iter().chain(rows).collect()
}

fn recent(card: &Card, columns: u16, theme: &Theme) -> Section {
    let zone = TimeZone::system();
    let rows = card.recent.iter().map(|game| {
        let day = game.finished.to_zoned_datetime(zone.clone()).strftime("%b %e ").to_string();
        let rival = game.rival.as_ref().map(|rival| format!(" v {rival}")).unwrap_or_default();
        let what = fit(&format!("{}{rival}", game.summary), columns.saturating_sub(9));
        Line::from(vec![
            scoreboard::mark(game.outcome, theme),
            Span::styled(day, theme.muted),
            what.into(),
        ])
    });
    [Line::styled("Recent games", theme.title)].into_iter().chain(rows).collect()
}
