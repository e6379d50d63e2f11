//! Finds the spellings that fit a shape, 64 at a time.

use super::keys::{LETTERS, Letters};
use super::shape::Shape;
use super::spelling::Spelling;
use super::weights::Weights;

const BLOCK: usize = u64::BITS as usize;

/// Spellings, each with a value, shelved by length.
pub struct Index<T> {
    shelves: Vec<Shelf<T>>,
}

/// The spellings of one length. Each row of bits has one bit for each entry.
struct Shelf<T> {
    entries: Vec<(Letters, T)>,
    anywhere: [Vec<u64>; LETTERS],
    places: Vec<[Vec<u64>; LETTERS]>,
}

impl<T> Index<T> {
    pub fn push(&mut self, spelling: Spelling, value: T) {
        self.shelves.extend((self.shelves.len()..=spelling.len()).map(Shelf::new));
        self.shelves[spelling.len()].push(spelling, value);
    }

    /// The values that fit, in the order given, each with the untried letters of its spelling.
    pub fn fitting(&self, shape: Shape) -> impl Iterator<Item = (Letters, &T)> + use<'_, T> {
        let (shelf, untried) = (self.shelves.get(shape.cells.len()), shape.untried);
        let entries = shelf.map_or(&[][..], |shelf| &shelf.entries);
        let fits = shelf.map(|shelf| shelf.fits(shape)).unwrap_or_default();
        let fitting = ones(fits).map_while(|at| entries.get(at));
        fitting.map(move |(letters, value)| (letters.among(untried), value))
    }
}

impl Index<f32> {
    pub fn weights(&self, shape: Shape) -> Weights {
        self.fitting(shape).map(|(letters, &weight)| (letters, f64::from(weight))).collect()
    }
}

impl<T> Default for Index<T> {
    fn default() -> Self {
        Self { shelves: Vec::new() }
    }
}

impl<T> FromIterator<(Spelling, T)> for Index<T> {
    fn from_iter<I: IntoIterator<Item = (Spelling, T)>>(entries: I) -> Self {
        let mut index = Self::default();
        entries.into_iter().for_each(|(spelling, value)| index.push(spelling, value));
        index
    }
}

impl<T> Shelf<T> {
    fn new(length: usize) -> Self {
        let places = vec![Default::default(); length];
        Self { entries: Vec::new(), anywhere: Default::default(), places }
    }

    fn push(&mut self, spelling: Spelling, value: T) {
        let (block, bit) = (self.entries.len() / BLOCK, self.entries.len() % BLOCK);
        if bit == 0 {
            self.places.iter_mut().flatten().chain(&mut self.anywhere).for_each(|row| row.push(0));
        }
        for (place, code) in self.places.iter_mut().zip(spelling.codes()) {
            place[code.index()][block] |= 1 << bit;
            self.anywhere[code.index()][block] |= 1 << bit;
        }
        self.entries.push((spelling.letters(), value));
    }

    fn fits(&self, shape: Shape) -> Vec<u64> {
        let mut fits = vec![u64::MAX; self.entries.len().div_ceil(BLOCK)];
        let mut require = |row: &[u64], present: bool| {
            let flip = if present { 0 } else { u64::MAX };
            fits.iter_mut().zip(row).for_each(|(fit, bits)| *fit &= bits ^ flip);
        };
        let found: Letters = shape.cells.iter().flatten().copied().collect();
        for absent in Letters::ALL.except(shape.untried).except(found).iter() {
            require(&self.anywhere[absent.index()], false);
        }
        for (place, cell) in self.places.iter().zip(shape.cells) {
            match cell {
                Some(code) => require(&place[code.index()], true),
                None => found.iter().for_each(|code| require(&place[code.index()], false)),
            }
        }
        fits
    }
}

fn ones(row: Vec<u64>) -> impl Iterator<Item = usize> {
    row.into_iter().enumerate().flat_map(|(block, mut bits)| {
        std::iter::from_fn(move || {
            let first = bits.trailing_zeros() as usize;
            bits &= bits.checked_sub(1)?;
            Some(block * BLOCK + first)
        })
    })
}
