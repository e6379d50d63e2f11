//! Which of a file's groups a player means.

use super::{reading::Group, vocabulary::*};

/// The places of the groups that `typed` means: by a name, by a part of one such as the `Week 3`
/// of `Week 3: silent letters`, by the number in such a label, or else by counting.
pub fn chosen(groups: &[Group], typed: &str) -> Vec<usize> {
    let typed = single_spaced(typed).to_lowercase();
    let number = typed.parse::<usize>().ok();
    let names: Vec<_> = groups.iter().map(|group| group.name.to_lowercase()).collect();
    let opens = |part: &str| {
        let rest = part.strip_prefix(&typed).filter(|_| has_letter(&typed));
        rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    };
    let labelled = |at: usize| label(&groups[at].name).map(|(_, number)| number);
    // Two groups of one number, as in `Year 3 verbs` and `Year 3 nouns`, are not numbered by it.
    let is_numbered = number.is_some() && (0..groups.len()).any(|at| labelled(at) != labelled(0));
    let tests: [&dyn Fn(usize) -> bool; 4] = [
        &|at| names[at] == typed,
        &|at| names[at].split(" / ").any(opens),
        &|at| is_numbered && labelled(at) == number,
        &|at| Some(at + 1) == number,
    ];
    let mut matches =
        tests.iter().map(|test| Vec::from_iter((0..groups.len()).filter(|&at| test(at))));
    matches.find(|found| !found.is_empty()).unwrap_or_default()
}
