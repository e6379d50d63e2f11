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
    let count = |at: usize, is_label| {
        numbers_in(&groups[at].name).into_iter().filter(|it| *it == (number, is_label)).count()
    };
    // What every name has tells none apart, as with the year of `Year 3 Week 2`.
    let with = |is_label| {
        let shared =
            (0..groups.len()).map(|at| count(at, is_label)).min().filter(|_| groups.len() > 1);
        Vec::from_iter((0..groups.len()).filter(|&at| count(at, is_label) > shared.unwrap_or(0)))
    };
    let (labelled, mut meant) = (with(true), with(false));
    meant.extend(number.checked_sub(1).filter(|at| *at < groups.len() && !meant.contains(at)));
    match meant[..] {
        _ if !labelled.is_empty() => Ok(labelled),
        // It labels them all, and is also the place of one.
        [one] if groups.len() > 1 && (0..groups.len()).all(|at| count(at, true) > 0) => {
            Err(Mistake::AmbiguousGroup(number, [usize::from(one == 0), one]))
        }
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
    let spelt = label(name).filter(|_| !name.contains(char::is_numeric));
    numbers.chain(spelt.map(|it| (it, true))).collect()
}
