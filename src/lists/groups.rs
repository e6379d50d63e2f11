//! Which of a file's groups a player means.

use super::{names::Name, names::label, reading::Group, reading::Mistake, shape::single_spaced};

/// What a layout's group is called to play every one.
pub const ALL_GROUPS: &str = "all";

/// The places of the groups that `typed` means: by a name, by a part of one such as the `Week 3`
/// of `Week 3: silent letters`, or by a number.
pub fn chosen(groups: &[Group], typed: &str) -> Result<Vec<usize>, Mistake> {
    let wanted = single_spaced(typed).to_lowercase();
    let named = |test: &dyn Fn(&str) -> bool| {
        Vec::from_iter((0..groups.len()).filter(|&at| test(&groups[at].name.to_lowercase())))
    };
    let spaced = |text: &str| format!(" {} ", text.replace(|c: char| !c.is_alphanumeric(), " "));
    let found = match (named(&|name| name == wanted), wanted.parse()) {
        (exact, _) if !exact.is_empty() && typed != ALL_GROUPS => exact,
        _ if wanted == ALL_GROUPS => return Ok(named(&|_| true)),
        (_, Ok(number)) => numbered(groups, number)?,
        _ => named(&|name| !wanted.is_empty() && spaced(name).contains(&spaced(&wanted))),
    };
    if found.is_empty() { Err(Mistake::NoSuchGroup(typed.to_owned())) } else { Ok(found) }
}

/// A number picks the group that it labels, or else counts. In a date it may mean either.
fn numbered(groups: &[Group], number: usize) -> Result<Vec<usize>, Mistake> {
    let numbers = Vec::from_iter(groups.iter().map(|group| numbers_in(&group.name)));
    // Which of their numbers tells the groups apart: the week of `Year 3 Week 2`.
    let values = |at: usize| numbers.iter().filter_map(move |own| Some(own.get(at)?.0));
    let place = (0..8).find(|&at| values(at).min() != values(at).max() || values(at).count() == 1);
    let telling = |at: usize| numbers.get(at)?.get(place?).copied();
    // In any language labels count up by one, which the dates of weeks do not.
    let is_next = |at| telling(at).is_some_and(|(other, _)| other.abs_diff(number) == 1);
    let is_label = |&at: &usize| {
        telling(at) == Some((number, true)) || is_next(at + 1) || is_next(at.wrapping_sub(1))
    };
    let is_in =
        |at: usize| numbers[at].contains(&(number, false)) || telling(at) == Some((number, true));
    let mut meant = Vec::from_iter((0..groups.len()).filter(|&at| is_in(at)));
    let labelled = Vec::from_iter(
        meant
            .iter()
            .copied()
            .filter(|at| telling(*at).is_some_and(|it| it.0 == number) && is_label(at)),
    );
    meant.extend(number.checked_sub(1).filter(|at| *at < groups.len() && !meant.contains(at)));
    match meant[..] {
        _ if !labelled.is_empty() => Ok(labelled),
        [one, .., other] => Err(Mistake::AmbiguousGroup(number, [one, other])),
        _ => Ok(meant),
    }
}

/// The numbers in a name, each with whether a word such as `Week` makes it a label.
fn numbers_in(name: &str) -> Vec<(usize, bool)> {
    let numbers = name.match_indices(|c: char| c.is_ascii_digit()).filter_map(|(at, _)| {
        let (before, rest) = name.split_at(at);
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_date =
            after.strip_prefix(['/', '.']).is_some_and(|it| it.starts_with(char::is_numeric));
        let is_label = before.split_whitespace().last().is_some_and(|it| Name::Numbered.is(it));
        let number = rest[..rest.len() - after.len()].parse().ok()?;
        (!before.ends_with(char::is_numeric)).then_some((number, is_label && !is_date))
    });
    numbers
        .chain(label(name).filter(|_| !name.contains(char::is_numeric)).map(|it| (it, true)))
        .take(8)
        .collect()
}
