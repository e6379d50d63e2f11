//! The names of a file's groups, and which of them a player means.

use super::{entries::Part, reading::Format, reading::Group, table::Contents, vocabulary::*};

/// The places of the parts that have words, and each as a group. `file` names a nameless one.
pub fn named(parts: &[Part], contents: &Contents, file: &str) -> (Vec<usize>, Vec<Group>) {
    let tables = &contents.tables;
    let mut used: Vec<_> = (0..parts.len()).filter(|&at| parts[at].is_used).collect();
    if contents.format == Format::Json {
        // Its keys come sorted as text, which puts Week 10 before Week 2.
        used.sort_by_cached_key(|&at| label(&tables[parts[at].table].name));
    }
    let mut in_table = vec![0; tables.len()];
    used.iter().for_each(|&at| in_table[parts[at].table] += 1);
    let group = |Part { table, name, count, .. }: &Part| {
        let outer = if tables.len() > 1 { tables[*table].name.as_str() } else { "" };
        let is_whole = in_table[*table] == 1 && (label(outer).is_some() || label(name).is_none());
        let name = match (outer, name.as_str()) {
            ("", "") if tables[*table].name.is_empty() => file,
            (_, "") => &tables[*table].name,
            ("", name) => name,
            _ if is_whole => outer,
            _ => &format!("{outer} / {name}"),
        };
        Group { name: single_spaced(cut(name, 200)), count: *count }
    };
    let groups = used.iter().map(|&at| group(&parts[at])).collect();
    (used, groups)
}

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
