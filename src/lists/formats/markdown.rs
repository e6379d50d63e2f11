//! Markdown, as the plain text that it shows. Every line keeps its number.

use pulldown_cmark::{Event::*, Options, Parser, Tag, TagEnd};

use super::anki::without_html;
use crate::lists::shape::has_letter;

pub fn plain(source: &str) -> String {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let (mut plain, mut lines_written, mut line, mut counted) = (String::new(), 0, 0, 0);
    // Where the line's words start, and whether spans such as bold set its cells apart.
    let (mut start, mut has_spans) = (0, false);
    let (mut is_hidden, mut is_clue, mut follows_list) = (false, false, false);
    let mut depth = 0;
    for (event, range) in Parser::new_ext(source, options).into_offset_iter() {
        let (own, after) = (&source[range.clone()], &source[range.end..]);
        line += source.get(counted..range.start).map_or(0, |passed| passed.matches('\n').count());
        counted = counted.max(range.start);
        let is_span = matches!(event, Code(_) | End(TagEnd::Strong | TagEnd::Emphasis));
        let ends_list = matches!(event, End(TagEnd::List(_)));
        let shown = match &event {
            // A rule under several lines would make one heading of a whole list.
            Start(Tag::Heading { .. }) if own.lines().nth(2).is_none() => "## ".to_owned(),
            Start(Tag::Item) => if depth > 1 { "  - " } else { "- " }.to_owned(),
            Start(Tag::TableCell) | End(TagEnd::TableHead | TagEnd::TableRow) => "|".to_owned(),
            // A quotation under an item is its clue.
            Start(Tag::BlockQuote(_)) if follows_list => "\t".to_owned(),
            SoftBreak | HardBreak if is_clue => " ".to_owned(),
            Text(text) | Code(text) if !is_hidden => text.to_string(),
            Html(html) | InlineHtml(html) if !is_hidden => without_html(html),
            _ => String::new(),
        };
        depth = depth + usize::from(matches!(event, Start(Tag::List(_)))) - usize::from(ends_list);
        match event {
            Start(Tag::Image { .. } | Tag::MetadataBlock(_)) => is_hidden = true,
            Start(Tag::HtmlBlock) => is_hidden = own.starts_with("<!--"),
            End(TagEnd::Image | TagEnd::MetadataBlock(_) | TagEnd::HtmlBlock) => is_hidden = false,
            Start(Tag::BlockQuote(_)) | End(TagEnd::BlockQuote(_)) => is_clue = shown == "\t",
            _ => follows_list = ends_list,
        }
        if !shown.is_empty() && !is_clue && lines_written < line {
            plain.extend(std::iter::repeat_n('\n', line - lines_written));
            (lines_written, start, has_spans) = (line, range.start, false);
        }
        lines_written += shown.matches('\n').count();
        plain += &shown;
        // As in `**cat** _a pet_`, but not `**cat** - a pet` or `look **after**`.
        let goes_on = |c: char| c.is_alphanumeric() || "*_`(".contains(c);
        if is_span && after.strip_prefix(' ').is_some_and(|rest| rest.starts_with(goes_on)) {
            let before = source.get(start..range.start).unwrap_or("");
            let is_first = before.len() < 16 && !has_letter(before) && !before.contains(['#', '|']);
            has_spans |= is_first;
            plain.extend(
                (is_first || has_spans && after[1..].starts_with(['*', '_', '`'])).then_some('\t'),
            );
        }
    }
    plain
}
