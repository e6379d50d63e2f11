//! Which of a file's groups a player means.

use super::{reading::Group, vocabulary::*};

/// The places of the groups that `typed` means: by a name, by a part of one such as the `Week 3`
/// of `Week 3: silent letters`, by the number in which the names differ, or else by counting.
pub fn chosen(groups: &[Group], typed: &str) -> Vec<usize> {
    let typed = single_spaced(typed).to_lowercase();
    let number = typed.parse::<usize>().ok();
    let names: Vec<_> = groups.iter().map(|group| group.name.to_lowercase()).collect();
    let has_part = |name: &str| {
        let sides = name.split_once(&typed).filter(|_| has_letter(&typed));
        sides.is_some_and(|(before, after)| {
            !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
        })
    };
    let numbers: Vec<_> = groups.iter().map(|group| numbers_in(&group.name)).collect();
    let place = telling_place(&numbers);
    let tests: [&dyn Fn(usize) -> bool; 4] = [
        &|at| names[at] == typed,
        &|at| has_part(&names[at]),
        &|at| number.is_some() && place.and_then(|place| numbers[at].get(place)) == number.as_ref(),
        &|at| Some(at + 1) == number,
    ];
    let mut matches =
        tests.iter().map(|test| Vec::from_iter((0..groups.len()).filter(|&at| test(at))));
    matches.find(|found| !found.is_empty()).unwrap_or_default()
}

fn numbers_in(name: &str) -> Vec<usize> {
    let digits = name.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let numbers = Vec::from_iter(digits);
    if numbers.is_empty() { Vec::from_iter(label(name).map(|(_, spelt)| spelt)) } else { numbers }
}

/// Which of their numbers tells the groups apart: the week of `Year 3 Week 2`, and none of
/// `Year 3 verbs` and `Year 3 nouns`.
fn telling_place(numbers: &[Vec<usize>]) -> Option<usize> {
    match &Vec::from_iter(numbers.iter().filter(|own| !own.is_empty()))[..] {
        [] => None,
        [only] => Some(only.len() - 1),
        [first, rest @ ..] => (0..first.len())
            .find(|&place| rest.iter().any(|own| own.get(place) != first.get(place))),
    }
}
